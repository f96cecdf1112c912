"""Commands that show the battle or write it to a file."""

import numpy as np

from cwide.debug.console.command import (
    Command,
    UsageError,
    after_keyword,
    copies_note,
    file_argument,
    first_word,
    no_arguments,
    whole_file_argument,
)
from cwide.debug.debugger import Debugger
from cwide.debug.live_names import MissingCopy
from cwide.debug.names import COPY, parse_pcells, parse_warrior
from cwide.debug.provenance import CellHistory
from cwide.debug.reports.dump import FORMATS, dump, format_of, listing
from cwide.debug.reports.explanation import explain
from cwide.debug.reports.post_mortem import (
    cell_summary,
    cell_writes,
    first_hits,
    pcell_summary,
    post_mortem,
)
from cwide.debug.reports.prose import plain
from cwide.debug.reports.trace import trace_csv, trace_rows
from cwide.debug.scoreboard import outcome
from cwide.debug.snapshot import Snapshot
from cwide.errors import CwideError
from cwide.wording import counted
from cwide.writing import write_export

_QUEUE_SHOWN, _TRACE_SHOWN = 40, 20


def _list(debugger: Debugger, text: str) -> str:
    session = debugger.session
    cells = session.parse_range(text or ("pc-3:pc+8" if session.round.turn else "0:11"))
    addresses = cells.addresses(session.match.core_size).tolist()
    return listing(Snapshot.of(session), addresses) + copies_note(session, text)


def _warriors(debugger: Debugger, text: str) -> list[int]:
    match = debugger.session.match
    return [parse_warrior(text, match)] if text else list(range(len(match.names)))


def _queue(debugger: Debugger, text: str) -> str:
    snapshot, lines = Snapshot.of(debugger.session), []
    for warrior in _warriors(debugger, text):
        queue = snapshot.queues[warrior]
        count, address = len(queue.ids), snapshot.addresses[warrior]
        name = snapshot.match.names[warrior]
        lines.append(f"{name}: {counted(count, 'process')}, loaded at {address}")
        shown = zip(
            queue.addresses.tolist()[: None if text else _QUEUE_SHOWN], queue.ids, strict=False
        )
        for place, (address, process) in enumerate(shown, 1):
            lines.append(f"{place:6}  {address:7}  {snapshot.text(address):24}process {process}")
        if not text and count > _QUEUE_SHOWN:
            lines.append(f"        `queue {warrior + 1}` shows all")
    if snapshot.process_table and not text:
        lines.append("    ID  Parent      PC    Steps  Status")
        for record in snapshot.process_table:
            parent = "" if record.parent is None else record.parent
            status = snapshot.status_of(record)
            lines.append(f"{record.id:6}{parent:>8}{record.address:8}{record.steps:9}  {status}")
    return "\n".join(lines)


def _pspace(debugger: Debugger, text: str) -> str:
    match, pspace = debugger.session.match, debugger.session.round.pspace()
    if pspace is None:
        raise CwideError(f"the {match.rules.name} rules have no p-space")
    lines = []
    for warrior in _warriors(debugger, text):
        used = sorted({0, *np.flatnonzero(pspace[warrior]).tolist()})
        cells = " ".join(f"[{index}]={pspace[warrior, index]}" for index in used)
        lines.append(f"{match.names[warrior]}: {cells}")
    return "\n".join(lines)


def _why(debugger: Debugger, text: str) -> str:
    if rest := after_keyword("pspace", text):
        session, (cell, warrior) = debugger.session, first_word(rest)
        owner = parse_warrior(after_keyword("by", warrior) or warrior or "1", session.match)
        return plain(pcell_summary(session, owner, parse_pcells(cell, session.match.rules).first))
    fate, history = _history_of(debugger, text)
    summary = plain(cell_summary(debugger.session.match, history))
    return fate + summary + copies_note(debugger.session, text)


def _history_of(debugger: Debugger, text: str) -> tuple[str, CellHistory]:
    """Return a note and a cell's history. An overwritten copy stands for its former cell."""
    try:
        return "", debugger.provenance.cell_history(debugger.session.parse_address(text))
    except MissingCopy as missing:
        if not (missing.loss and COPY.fullmatch(text)):
            raise
        return f"{missing}.\n", debugger.provenance.cell_history(missing.loss.address)


