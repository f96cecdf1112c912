"""A round as one HTML file, which needs no network. Its parts are in `resources/replay`."""

import base64
import hashlib
from html import escape
from string import Template

from cwide.colour import css
from cwide.debug.replay.frames import packed_frames
from cwide.debug.replay.recording import Recording
from cwide.debug.replay.sources import source_rows
from cwide.debug.reports.colours import warrior_colour
from cwide.files import bundled
from cwide.mars.results import Standing
from cwide.redcode.program import Program
from cwide.wording import counted


def page(recording: Recording) -> bytes:
    script = _part("page.js")
    warriors = range(len(recording.match.programs))
    return (
        Template(_part("page.html"))
        .substitute(
            title=escape(recording.title),
            subtitle=escape(recording.subtitle),
            ending=escape(recording.ending),
            warriors="".join(_warrior(recording, warrior) for warrior in warriors),
            frames=packed_frames(recording),
            style=_part("page.css"),
            script=script,
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
        .encode()
    )


def _part(name: str) -> str:
    return (bundled("resources") / "replay" / name).read_text("utf-8")


def _warrior(recording: Recording, warrior: int) -> str:
    match = recording.match
    program, source = match.programs[warrior], match.sources[warrior]
    author = "" if program.author == Program.author else f"by {program.author}, "
    return Template(_part("warrior.html")).substitute(
        colour=css(warrior_colour(warrior)),
        name=escape(match.names[warrior]),
        credit=escape(author + source.file_name),
        score_before=_score(recording.first.standings[warrior]),
        score_after=_score(recording.last.standings[warrior]),
        source=source_rows(source, match.rules.dialect),
    )


def _score(standing: Standing) -> str:
    return (
        f"<b>{counted(standing.score, 'point')}</b> "
        f"{standing.wins:,} won, {standing.losses:,} lost, {standing.ties:,} tied"
    )
