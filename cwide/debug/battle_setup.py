"""The battle that a player asks for, before its warriors are assembled."""

from dataclasses import dataclass

from cwide.debug.setup import Setup, SourceLine, SourceText
from cwide.errors import CwideError
from cwide.mars.match import Match, Placement
from cwide.mars.rules import Rules
from cwide.redcode.assembler.assemble import assemble


class SourceError(CwideError):
    def __init__(self, line: SourceLine, message: str) -> None:
        super().__init__(f"{line} does not assemble: {message}")
        self.line = line


@dataclass(frozen=True)
class Order:
    sources: tuple[SourceText, ...]
    rules: Rules
    rounds: int
    placement: Placement

    def assemble(self) -> Setup:
        if not self.sources:
            raise CwideError("the battle has no warriors yet")
        target, programs = self.rules.target(len(self.sources), self.rounds), []
        for source in self.sources:
            assembly = assemble(source.text, target)
            if assembly.program is None:
                first = assembly.errors[0]
                raise SourceError(SourceLine(source, first.span.line), first.message)
            programs.append(assembly.program)
        return Setup(Match(tuple(programs), self.rules, self.rounds, self.placement), self.sources)

    def asks_for(self, setup: Setup) -> bool:
        """Whether `setup` is this battle, but perhaps for the text of its sources."""
        match = setup.match
        return (match.rules, match.rounds, [source.file for source in setup.sources]) == (
            *(self.rules, self.rounds),
            [source.file for source in self.sources],
        )
