"""An IDE, debugger and simulator for Core War. What this module exports is the Python API."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

if TYPE_CHECKING:
    from cwide.anatomy.model import Anatomy
    from cwide.api import (
        Battle,
        Scores,
        assemble,
        benchmark,
        disassemble,
        examine,
        fight,
        strategies,
    )
    from cwide.errors import CwideError
    from cwide.mars.results import Result, Standing
    from cwide.mars.rules import Rules
    from cwide.redcode.program import Instruction, Mode, Modifier, Opcode, Program
    from cwide.redcode.source import AssemblyError

__all__ = [
    "Anatomy",
    "AssemblyError",
    "Battle",
    "CwideError",
    "Instruction",
    "Mode",
    "Modifier",
    "Opcode",
    "Program",
    "Result",
    "Rules",
    "Scores",
    "Standing",
    "assemble",
    "benchmark",
    "disassemble",
    "examine",
    "fight",
    "strategies",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Import the API on first use, so that `cwide asm` need not wait for NumPy."""
        if name not in __all__:
            raise AttributeError(f"module 'cwide' has no attribute {name!r}")
        return getattr(import_module("cwide.api"), name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
