"""What the assembler has to know of the machine that will run the program."""

from dataclasses import dataclass
from enum import Enum
from typing import Literal

AutoMode = Literal["off", "<", ">"]


class Dialect(Enum):
    """A dialect of Redcode. Each value is the name of the rules that run it."""

    ICWS94 = "94"
    ICWS88 = "88"
    DEWDNEY = "dewdney"
    BJORKE = "bjorke"
    CW30 = "cw30"
    ICWS86 = "icws86"
    ACORN = "acorn"


@dataclass(frozen=True)
class Target:
    dialect: Dialect = Dialect.ICWS94
    core_size: int = 8000
    cycles: int = 80000
    processes: int = 8000
    length: int = 100
    distance: int = 100
    pspace: int = 500
    read_limit: int = 0
    write_limit: int = 0
    allows_pspace: bool = True
    auto_mode: AutoMode = "off"
    """The meaning of `cw30`'s spare addressing mode."""
    warriors: int = 1
    rounds: int = 1
    name: str = "94"
    """The name of the rules, for messages."""
    pct: bool = False
    pci: bool = True
    """Whether `cw30`'s two switches are on."""
    as_pmars: bool = False
    """Read only what pMARS reads: no saved listing, and `;include` is a comment."""
