"""`cwide examples [FOLDER]`"""

import shutil
from pathlib import Path

import click

from cwide.cli.shared.options import PATH
from cwide.errors import FileError
from cwide.files import bundled


@click.command("examples")
@click.argument("folder", default="warriors", type=PATH)
def command(folder: Path) -> None:
    """Copy the bundled warriors into a new folder.

    FOLDER is `warriors` by default, which is where the manual's commands look for them.
    """
    try:
        shutil.copytree(bundled("warriors"), folder, copy_function=shutil.copyfile)
    except FileExistsError as error:
        raise FileError(f"{folder} already exists: name a new folder") from error
    except OSError as error:
        raise FileError(f"cannot write {folder}: {error.strerror or error}") from error
    click.echo(f"The warriors are in {folder}")
