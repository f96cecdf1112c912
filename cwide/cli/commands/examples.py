"""`cwide examples [FOLDER]`"""

import shutil
from pathlib import Path

import click

from cwide.cli.shared.exit_codes import CommandError, ExitCode
from cwide.files import bundled


@click.command("examples")
@click.argument("folder", default="warriors", type=click.Path(path_type=Path))
def command(folder: Path) -> None:
    """Copy the bundled warriors into a new folder.

    FOLDER is `warriors` by default, which is where the manual's commands look for them.
    """
    try:
        shutil.copytree(bundled("warriors"), folder, copy_function=shutil.copyfile)
    except FileExistsError as error:
        raise CommandError(f"{folder} already exists: name a new folder", ExitCode.FILE) from error
    except OSError as error:
        raise CommandError(
            f"cannot write {folder}: {error.strerror or error}", ExitCode.FILE
        ) from error
    click.echo(f"The warriors are in {folder}")
