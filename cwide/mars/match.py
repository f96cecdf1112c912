"""A match: who fights, by which rules, how often and where."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate, pairwise

from cwide.mars.rules import Rules, RulesError, integer, noted_overrides, require_range
from cwide.redcode.program import Instruction, Opcode, Program, in_order, name_or
from cwide.redcode.source import Source, SourceLine
from cwide.redcode.target import Target
from cwide.wording import counted

MAX_ROUNDS = (1 << 31) - 1


@dataclass(frozen=True)
class Placement:
    """Where the warriors load. With nothing set, the series starts from their code's checksum."""

    seed: int | None = None
    """The seed may be any number, and the same seed gives the same series."""
    fixed: int | None = None
    """pMARS's `-F`: the second warrior's address in the first round."""
    addresses: tuple[int, ...] | None = None
    """Each warrior's first cell, in every round."""
    all_positions: bool = False
    """pMARS's `-P`: no placement and starting order comes twice before all have come once."""

    def __post_init__(self) -> None:
        for name in ("seed", "fixed"):
            if (value := getattr(self, name)) is not None:
                object.__setattr__(self, name, integer(name, value))
        if self.addresses is not None:
            addresses = tuple(integer("an address", address) for address in self.addresses)
            object.__setattr__(self, "addresses", addresses)
        object.__setattr__(self, "all_positions", bool(self.all_positions))
        if sum(way is not None for way in (self.seed, self.fixed, self.addresses)) > 1:
            raise RulesError("choose one of a seed, a fixed series and addresses")
        if self.all_positions and self.addresses is not None:
            raise RulesError("choose either all positions or addresses")

    @property
    def follows_order(self) -> bool:
        """Whether the player has chosen placements, which go by the order of the warriors."""
        return any(way is not None for way in (self.seed, self.fixed, self.addresses))


@dataclass(frozen=True)
class Match:
    programs: tuple[Program, ...]
    rules: Rules
    rounds: int = 1
    placement: Placement = Placement()
    sources: tuple[Source, ...] = ()
    """The sources of the programs. Only the debugger needs them."""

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
        """Return how many cells from each warrior's first one on are kept free of the others."""
        return tuple(max(self.rules.distance, len(p.instructions)) for p in self.programs)

    @property
    def positions(self) -> int:
        """Return how many addresses the second of two warriors can have."""
        return self.rules.core_size - sum(self.spans) + 1

    def uses(self, opcode: Opcode) -> bool:
        return any(program.uses(opcode) for program in self.programs)

    @cached_property
    def reads_pspace(self) -> bool:
        return self.uses(Opcode.LDP)

    @cached_property
    def uses_pspace(self) -> bool:
        return self.reads_pspace or self.uses(Opcode.STP)

    @property
    def files(self) -> list[str]:
        return [source.file for source in self.sources]

    @property
    def code(self) -> list[Instruction]:
        """Return every warrior's instructions, by origin."""
        return [cell for program in self.programs for cell in program.instructions]

    @property
    def core_size(self) -> int:
        return self.rules.core_size

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Return the warriors' names, or else their files' names, numbering any repeats."""
        given = [
            name_or(program, source.file_name)
            for source, program in zip(self.sources, self.programs, strict=True)
        ]
        return tuple(
            f"{name} ({given[:index].count(name) + 1})" if given.count(name) > 1 else name
            for index, name in enumerate(given)
        )

    @cached_property
    def first_origins(self) -> tuple[int, ...]:
        """Return each warrior's first origin, and last the number of origins."""
        return (0, *accumulate(len(program.instructions) for program in self.programs))

    @cached_property
    def data_origins(self) -> list[int]:
        return [origin for origin, cell in enumerate(self.code) if cell.opcode is Opcode.DAT]

    def split_origin(self, origin: int) -> tuple[int, int]:
        """Return the warrior, and the offset in its program."""
        warrior = bisect_right(self.first_origins, origin) - 1
        return warrior, origin - self.first_origins[warrior]

    def line_of(self, origin: int) -> SourceLine | None:
        if origin < 0:
            return None
        warrior, offset = self.split_origin(int(origin))
        return self.sources[warrior].line_of(self.programs[warrior], offset)

    def line_in(self, file: str, origin: int) -> SourceLine | None:
        """Return what `line_of` does, but put included code on the warrior's `;include` line."""
        if origin < 0:
            return None
        warrior, offset = self.split_origin(int(origin))
        if self.sources[warrior].file == file:
            return SourceLine(self.sources[warrior], self.programs[warrior].lines[offset])
        return self.line_of(origin)

    def origins_of(self, file: str, line: int) -> list[int]:
        """Return the origins that `line` assembled to, or else those of the next line with code."""
        origins = []
        for warrior, first in enumerate(self.first_origins[:-1]):
            numbers = self.sources[warrior].lines_in(file, self.programs[warrior])
            found = min((number for number in numbers if number >= max(line, 1)), default=None)
            origins += [origin for origin, number in enumerate(numbers, first) if number == found]
        return origins

    def renamed(self, old_file: str, new_file: str) -> "Match":
        sources = (source.renamed(old_file, new_file) for source in self.sources)
        return replace(self, sources=tuple(sources))

    def source_of(self, file: str) -> Source | None:
        """Return the warrior in this file, or the included file of this name."""
        included = (part for source in self.sources for part in source.files[1:])
        return next((one for one in (*self.sources, *included) if one.file == file), None)

    @cached_property
    def labels(self) -> dict[int, str]:
        """Return the first label on each origin that has one."""
        found: dict[int, str] = {}
        for program, first in zip(self.programs, self.first_origins, strict=False):
            for label, offset in program.labels.items():
                if 0 <= offset < len(program.instructions):
                    found.setdefault(first + offset, label)
        return found


@dataclass(frozen=True)
class MatchSettings:
    """All of a match but its warriors, which are assembled for it."""

    rules: Rules
    rounds: int | None = 1
    """With None, every position is played once in each starting order, for an exact result."""
    placement: Placement = Placement()

    @staticmethod
    def asked(
        rules: Rules, rounds: int | None, placement: Placement, usual_rounds: int = 1
    ) -> "MatchSettings":
        """Make the settings from the player's options, in which the rounds may be left out."""
        usual = None if placement.all_positions else usual_rounds
        return MatchSettings(rules, usual if rounds is None else rounds, placement)

    @property
    def exact(self) -> bool:
        return self.rounds is None

    def target(self, warriors: int = 2) -> Target:
        """Return the target. With no code yet, `ROUNDS` counts positions by distance alone."""
        rounds = self.rules.seatings if self.rounds is None else self.rounds
        return self.rules.target(warriors, rounds)

    def match(self, programs: Iterable[Program], sources: Iterable[Source] = ()) -> Match:
        rounds = 1 if self.rounds is None else self.rounds
        match = Match(in_order(programs), self.rules, rounds, self.placement, tuple(sources))
        return replace(match, rounds=2 * match.positions) if self.exact else match

    def __str__(self) -> str:
        rounds = "all positions" if self.rounds is None else counted(self.rounds, "round")
        return f"{self.rules.name} rules{noted_overrides(self.rules)}, {rounds}"
