"""Aligned tables for a terminal. What players wrote stays text, and is never markup."""

import sys
from collections.abc import Iterable, Sequence

import click
from rich.console import Console, JustifyMethod
from rich.table import Table
from rich.text import Text

from cwide.wording import printable_lines

_UNLIMITED_WIDTH = 1 << 16


def show_table(
    headings: Sequence[str],
    rows: Iterable[Sequence[object]],
    left: Sequence[int] = (),
    narrowest: int = 1,
) -> None:
    """Print a table. The columns in `left` hold text, and an empty row leaves a gap."""
    table = Table(box=None, pad_edge=False, header_style="")
    for at, heading in enumerate(headings):
        side: JustifyMethod = "left" if at in left else "right"
        table.add_column(_text(heading), justify=side, no_wrap=True, min_width=narrowest)
    for row in rows:
        table.add_row(*map(_text, row))
    console = Console(width=_UNLIMITED_WIDTH)
    with console.capture() as capture:
        console.print(table)
    click.echo("\n".join(line.rstrip() for line in capture.get().splitlines()))


def _text(cell: object) -> Text:
    if isinstance(cell, Text):
        return cell
    return Text("-" if cell is None else str(cell).replace("\t", " "))


def show_lines(*lines: object) -> None:
    click.echo(printable_lines("\n".join(map(str, lines))))


def show_source(text: str) -> None:
    """Print a source, which is left unchanged unless it goes to a terminal."""
    click.echo(printable_lines(text) if sys.stdout.isatty() else text, nl=False, color=True)
