"""What the console remembers from one command to the next."""

from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class ConsoleState:
    macros: dict[str, str] = field(default_factory=dict)
    log: Path | None = None
    single_stepping: bool = False
    """An empty line executes an instruction."""
    started: bool = False
    """The start-up file has been run."""
    depth: int = 0
    """How many macros, loops and scripts are in progress."""
    commands_run: int = 0
    """By those, for the line that was typed."""
