import json

import pytest

from tests.anatomy import warriors
from tests.debug.battles import Console


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "w.red"
    text = warriors.quickscan(aims={2100: 2400}, then=warriors.stone())
    path.write_text(f";name <b>Mine</b>\n;assert 1\n{text}; <script>\n")
    return path


def test_the_text_has_the_description_the_parts_and_the_warnings(cwide, file):
    ran = cwide("anatomy", file)
    assert (ran.status, ran.stderr) == (0, "")
    lines = ran.stdout.splitlines()
    assert lines[0] == "<b>Mine</b>: quickscan, stone"
    assert lines[1].startswith(
        "A quickscan of 6 cells in 6 steps. Then a stone with step size 3044"
    )
    assert any(line.split()[:4] == ["stone", "25-28", "step", "8"] for line in lines)
    assert lines[-2].startswith(f"{file}:6: warning: When this line finds something in cell 2100")
    assert lines[-1].endswith('--at 0 -x "set 2100 dat.f #1, #1" -x "goto 4"')


def test_the_json_has_the_promised_fields(cwide, file, tmp_path):
    ran = cwide("anatomy", file, "--json", "-o", tmp_path / "w.json")
    assert (tmp_path / "w.json").read_text() == ran.stdout
    (warrior,) = json.loads(ran.stdout)["warriors"]
    assert (warrior["file"], warrior["dies"]) == (str(file), None)
    assert warrior["strategies"] == ["quickscan", "stone"]
    assert warrior["lines"][0] == {"offset": 0, "line": 4, "runs": 1}
    assert warrior["probes"][2] == {"cell": 2100, "offset": 2, "miss": 35, "step": 3}
    stone = warrior["parts"][1]
    assert [stone[key] for key in ("kind", "boot", "step_size", "speed")] == [
        "stone",
        None,
        3044,
        0.33,
    ]
    assert len(stone["shares"]) == len(warrior["spans"]) - 1
    assert warrior["warnings"][0]["at"] == {"step": 4, "planted": 2100, "pspace": []}


def test_the_page_stands_alone_and_keeps_text_as_text(cwide, file, tmp_path):
    assert cwide("anatomy", file, "-o", tmp_path / "w.html").status == 0
    page = (tmp_path / "w.html").read_text()
    assert 'href="data:image/png;base64,' in page
    assert "&lt;b&gt;Mine" in page
    assert not any(text in page for text in ("<b>", "<script>", "http"))


def test_each_file_is_examined_under_its_own_hill(cwide, file, tmp_path):
    nano = tmp_path / "nano.red"
    nano.write_text(";redcode-nano\nmov 0, 1")
    found = json.loads(cwide("anatomy", file, nano, "--json").stdout)["warriors"]
    assert [warrior["rules"] for warrior in found] == ["94", "nano"]


def test_the_strategies_can_be_asked_for_alone(cwide, file):
    assert cwide("anatomy", "--strategies", file).stdout == f"{file}: quickscan, stone\n"
    (warrior,) = json.loads(cwide("anatomy", "--strategies", "--json", file).stdout)["warriors"]
    assert warrior["strategies"] == ["quickscan", "stone"]
    assert cwide("anatomy", "--strategies", file, "-o", file.with_suffix(".json")).status == 2


def test_several_warriors_give_what_each_gives_alone(cwide, file, tmp_path):
    alone = json.loads(cwide("anatomy", file, "--json").stdout)["warriors"]
    assert json.loads(cwide("anatomy", file, file, "--json").stdout)["warriors"] == alone * 2
    assert cwide("anatomy", file, file, "-o", tmp_path / "both.html").status == 0
    assert (tmp_path / "both.html").read_text().count("<image") == 2


def test_an_included_line_is_named_by_its_file(cwide, tmp_path):
    (tmp_path / "stone.inc").write_text(warriors.stone(1333))
    (tmp_path / "w.red").write_text(';assert 1\n;include "stone.inc"\n')
    told = cwide("anatomy", tmp_path / "w.red").stdout
    assert "stone.inc:2: warning: Alone, the warrior dies at step 20" in told
    assert "overwrote line 2 in stone.inc of the stone" in told


def test_bad_requests_are_refused_and_nothing_is_lost(cwide, file, tmp_path):
    before = file.read_text()
    assert "would be lost" in cwide("anatomy", file, "-o", file).stderr
    assert file.read_text() == before
    assert "must end in .json or .html" in cwide("anatomy", file, "-o", tmp_path / "w.csv").stderr
    assert cwide("anatomy", tmp_path / "absent.red").status == 1
    file.write_text("mov 0, 1")
    ran = cwide("anatomy", file, "--rules", "icws86")
    assert (ran.status, "needs the '88 or '94 rules" in ran.stderr) == (2, True)
    file.write_text("jmp nowhere")
    assert cwide("anatomy", file).status == 3


def test_selfhit_passes_over_a_quickscan_that_has_finished():
    """The stone's fifth bomb falls on a test of the quickscan, and none on its own loop."""
    stone = warriors.stone(4).replace("#0, #0", "#0, #-40")
    assert "never hits" in Console(warriors.quickscan(then=stone), "jmp 0")("selfhit")


def test_selfhit_says_what_the_part_becomes():
    stone = "loop add #2379, 1\nmov stun, last-2379*900\nlast jmp loop\n"
    text = stone + "mov 3, >3\njmp -1\nstun spl #0\ndat 0, 10"
    told = Console(text, "jmp 0")("selfhit")
    assert "with its instruction 2,699" in told
    assert "overwrites line 3 of the stone, which becomes a clear." in told
