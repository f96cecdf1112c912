"""The library of parts. Each is a file of Redcode, in the form that `docs/building.md` gives."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from cwide.errors import CwideError
from cwide.files import bundled

QUICKSCAN, BOOT, DECOY = HELPING_KINDS = ("quickscan", "boot", "decoy")
"""Parts of these kinds help the others. A part of any other kind fights."""

NAME = re.compile(r"(?<![\w.])[a-z_]\w*", re.I)
_FIELDS = "kind|usual|summary|prefix|processes|starts|distance|needs|beside|room"
_HEADER = re.compile(rf";({_FIELDS})\b(.*)")
_SECTION = re.compile(r";(setup|body|data)\s*")

Lines = tuple[str, ...]


@dataclass(frozen=True)
class LibraryPart:
    name: str
    kind: str
    summary: str
    is_usual: bool
    """Whether the name of its kind stands for this part."""
    prefix: str
    """The prefix of each of the part's labels, so that two parts may use the same ones."""
    processes: int
    """The fewest processes that must enter the part together."""
    starts: int
    """How often it is started beside other parts, to get a larger share of the steps."""
    distance: int
    """The distance that a boot moves the part, unless that is tuned."""
    room: int
    """The number of empty cells that the part needs before its body."""
    needs: tuple[str, ...]
    """The kinds of part that this one brings with it."""
    beside: tuple[str, ...]
    """The kinds of fighting part that this one can share a warrior with."""
    constants: Lines
    setup: Lines
    """One process runs these lines once, where the warrior was loaded."""
    body: Lines
    data: Lines
    """A boot's cells that never run, such as its pointers."""

    @property
    def fights(self) -> bool:
        return self.kind not in HELPING_KINDS


def parse_part(name: str, text: str) -> LibraryPart:
    header = {"prefix": name, "processes": "1", "starts": "1", "distance": "4000", "room": "0"}
    sections: dict[str, list[str]] = {"constants": [], "setup": [], "body": [], "data": []}
    section = sections["constants"]
    for line in text.splitlines():
        if field := _HEADER.fullmatch(line):
            header[field[1]] = field[2].strip()
        elif opening := _SECTION.fullmatch(line):
            section = sections[opening[1]]
        else:
            section.append(line.rstrip())

    def required(field: str) -> str:
        if not header.get(field):
            raise CwideError(f"the part {name} has no ;{field} line")
        return header[field]

    def number(field: str, least: int) -> int:
        if not header[field].isdecimal() or int(header[field]) < least:
            raise CwideError(f"the ;{field} of the part {name} must be a number from {least} up")
        return int(header[field])

    part = LibraryPart(
        name=name,
        kind=required("kind"),
        summary=required("summary"),
        is_usual="usual" in header,
        prefix=required("prefix"),
        processes=number("processes", 1),
        starts=number("starts", 1),
        distance=number("distance", 1),
        room=number("room", 0),
        needs=tuple(header.get("needs", "").split()),
        beside=tuple(header.get("beside", "").split()),
        constants=_trimmed(sections["constants"]),
        setup=_trimmed(sections["setup"]),
        body=_trimmed(sections["body"]),
        data=_trimmed(sections["data"]),
    )
    if part.fights and not {"first", "last"} <= set(labels_in(part.body)):
        raise CwideError(f"the body of the part {name} needs the labels first and last")
    return part


def labels_in(lines: Iterable[str]) -> list[str]:
    """Return the labels. In a part, a label begins in the first column and nothing else does."""
    return [label[0] for line in lines if (label := NAME.match(line))]


def _trimmed(lines: Sequence[str]) -> Lines:
    return tuple("\n".join(lines).strip("\n").splitlines())


def read_parts(folder: Path) -> tuple[LibraryPart, ...]:
    """Return the parts in a folder, the helping ones first, and each kind's usual part first."""
    parts = [parse_part(path.stem, path.read_text("utf-8")) for path in folder.glob("*.inc")]
    return tuple(sorted(parts, key=lambda part: (*_place_of(part), not part.is_usual, part.name)))


def _place_of(part: LibraryPart) -> tuple[int, str]:
    return (len(HELPING_KINDS) if part.fights else HELPING_KINDS.index(part.kind), part.kind)


@cache
def library() -> tuple[LibraryPart, ...]:
    return read_parts(bundled("resources") / "parts")


def find_part(word: str, parts: Sequence[LibraryPart]) -> LibraryPart:
    """Return the part of this name, or the usual part of this kind."""
    plain = word.lower().replace("-", "")
    named = [part for part in parts if part.name.replace("-", "") == plain]
    of_kind = [part for part in parts if part.kind == plain]
    if not named and not of_kind:
        names = ", ".join(part.name for part in parts)
        kinds = ", ".join(dict.fromkeys(part.kind for part in parts))
        raise CwideError(
            f"no part is called {word[:40]!r}; the parts are {names}, and the kinds are {kinds}"
        )
    return (named or of_kind)[0]
