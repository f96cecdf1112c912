"""`cwide [FILE]...`"""

import gc
from pathlib import Path

import click

from cwide.cli.shared.options import PATH
from cwide.errors import FileError
from cwide.ui.system_libraries import check_desktop


@click.command("ide")
@click.argument("files", nargs=-1, type=PATH)
def command(files: tuple[Path, ...]) -> int:
    """Open the IDE with these warriors or a saved battle (the default)."""
    for file in files:
        if not file.exists():
            raise FileError(f"{file}: no such file or command")
    check_desktop()
    gc.disable()  # The window does this anyway, and collecting would slow the imports.
    from cwide.ui.app import run

    return run(files)
