import json
import re

import pytest

from cwide.arena.lineup import default_opponents
from tests.support import ROOT

FOLDER = default_opponents("94nop")
FILES = sorted(FOLDER.rglob("*.red"))


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.stem)
def test_an_opponent_is_what_its_command_makes(cwide, file, tmp_path):
    """If a part has changed, run the command with `-o`, and measure the manual's figures again."""
    [command] = re.findall(r"^; Made by: cwide (.*)", file.read_text(), re.M)
    assert cwide(*command.split(), "-o", tmp_path / "again.red").status == 0
    assert (tmp_path / "again.red").read_text() == file.read_text()


def test_a_benchmark_plays_them_and_the_first_hill_does_not(cwide, tmp_path):
    ran = cwide("bench", ROOT / "warriors" / "duck.red", "--rounds", 1, "--json")
    played = [opponent["file"] for opponent in json.loads(ran.stdout)["opponents"]]
    assert sorted(played) == sorted(file.relative_to(FOLDER).as_posix() for file in FILES)
    cwide("hill", "new", tmp_path / "own", "--rules", "94nop", "--sparring", "--rounds", 1)
    members = json.loads(cwide("hill", "show", tmp_path / "own", "--json").stdout)["members"]
    assert "One Shot" in {member["name"] for member in members}
    assert len(members) == len(list((ROOT / "warriors" / "94nop").rglob("*.red")))
