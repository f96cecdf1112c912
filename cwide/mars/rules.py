"""The rules of a battle, and those of the hills and historic machines by name."""

import operator
from dataclasses import dataclass, fields, replace
from typing import Any, get_args

from cwide.errors import CwideError
from cwide.redcode.target import AutoMode, Dialect, Target

MAX_CORE_SIZE = 1 << 20
MAX_CYCLES = 1 << 30
MAX_PROCESSES = 1 << 22
MAX_WARRIORS = 36
_MOST_SLOTS = 256
"""Every round of `cw30` walks its whole table, so a huge one could not be stopped promptly."""

_HILL_DIALECTS = (Dialect.ICWS94, Dialect.ICWS88)
_DECIMAL_DIALECTS = (Dialect.DEWDNEY, Dialect.BJORKE)


class RulesError(CwideError, ValueError):
    """No battle can be played by these rules."""


def integer(what: str, value: Any) -> int:
    """Return a Python int, since NumPy's overflow silently and kernels check nothing."""
    try:
        return int(operator.index(value))
    except TypeError:
        raise RulesError(f"{what} must be a whole number, not {value!r}") from None


def require_range(what: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        allowed = f"{least:,}" if least == most else f"from {least:,} to {most:,}"
        raise RulesError(f"{what} must be {allowed}, not {value:,}")


@dataclass(frozen=True, kw_only=True)
class Rules:
    """The rules of a battle. The defaults are those of the '94 hill."""

    name: str = "94"
    dialect: Dialect = Dialect.ICWS94
    core_size: int = 8000
    cycles: int = 80000
    processes: int = 8000
    length: int = 100
    distance: int = 100
    """The least distance between the warriors' first cells. With 0 they only must not overlap."""
    pspace: int = 0
    """The number of cells of p-space. With 0 it is derived from the core size."""
    read_limit: int = 0
    write_limit: int = 0
    allows_pspace: bool = True
    pct: bool = False
    pci: bool = True
    auto_mode: AutoMode = "off"

    def __post_init__(self) -> None:
        if not isinstance(self.dialect, Dialect):
            raise RulesError(f"the dialect must be that of other rules, not {self.dialect!r}")
        for field in fields(self):
            if field.type in (int, bool):
                value = getattr(self, field.name)
                plain = bool(value) if field.type is bool else integer(field.name, value)
                object.__setattr__(self, field.name, plain)
        decimal = self.dialect in _DECIMAL_DIALECTS
        # A decimal word has four digits for an address.
        require_range("the core size", self.core_size, 2, 10_000 if decimal else MAX_CORE_SIZE)
        require_range("the number of cycles", self.cycles, 1, MAX_CYCLES)
        most_processes = _MOST_SLOTS if self.dialect is Dialect.CW30 else MAX_PROCESSES
        require_range("the process limit", self.processes, 1, 1 if decimal else most_processes)
        require_range("the length limit", self.length, 1, MAX_CORE_SIZE)
        require_range("the distance", self.distance, 0, MAX_CORE_SIZE)
        require_range("the p-space size", self.pspace, 0, self.core_size)
        require_range("the read limit", self.read_limit, 0, self.core_size)
        require_range("the write limit", self.write_limit, 0, self.core_size)
        if 0 < self.distance < self.length:
            raise RulesError(
                f"the distance, {self.distance}, is less than the length limit, {self.length}"
            )
        if (self.read_limit or self.write_limit) and not self.allows_limits:
            raise RulesError(f"the {self.dialect.value} machine has no read or write limits")
        if self.auto_mode not in get_args(AutoMode):
            raise RulesError(f"the auto mode is off, < or >, not {self.auto_mode!r}")

    @staticmethod
    def named(name: str) -> "Rules":
        if name not in PRESETS:
            raise RulesError(f"no rules are named {name!r}; choose from {', '.join(PRESETS)}")
        return PRESETS[name]

    @property
    def most_warriors(self) -> int:
        if self.dialect is Dialect.CW30:
            return min(7, self.processes)
        return 2 if self.dialect in _DECIMAL_DIALECTS else MAX_WARRIORS

    @property
    def allows_limits(self) -> bool:
        """Whether `read_limit` and `write_limit` may be set."""
        return self.dialect in _HILL_DIALECTS

    @property
    def has_switches(self) -> bool:
        """Whether `pct`, `pci` and `auto_mode` mean anything."""
        return self.dialect is Dialect.CW30

    @property
    def seatings(self) -> int:
        """Count the ways to place two warriors by the distance alone, in both starting orders."""
        return max(2 * (self.core_size - 2 * self.distance + 1), 1)

    @property
    def pspace_size(self) -> int:
        divisor = max(n for n in range(1, 17) if self.core_size % n == 0)
        return self.pspace or self.core_size // divisor

    def target(self, warriors: int = 1, rounds: int = 1) -> Target:
        shared = {name: value for name, value in vars(self).items() if hasattr(Target, name)}
        shared.update(name=self.name + noted_overrides(self), pspace=self.pspace_size)
        return Target(**shared, warriors=warriors, rounds=rounds)


def _preset(
    name: str, size: int, cycles: int, processes: int, length: int, dialect: str = "94"
) -> Rules:
    rules = Rules(name=name, dialect=Dialect(dialect), core_size=size, processes=processes)
    return replace(rules, cycles=cycles, length=length, distance=length)


PRESETS = {
    rules.name: rules
    for rules in (
        Rules(),
        Rules(name="94nop", allows_pspace=False),
        Rules(name="94b"),
        Rules(name="94m"),
        _preset("94x", 55440, 500000, 10000, 200),
        _preset("94xm", 55440, 500000, 10000, 200),
        _preset("94t", 8192, 100000, 8000, 300),
        Rules(name="mp", processes=64, pspace=1),
        Rules(name="94f", processes=80, length=400, distance=4000, write_limit=4000),
        Rules(name="msw", cycles=40000),
        Rules(name="88", dialect=Dialect.ICWS88),
        _preset("icws", 8192, 100000, 8000, 300, "88"),
        _preset("lp", 8000, 80000, 8, 200),
        _preset("tiny", 800, 8000, 800, 20),
        _preset("tinylp", 800, 8000, 8, 50),
        _preset("nano", 80, 800, 80, 5),
        _preset("dewdney", 8000, 20000, 1, 1000, "dewdney"),
        replace(_preset("bjorke", 1000, 20000, 1, 100, "bjorke"), distance=0),
        replace(_preset("cw30", 4000, 32000, 36, 500, "cw30"), distance=0),
        _preset("icws86", 8192, 100000, 64, 300, "icws86"),
        _preset("acorn", 8000, 80000, 64, 300, "acorn"),
    )
}


def named_by_header(header: str | None) -> Rules | None:
    """Return the rules that `;redcode-HEADER` names, if cwide knows them."""
    name = (header or "").lower()
    return PRESETS.get("lp" if name == "94lp" else name)


def rules_for_header(header: str | None) -> Rules:
    return named_by_header(header) or PRESETS["94"]


def other_machine(header: str | None, rules: Rules) -> Rules | None:
    """Return the rules that the header asks for, if its code means something else under `rules`."""
    own = rules_for_header(header)
    dialects = {own.dialect, rules.dialect}
    return own if header and len(dialects) > 1 and dialects != set(_HILL_DIALECTS) else None


def overrides(rules: Rules) -> dict[str, object]:
    """Return the fields in which custom rules differ from those whose name they carry."""
    usual = vars(PRESETS.get(rules.name, rules))
    return {name: value for name, value in vars(rules).items() if value != usual[name]}


def noted_overrides(rules: Rules) -> str:
    """Return a note of the overrides, to follow the name of the rules in a title."""
    words = {True: "on", False: "off"}
    parts = (
        f"{name.replace('_', ' ')} {words[value] if isinstance(value, bool) else value}"
        for name, value in overrides(rules).items()
    )
    return f" ({text})" if (text := ", ".join(parts)) else ""