def _history(debugger: Debugger, text: str) -> str:
    fate, history = _history_of(debugger, text)
    writes = plain(cell_writes(debugger.session.match, history))
    return fate + (writes or "No instruction has written to it.")


def _explain(debugger: Debugger) -> str:
    explanation = explain(debugger.session)
    return plain(explanation.sentences) if explanation else "The round is over."


def post_mortems(debugger: Debugger) -> str:
    match = debugger.session.match
    return "\n".join(plain(post_mortem(match, death)) for death in debugger.provenance.deaths())


def _post_mortem(debugger: Debugger) -> str:
    hits = plain(first_hits(debugger.session.match, debugger.provenance.tie_hits()))
    return post_mortems(debugger) or f"No warrior has died.\n{hits}".rstrip()


def _rounds(debugger: Debugger) -> str:
    names = debugger.session.match.names
    lines = (
        f"{played.number + 1:6}  {outcome(names, played.survivors)}  {played.changes_text(names)}"
        for played in debugger.session.scoreboard.records()
    )
    return "\n".join(line.rstrip() for line in lines) or "No round has ended."


def _trace(debugger: Debugger, text: str) -> str:
    rows = trace_rows(Snapshot.of(debugger.session), text)[-_TRACE_SHOWN:]
    width = max(map(len, debugger.session.match.names))
    lines = (
        f"{row.step:7}  {row.warrior:{width}}{row.address:8}  {row.instruction:24}{row.source}"
        for row in rows
    )
    return "\n".join(lines) or "No recent instruction matches."


def _score(debugger: Debugger) -> str:
    standings = debugger.session.scoreboard.standings(debugger.session.match.names)
    return "\n".join(
        f"{row.name}: {row.wins} won, {row.losses} lost, {row.ties} tied, score {row.score}"
        for row in standings
    )


def _dump(debugger: Debugger, text: str) -> str:
    format, rest = first_word(text)
    if format.lower() not in (*FORMATS, "trace"):
        raise UsageError(f"the format is one of {', '.join(FORMATS)} or trace")
    (path, rest), snapshot = file_argument(rest), Snapshot.of(debugger.session)
    if format.lower() == "trace":
        data = trace_csv(trace_rows(snapshot, rest))
    else:
        cells = debugger.session.parse_range(rest) if rest else None
        data = dump(snapshot, format_of(path, format.lower()), cells)
    write_export(path, data, debugger.inputs)
    return f"Wrote {path}"


def _save(debugger: Debugger, text: str) -> str:
    path = whole_file_argument(text)
    debugger.save(path)
    return f"Saved {path}"


COMMANDS = (
    Command(
        "list [RANGE]",
        "List cells as Redcode, by default those around the next instruction.",
        _list,
    ),
    Command("queue [W]", "Show processes in running order.", _queue),
    Command("pspace [W]", "Show cell 0 of p-space, and every cell that is not zero.", _pspace),
    Command(
        "why ADDRESS | pspace INDEX [W]",
        "Say who last wrote the cell or p-cell, when, and by which line.",
        _why,
    ),
    Command("history ADDRESS", "List the cell's latest writes.", _history),
    Command("explain", "Say what the next instruction will do.", no_arguments(_explain)),
    Command(
        "postmortem",
        "Say where each dead warrior was first hit and how it died. In a tie, give the first hits.",
        no_arguments(_post_mortem),
    ),
    Command("trace [WORD]...", "List recent instructions that match every word.", _trace),
    Command("score", "Show the results of the rounds played.", no_arguments(_score)),
    Command(
        "rounds",
        "List each round's result, and the p-cells that it changed.",
        no_arguments(_rounds),
    ),
    Command(
        "dump FORMAT FILE [RANGE]",
        "Write cells as text, csv, json, html or png. `dump trace FILE` writes the trace as CSV.",
        _dump,
    ),
    Command("save FILE", "Write the whole battle as a .cwbattle file.", _save),
)
