"""The rules of a battle, and those of the hills and historic machines by name."""

from dataclasses import dataclass

from cwide.errors import CwideError
from cwide.redcode.target import AutoMode, Dialect, Target

MAX_CORE_SIZE = 1 << 20


class RulesError(CwideError, ValueError):
    """No battle can be played by these rules."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    name: str = "94"
    dialect: Dialect = Dialect.ICWS94
    core_size: int = 8000
    cycles: int = 80000
    processes: int = 8000
    length: int = 100
    distance: int = 100
    pspace: int = 0
    """Cells of p-space; 0 derives it from the core size."""
    read_limit: int = 0
    write_limit: int = 0
    allows_pspace: bool = True
    pct: bool = False
    pci: bool = True
    auto_mode: AutoMode = "off"

    @staticmethod
    def named(name: str) -> "Rules":
        """The rules of a hill or a historic machine."""
        if name not in PRESETS:
            raise RulesError(f"no rules are named {name!r}; choose from {', '.join(PRESETS)}")
        return PRESETS[name]

    @property
    def pspace_size(self) -> int:
        divisor = max(n for n in range(1, 17) if self.core_size % n == 0)
        return self.pspace or self.core_size // divisor

    def target(self, warriors: int = 1, rounds: int = 1) -> Target:
        return Target(
            dialect=self.dialect,
            core_size=self.core_size,
            cycles=self.cycles,
            processes=self.processes,
            length=self.length,
            distance=self.distance,
            pspace=self.pspace_size,
            read_limit=self.read_limit,
            write_limit=self.write_limit,
            allows_pspace=self.allows_pspace,
            auto_mode=self.auto_mode,
            warriors=warriors,
            rounds=rounds,
        )


def _preset(
    name: str, size: int, cycles: int, processes: int, length: int, dialect: str = "94"
) -> Rules:
    return Rules(
        name=name,
        dialect=Dialect(dialect),
        core_size=size,
        cycles=cycles,
        processes=processes,
        length=length,
        distance=length,
    )


PRESETS = {
    rules.name: rules
    for rules in (
        Rules(),
        Rules(name="94nop", allows_pspace=False),
        Rules(name="94b"),
        Rules(name="94m"),
        _preset("94x", 55440, 500000, 10000, 200),
        Rules(name="88", dialect=Dialect.ICWS88),
        _preset("icws", 8192, 100000, 8000, 300, "88"),
        _preset("lp", 8000, 80000, 8, 200),
        _preset("tiny", 800, 8000, 800, 20),
        _preset("tinylp", 800, 8000, 8, 50),
        _preset("nano", 80, 800, 80, 5),
        _preset("dewdney", 8000, 20000, 1, 1000, "dewdney"),
        _preset("bjorke", 1000, 20000, 1, 100, "bjorke"),
        _preset("cw30", 4000, 32000, 36, 500, "cw30"),
        _preset("icws86", 8192, 100000, 64, 300, "icws86"),
        _preset("acorn", 8000, 80000, 64, 300, "acorn"),
    )
}


def rules_for_header(header: str | None) -> Rules:
    """The rules that `;redcode-HEADER` asks for. A bare or unknown header means `94`."""
    name = (header or "").lower()
    return PRESETS.get("lp" if name == "94lp" else name, PRESETS["94"])
