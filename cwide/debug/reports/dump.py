"""A range of the core, at one moment, as a file."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from cwide.colour import css
from cwide.debug.names import CellRange
from cwide.debug.reports.colours import SCHEMES, warrior_colour
from cwide.debug.snapshot import Snapshot, running_order
from cwide.errors import CwideError
from cwide.mars.machine import Feature
from cwide.mars.rules import noted_overrides
from cwide.redcode.language.lexer import RedcodeLexer
from cwide.spreadsheet import csv_text, inert


@dataclass(frozen=True)
class _Dump:
    snapshot: Snapshot
    addresses: list[int]
    scheme: str = "owner"

    @property
    def title(self) -> str:
        snapshot, rules = self.snapshot, self.snapshot.match.rules
        names = " against ".join(snapshot.match.names)
        return (
            f"{names}, rules {rules.name}{noted_overrides(rules)}, "
            f"round {snapshot.round + 1}, step {snapshot.step}"
        )

    def cells(self) -> list[dict[str, Any]]:
        snapshot, features = self.snapshot, self.snapshot.machine.features
        words = snapshot.cells[self.addresses].tolist()
        texts = {word: snapshot.machine.text(word) for word in set(words)}
        owners = snapshot.stamps["owner"][self.addresses].tolist()
        columns = {
            "address": self.addresses,
            "text": [texts[word] for word in words],
            "owner": [None if owner < 0 else owner for owner in owners],
        }
        if Feature.WORD_VALUES in features:
            columns["value"] = words
        if Feature.PROTECTION in features:
            columns["protected"] = snapshot.stamps["protected"][self.addresses].tolist()
        return [dict(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)]

    def name(self, owner: int | None) -> str:
        return "" if owner is None else self.snapshot.match.names[owner]

    def processes(self) -> dict[int, str]:
        snapshot = self.snapshot
        busy = {address for queue in snapshot.queues for address in queue.addresses.tolist()}
        return {
            address: " ".join(
                f"{self.name(warrior)} {running_order(places)}"
                for warrior, places in snapshot.waiting_at(address)
            )
            for address in busy.intersection(self.addresses)
        }


def listing(snapshot: Snapshot, addresses: list[int]) -> str:
    """List the cells alone, a line for each."""
    request = _Dump(snapshot, addresses)
    processes, digits = request.processes(), len(str(snapshot.size - 1))
    label_width = max(map(len, snapshot.match.labels.values()), default=0)
    name_width = max(map(len, snapshot.match.names))
    lines = []
    for cell in request.cells():
        address = cell["address"]
        columns = [f"{address:0{digits}}", f"{snapshot.label(address):{label_width}}"]
        columns += [f"{cell['text']:22}", *([f"{cell['value']:11}"] if "value" in cell else [])]
        columns += [f"{request.name(cell['owner']):{name_width}}"]
        columns += ["protected"] if cell.get("protected") else []
        columns += [f"<- {processes[address]}"] if address in processes else []
        lines.append("  ".join(columns).rstrip())
    return "\n".join(lines)


def _text(request: _Dump) -> bytes:
    return f"; {request.title}\n{listing(request.snapshot, request.addresses)}\n".encode()


def _csv(request: _Dump) -> bytes:
    processes = request.processes()
    rows = [
        cell
        | {
            "owner_name": inert(request.name(cell["owner"])),
            "label": request.snapshot.label(cell["address"]),
            "processes": inert(processes.get(cell["address"], "")),
        }
        for cell in request.cells()
    ]
    return csv_text(rows[0].keys(), (row.values() for row in rows), "\r\n").encode()


def _json(request: _Dump) -> bytes:
    snapshot = request.snapshot
    warriors = [
        {"name": program.name, "alive": bool(len(queue.ids)), "queue": queue.addresses.tolist()}
        for program, queue in zip(snapshot.match.programs, snapshot.queues, strict=True)
    ]
    whole = {"step": snapshot.step, "cells": request.cells(), "warriors": warriors}
    return (json.dumps(whole) + "\n").encode()


def _html(request: _Dump) -> bytes:
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter

    snapshot, cells, processes = request.snapshot, request.cells(), request.processes()
    lexer = RedcodeLexer(dialect=snapshot.match.rules.dialect)
    formatter = HtmlFormatter(nowrap=True, style="friendly")
    code = {text: highlight(text, lexer, formatter).strip() for text in {c["text"] for c in cells}}
    extras = [name for name in ("value", "protected") if name in cells[0]]
    headings = ["address", "label", "instruction", *extras, "owner", "processes"]
    rows = []
    for cell in cells:
        address, owner = cell["address"], cell["owner"]
        columns = [address, escape(snapshot.label(address)), code[cell["text"]]]
        columns += [cell[name] or ("" if name == "protected" else 0) for name in extras]
        columns += [escape(request.name(owner)), escape(processes.get(address, ""))]
        style = "" if owner is None else f' class="warrior{owner}"'
        rows.append(f"<tr{style}>{''.join(f'<td>{column}</td>' for column in columns)}</tr>")
    styles = [
        "body { font-family: sans-serif } table { border-collapse: collapse }",
        "th { text-align: left } td, th { font-family: monospace; padding: 0 1em }",
        *(
            f".warrior{warrior} {{ background: {css(warrior_colour(warrior))}40 }}"
            for warrior in range(len(snapshot.queues))
        ),
        *formatter.get_token_style_defs("td"),  # type: ignore[no-untyped-call]
    ]
    page = [
        '<!doctype html>\n<html lang="en">\n<meta charset="utf-8">',
        f"<title>{escape(request.title)}</title>",
        *("<style>", *styles, "</style>"),
        f"<h1>{escape(request.title)}</h1>",
        f"<table>\n<tr>{''.join(f'<th>{heading}</th>' for heading in headings)}</tr>",
        *rows,
        "</table>\n</html>\n",
    ]
    return "\n".join(page).encode()


def _png(request: _Dump) -> bytes:
    from cwide.debug.reports.picture import picture

    colours = SCHEMES[request.scheme].paint(request.snapshot)
    return picture(request.snapshot, colours, request.addresses, request.title)


FORMATS: dict[str, Callable[[_Dump], bytes]] = {
    "text": _text,
    "csv": _csv,
    "json": _json,
    "html": _html,
    "png": _png,
}


_SUFFIXES = {".txt": "text", ".htm": "html"} | {f".{name}": name for name in FORMATS}


def format_of(path: Path | None, chosen: str | None = None) -> str:
    """Return the format that was chosen, or else the one that the file's suffix stands for."""
    suffix = path.suffix.lower() if path else ""
    if suffix == ".gif":
        raise CwideError("a dump cannot be a GIF: `cwide replay` writes those")
    if not chosen and suffix and suffix not in _SUFFIXES:
        raise CwideError(
            f"there is no format for '{suffix}': end the name in .txt, .csv, .json, .html or .png, "
            "or choose with --format"
        )
    return chosen or _SUFFIXES.get(suffix, "text")


def dump(
    snapshot: Snapshot, format: str, cells: CellRange | None = None, scheme: str = "owner"
) -> bytes:
    addresses = (cells or CellRange(0, snapshot.size - 1)).addresses(snapshot.size)
    return FORMATS[format](_Dump(snapshot, addresses.tolist(), scheme))
