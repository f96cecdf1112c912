"""A file that holds the best warrior so far, and never takes a worse one for a better."""

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cwide.arena.fingerprint import short_code
from cwide.arena.search.source import Leader
from cwide.errors import CwideError
from cwide.mars.rules import Rules, named_by_header
from cwide.redcode.header import read_header
from cwide.redcode.program import Program
from cwide.redcode.source import read_warrior
from cwide.writing import OverwriteError, is_stream, stored_bytes, write_atomically

_PROVISIONAL = "; This leader ({}) is from a search that has not ended, and may be only lucky.\n"


def provisional(leader: Leader) -> Leader:
    """Add a line that tells the player, and a later run, that no final has chosen this leader."""
    remark = _PROVISIONAL.format(short_code(leader.program))
    return leader._replace(text=leader.text.rstrip("\n") + "\n" + remark)


class Incumbent(NamedTuple):
    """The warrior that a file held before the search, which a leader has to equal."""

    program: Program
    judge: Callable[[Program], float]


class BestFile:
    def __init__(self, path: Path, rules: Rules) -> None:
        self.path, self._rules = path, rules
        self.text = ""
        self.program: Program | None = None
        """The warrior in the file, if it has one for these rules."""
        self.incumbent: Incumbent | None = None
        self.defence = ""
        """Why the last leader that was offered is not in the file. It is empty if that one is."""
        self._data = stored_bytes(path)
        if self._data:
            with suppress(CwideError):
                source = read_warrior(path)
                self.text = source.whole_text
                self.program = source.assemble(rules.target(2)).program

    @property
    def code(self) -> str:
        return short_code(self.program) if self.program else ""

    @property
    def is_provisional(self) -> bool:
        return _PROVISIONAL.format(self.code) in self.text

    @property
    def has_changed(self) -> bool:
        """Whether a player or another run has written the file since this run last did."""
        return not is_stream(self.path) and stored_bytes(self.path) != self._data

    def require_comparable(self) -> None:
        """Refuse a file that holds anything but a warrior for the search's rules."""
        rules = self._rules
        hill = named_by_header(read_header(self.text)) or rules
        is_foreign = hill.name != rules.name and hill.core_size != rules.core_size
        if is_foreign:
            held = f"a warrior for the {hill.name} rules"
        elif self._data and not self.program:
            held = "no warrior that assembles"
        else:
            return
        raise OverwriteError(
            f"{self.path} holds {held}, and cannot be compared under the {rules.name} rules: "
            "name another file"
        )

    def defend(self, judge: Callable[[Program], float]) -> None:
        """From now on, write only a leader that `judge` scores as highly as the file's warrior."""
        if self.program:
            self.incumbent = Incumbent(self.program, cache(judge))

    def offer(self, leader: Leader, data: bytes) -> None:
        """Write `data`, the leader's text, unless the file holds a better warrior."""
        self.defence = ""
        if self.incumbent:
            if short_code(leader.program) == self.code and not self.is_provisional:
                return  # The player may have named the warrior, or added notes.
            program, judge = self.incumbent
            held, score = judge(program), judge(leader.program)
            if score < held:
                self.defence = (
                    f"{self.path} keeps the warrior that it had, which scores "
                    f"{held:.1f} where this run's result scores {score:.1f}."
                )
                return
        if data != self._data:
            write_atomically(self.path, data)
        self.text, self.program, self._data = leader.text, leader.program, data
