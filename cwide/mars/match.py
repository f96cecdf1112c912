"""A match: who fights, by which rules, how often and where."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from cwide.mars.rules import Rules, RulesError, require_range
from cwide.redcode.program import Opcode, Program

MAX_ROUNDS = (1 << 31) - 1


@dataclass(frozen=True)
class Placement:
    """Where the warriors load. With nothing set, the series starts from their code's checksum."""

    seed: int | None = None
    """Any number; the same seed gives the same series."""
    fixed: int | None = None
    """pMARS's `-F`: the second warrior's address in the first round."""
    addresses: tuple[int, ...] | None = None
    """Each warrior's first cell, in every round."""
    all_positions: bool = False
    """pMARS's `-P`: no placement and starting order comes twice before all have come once."""

    def __post_init__(self) -> None:
        if sum(way is not None for way in (self.seed, self.fixed, self.addresses)) > 1:
            raise RulesError("choose one of a seed, a fixed series and addresses")
        if self.all_positions and self.addresses is not None:
            raise RulesError("choose either all positions or addresses")


@dataclass(frozen=True)
class Match:
    programs: tuple[Program, ...]
    rules: Rules
    rounds: int = 1
    placement: Placement = Placement()

    def __post_init__(self) -> None:
        rules, placement, warriors = self.rules, self.placement, len(self.programs)
        require_range(f"the number of warriors on {rules.name}", warriors, 1, rules.most_warriors)
        require_range("the number of rounds", self.rounds, 1, MAX_ROUNDS)
        longest = min(rules.length, rules.core_size)
        for program in self.programs:
            require_range(f"the length of {program.name}", len(program.instructions), 1, longest)
        if placement.all_positions and warriors != 2:
            raise RulesError(f"all positions can be played by two warriors, not {warriors}")
        if placement.addresses is not None:
            self._check_addresses(placement.addresses)
        elif warriors > 1:
            needed = sum(self.spans) if warriors == 2 else warriors * max(self.spans)
            if needed > rules.core_size:
                raise RulesError(
                    f"{warriors} warriors need {needed:,} cells to keep their distance, "
                    f"and the core has {rules.core_size:,}"
                )
            if placement.fixed is not None:
                require_range("the fixed position", placement.fixed, self.spans[0], MAX_ROUNDS)

    def _check_addresses(self, addresses: tuple[int, ...]) -> None:
        size = self.rules.core_size
        if len(addresses) != len(self.programs):
            raise RulesError(
                f"give one address for each warrior: {len(self.programs)}, not {len(addresses)}"
            )
        for address in addresses:
            require_range("an address", address, 0, size - 1)
        loads = sorted(zip(addresses, self.programs, strict=True), key=lambda load: load[0])
        loads.append((loads[0][0] + size, loads[0][1]))
        for (address, program), (following, other) in pairwise(loads):
            if address + len(program.instructions) > following:
                raise RulesError(
                    f"{program.name} at {address} overlaps {other.name} at {following % size}"
                )

    @property
    def spans(self) -> tuple[int, ...]:
        """For each warrior, the cells from its first on in which no other one is placed."""
        return tuple(max(self.rules.distance, len(p.instructions)) for p in self.programs)

    @property
    def positions(self) -> int:
        """How many addresses the second of two warriors can have."""
        return self.rules.core_size - sum(self.spans) + 1

    def uses(self, opcode: Opcode) -> bool:
        return any(it.opcode is opcode for program in self.programs for it in program.instructions)

    @cached_property
    def reads_pspace(self) -> bool:
        return self.uses(Opcode.LDP)
