"""The battle that a player asks for, before its warriors are assembled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cwide.errors import CwideError
from cwide.mars.hill_choice import HillChoice, choose_hill
from cwide.mars.match import Match, MatchSettings, Placement
from cwide.mars.rules import Rules
from cwide.redcode.assembler.diagnostics import Diagnostic
from cwide.redcode.header import read_header
from cwide.redcode.source import Source
from cwide.redcode.target import Target


@dataclass(frozen=True)
class BattleSetup:
    sources: tuple[Source, ...] = ()
    chosen_rules: Rules | None = None
    """With None, the rules follow the first warrior's `;redcode` header and its asserts."""
    rounds: int = 10
    placement: Placement = Placement(seed=1)  # noqa: RUF009

    @property
    def files(self) -> list[str]:
        return [source.file for source in self.sources]

    @property
    def header(self) -> str | None:
        return read_header(self.sources[0].text) if self.sources else None

    @cached_property
    def hill_choice(self) -> HillChoice:
        return choose_hill(self.sources[0].whole_text if self.sources else "")

    @property
    def header_rules(self) -> Rules:
        return self.hill_choice.rules

    @property
    def rules(self) -> Rules:
        return self.chosen_rules or self.header_rules

    def rules_for(self, source: Source) -> Rules:
        """Return the battle's rules for one of its warriors, and any other source's own rules."""
        if source.file in self.files[1:]:
            return self.rules
        header = read_header(source.text)
        chosen = self.chosen_rules if source.file in self.files or not header else None
        return chosen or choose_hill(source.whole_text).rules

    def target_for(self, source: Source) -> Target:
        warriors = len(self.sources) if source.file in self.files else 2
        return self.rules_for(source).target(warriors, self.rounds)

    def decides_for(self, source: Source) -> tuple[Target, bool]:
        """Return the source's target, and whether a new `;redcode` line would leave it as it is."""
        fights = source.file in self.files
        is_bound = fights and (self.chosen_rules is not None or source.file in self.files[1:])
        return self.target_for(source), is_bound

    def placed_like(self, before: "BattleSetup") -> "BattleSetup":
        """Keep fixed addresses through a change of warriors or core, or else space them evenly."""
        addresses, size = self.placement.addresses, self.rules.core_size
        if addresses is None or (len(addresses) == len(self.sources) and max(addresses) < size):
            return self
        known = dict(zip(before.files, addresses, strict=False))
        kept = tuple(known.get(file, size) for file in self.files)
        if not kept or max(kept) >= size or len(set(kept)) < len(kept):
            kept = self.even_addresses
        return replace(self, placement=Placement(addresses=kept))

    @property
    def even_addresses(self) -> tuple[int, ...]:
        warriors = max(1, len(self.sources))
        return tuple(index * self.rules.core_size // warriors for index in range(warriors))

    def assemble(self) -> Match:
        if not self.sources:
            raise CwideError("the battle has no warriors yet")
        settings = MatchSettings(self.rules, self.rounds, self.placement)
        target = settings.target(len(self.sources))
        programs = [source.assemble_or_fail(target, _briefly) for source in self.sources]
        return settings.match(programs, self.sources)

    def asks_for(self, match: Match) -> bool:
        """Whether `match` is this battle, apart from the text of its sources."""
        return (match.rules, match.rounds, match.files) == (self.rules, self.rounds, self.files)


def _briefly(source: Source, errors: Sequence[Diagnostic]) -> str:
    return f"{source.line_at(errors[0].place)} does not assemble: {errors[0].message}"
