"""The battle that a player asks for, before its warriors are assembled."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from cwide.errors import CwideError
from cwide.mars.match import Match, MatchSettings, Placement
from cwide.mars.rules import Rules, rules_for_header
from cwide.redcode.assembler.diagnostics import Diagnostic
from cwide.redcode.header import read_header
from cwide.redcode.source import Source, SourceLine
from cwide.redcode.target import Target


@dataclass(frozen=True)
class BattleSetup:
    sources: tuple[Source, ...] = ()
    chosen_rules: Rules | None = None
    """None follows the first warrior's `;redcode` header."""
    rounds: int = 10
    placement: Placement = Placement(seed=1)  # noqa: RUF009

    @property
    def files(self) -> list[str]:
        return [source.file for source in self.sources]

    @property
    def header(self) -> str | None:
        return read_header(self.sources[0].text) if self.sources else None

    @property
    def header_rules(self) -> Rules:
        return rules_for_header(self.header)

    @property
    def rules(self) -> Rules:
        return self.chosen_rules or self.header_rules

    def rules_for(self, source: Source) -> Rules:
        """The battle's for its warriors, and for any other what its header asks for."""
        if source.file in self.files[1:]:
            return self.rules
        header = read_header(source.text)
        chosen = self.chosen_rules if source.file in self.files or not header else None
        return chosen or rules_for_header(header)

    def target_for(self, source: Source) -> Target:
        warriors = len(self.sources) if source.file in self.files else 2
        return self.rules_for(source).target(warriors, self.rounds)

    def placed_like(self, before: "BattleSetup") -> "BattleSetup":
        """Addresses follow a change of warriors or core: those that stay keep theirs, if all do."""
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
        """Whether `match` is this battle, but perhaps for the text of its sources."""
        return (match.rules, match.rounds, match.files) == (self.rules, self.rounds, self.files)


def _briefly(source: Source, errors: Sequence[Diagnostic]) -> str:
    return f"{SourceLine(source, errors[0].span.line)} does not assemble: {errors[0].message}"
