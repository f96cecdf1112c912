"""Which machine runs which rules."""

from collections.abc import Callable
from functools import lru_cache

from cwide.mars.machine import Machine
from cwide.mars.machines.cw30 import Cw30
from cwide.mars.machines.dewdney import Dewdney
from cwide.mars.machines.icws86 import Icws86
from cwide.mars.machines.icws94 import Icws94
from cwide.mars.rules import Rules
from cwide.redcode.target import Dialect

_MACHINES: dict[Dialect, Callable[[Rules], Machine]] = {
    Dialect.ICWS94: Icws94,
    Dialect.ICWS88: Icws94,
    Dialect.DEWDNEY: Dewdney,
    Dialect.BJORKE: Dewdney,
    Dialect.CW30: Cw30,
    Dialect.ICWS86: Icws86,
    Dialect.ACORN: Icws86,
}


@lru_cache(64)
def machine_for(rules: Rules) -> Machine:
    return _MACHINES[rules.dialect](rules)


def engine_version(rules: Rules, warriors: int) -> int:
    """Return the engine's version. Raise it where a fix changes outcomes, so they are replayed."""
    # In version 1, a death left the other warriors a turn too many.
    return 2 if warriors > 2 and rules.dialect is not Dialect.CW30 else 1
