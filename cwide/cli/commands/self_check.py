"""`cwide self-check FOLDER`"""

from pathlib import Path

import click

from cwide.ui.system_libraries import check_desktop
from cwide.writing import make_folder


@click.command("self-check")
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Check that this installation works.

    Opens the window, runs a battle to a breakpoint, and writes dumps and screenshots into FOLDER.
    Your settings are neither read nor changed.
    """
    check_desktop()
    make_folder(folder)
    from cwide.ui.self_check import run

    click.echo(f"{run(folder)}\ncwide works. The dumps and screenshots are in {folder}")
