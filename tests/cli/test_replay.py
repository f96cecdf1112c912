import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

from tests.debug.battles import DWARF, SITTER
from tests.debug.replay.pages import played, recorded
from tests.support import ROOT


@pytest.fixture
def pair(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "dwarf.red").write_text(DWARF)
    (tmp_path / "sitter.red").write_text(SITTER)
    return "dwarf.red", "sitter.red"


def test_a_replay_takes_the_options_of_a_dump_and_ends_on_it(cwide, pair, tmp_path):
    options = "--round", 3, "--rounds", 9, "--fixed", 1000, "--steps", 40, "--range", "7990:bomb+30"
    assert cwide("replay", *pair, *options, "-o", "round.html").status == 0
    dump = json.loads(cwide("dump", *pair, *options, "--format", "json").stdout)
    round = recorded(tmp_path / "round.html")
    *_, (frame, layers) = played(round)
    assert (frame["step"], round["first_address"]) == (40, 7990)
    texts = [round["texts"][index] for index in layers["text"]]
    assert texts == [cell["text"] for cell in dump["cells"]]
    assert "The round goes on" in (tmp_path / "round.html").read_text("utf-8")


@pytest.mark.parametrize("options", [("round.GIF",), ("round.data", "--format", "gif")])
def test_a_gif_is_chosen_by_the_suffix_or_the_format(cwide, pair, options):
    assert cwide("replay", *pair, "--steps", 2, "-o", *options).status == 0
    with Image.open(options[0]) as image:
        assert (image.format, image.n_frames) == ("GIF", 3)


def test_a_saved_battle_is_replayed_from_the_start_of_its_round(cwide, tmp_path):
    battle, path = ROOT / "tests/samples/battle-2.cwbattle", tmp_path / "round.html"
    assert cwide("replay", battle, "--steps", 5, "-o", path).status == 0
    assert [frame["step"] for frame in recorded(path)["frames"]] == [0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize(
    ("output", "status", "says"),
    [
        ("dwarf.red", 2, "would be lost"),
        ("round.mp4", 2, "end its name in .html or .gif"),
        ("missing/round.html", 1, "its folder does not exist"),
    ],
)
def test_a_bad_output_is_refused_and_nothing_is_written(
    cwide, pair, tmp_path, output, status, says
):
    ran = cwide("replay", *pair, "-o", output)
    assert (ran.status, says in ran.stderr) == (status, True)
    assert sorted(path.read_text() for path in tmp_path.iterdir()) == [DWARF, SITTER]


def test_a_replay_replaces_no_input_whatever_its_name(cwide, tmp_path):
    battle = shutil.copy(ROOT / "tests/samples/battle-2.cwbattle", tmp_path)
    warrior = tmp_path / "dwarf"
    warrior.write_text(DWARF)
    for file in (Path(battle), warrior):
        before = file.read_bytes()
        assert "would be lost" in cwide("replay", file, "--format", "gif", "-o", file).stderr
        assert file.read_bytes() == before
