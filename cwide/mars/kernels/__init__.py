"""The compiled code. Every module but `cache`, `layouts`, `step_log` and the word tables loads
Numba.

The rest of cwide reaches a kernel as an attribute of this package, such as `kernels.duel.run`,
which imports it on first use. Nothing else in `mars` imports lazily.
"""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cwide.mars.kernels import (  # noqa: F401
        anatomy94,
        autopsy94,
        duel,
        melee,
        placing,
        record30,
        record84,
        record86,
        record94,
    )


def __getattr__(name: str) -> ModuleType:
    if name.startswith("_"):
        raise AttributeError(name)
    return import_module(f"{__name__}.{name}")
