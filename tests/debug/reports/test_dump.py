import csv
import io
import json

import pytest
from PIL import Image

from cwide.debug.names import CellRange
from cwide.debug.reports.colours import SCHEMES
from cwide.debug.reports.dump import FORMATS, dump
from cwide.debug.snapshot import Snapshot
from tests.debug.battles import DWARF, MACHINES, SITTER, Console, random_session


def snapshot_at(step, *texts):
    console = Console(*texts)
    console(f"goto {step}")
    return Snapshot.of(console.session)


def test_a_range_wraps_and_has_every_cell():
    whole = json.loads(dump(snapshot_at(3, DWARF, SITTER), "json", CellRange(7999, 7)))
    assert [cell["address"] for cell in whole["cells"]] == [7999, *range(8)]
    assert whole["cells"][-1] == {"address": 7, "text": "DAT.F #0, #4", "owner": 0}
    assert whole["warriors"][1] == {"name": "Sitter", "alive": True, "queue": [403]}


def test_names_stay_text():
    names = DWARF.replace("Dwarf", "<b>x</b>"), SITTER.replace("Sitter", "=1+1")
    snapshot = snapshot_at(0, *names)
    page = dump(snapshot, "html").decode()
    assert "&lt;b&gt;x&lt;/b&gt;" in page
    assert "<b>" not in page
    rows = list(csv.reader(io.StringIO(dump(snapshot, "csv").decode())))
    assert "'=1+1" in rows[404]
    assert not any(field.startswith("=") for row in rows for field in row)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_picture_has_the_colours_of_its_scheme(scheme):
    snapshot = snapshot_at(300, DWARF, SITTER)
    picture = Image.open(io.BytesIO(dump(snapshot, "png", None, scheme)))
    colours = SCHEMES[scheme].paint(snapshot)
    assert {colours.colour(at) for at in range(500)} <= {c for _, c in picture.getcolors(9999)}
    assert colours.legend


@pytest.mark.parametrize("machine", MACHINES)
def test_every_machine_dumps_in_every_format(machine):
    session = random_session(machine, 2)
    session.go_to(100)
    snapshot = Snapshot.of(session)
    files = {format: dump(snapshot, format, CellRange(0, 20)) for format in FORMATS}
    assert files["png"].startswith(b"\x89PNG")
    for format in ("text", "csv", "json"):
        assert snapshot.text(0).encode() in files[format]
    assert files["html"].count(b"<tr") == 22
