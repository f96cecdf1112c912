"""A file that holds the best warrior so far, and never takes a worse one for a better."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from cwide.arena.fingerprint import short_code
from cwide.arena.search.source import Leader
from cwide.errors import CwideError
from cwide.mars.hill_choice import choose_hill
from cwide.mars.rules import Rules
from cwide.redcode.program import Program
from cwide.redcode.source import read_warrior
from cwide.writing import OverwriteError, write_atomically


@dataclass
class _Incumbent:
    """The warrior that a file held before the search, which a leader has to equal."""

    program: Program
    judge: Callable[[Program], float]

    @cached_property
    def score(self) -> float:
        return self.judge(self.program)


class BestFile:
    def __init__(self, path: Path, rules: Rules) -> None:
        self.path, self._rules = path, rules
        self.text = ""
        self.program: Program | None = None
        """The warrior in the file, if it has one for these rules."""
        self.defence = ""
        """Why the last leader that was offered is not in the file. It is empty if that one is."""
        self._incumbent: _Incumbent | None = None
        try:
            self._source = read_warrior(path) if path.is_file() else None
        except CwideError:
            self._source = None
        if self._source:
            self.text, self.program = (
                self._source.whole_text,
                self._source.assemble(rules.target(2)).program,
            )

    @property
    def code(self) -> str:
        return short_code(self.program) if self.program else ""

    def defend(self, judge: Callable[[Program], float]) -> None:
        """From now on, write only a leader that `judge` scores as highly as the file's warrior."""
        if self.program:
            self._incumbent = _Incumbent(self.program, judge)
        elif self._source:
            own = choose_hill(self.text).rules
            if self._source.assemble(own.target(2)).program:
                raise OverwriteError(
                    f"{self.path} holds a warrior for the {own.name} rules, which cannot be "
                    f"compared under the {self._rules.name} rules: name another file"
                )

    def offer(self, leader: Leader, data: bytes) -> None:
        """Write `data`, the leader's text, unless the file holds a better warrior."""
        self.defence = ""
        held = self._incumbent
        if held and (score := held.judge(leader.program)) < held.score:
            self.defence = (
                f"{self.path} keeps the warrior that it had, which scores "
                f"{held.score:.1f} where this search's best scores {score:.1f}."
            )
            return
        write_atomically(self.path, data)
        self.text, self.program = leader
