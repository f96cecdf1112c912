"""The most recent instructions, as rows to show, filter and export."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from cwide.debug.snapshot import Snapshot
from cwide.mars.causes import Execution
from cwide.mars.machines import machine_for
from cwide.mars.match import Match
from cwide.mars.recording import NONE
from cwide.spreadsheet import csv_text, inert


class TraceRow(NamedTuple):
    step: int
    warrior: str
    process: int
    address: int
    instruction: str
    a: int | None
    b: int | None
    source: str

    @staticmethod
    def of(match: Match, entry: np.void) -> "TraceRow":
        a, b = (None if entry[f] == NONE else int(entry[f]) for f in ("a_address", "b_address"))
        ran = Execution.of(entry)
        who = ran.step, match.names[ran.warrior], ran.process, ran.address
        return TraceRow(
            *who,
            machine_for(match.rules).text(ran.word),
            a,
            b,
            str(match.line_of(ran.origin) or ""),
        )

    def matches(self, words: str) -> bool:
        """Whether each word is in a text column, or is the address of the cell or an operand."""
        text = f"{self.warrior} {self.instruction} {self.source}".lower()
        addresses = [str(address) for address in (self.address, self.a, self.b)]
        return all(
            word in addresses if word.isdigit() else word in text for word in words.lower().split()
        )


def trace_rows(snapshot: Snapshot, words: str = "") -> list[TraceRow]:
    rows = (TraceRow.of(snapshot.match, entry) for entry in snapshot.trace)
    return [row for row in rows if row.matches(words)]


def trace_csv(rows: Iterable[TraceRow]) -> bytes:
    safe = (r._replace(warrior=inert(r.warrior), source=inert(r.source)) for r in rows)
    return csv_text(TraceRow._fields, safe, "\r\n").encode()
