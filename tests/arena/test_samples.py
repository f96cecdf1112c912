"""What the workshop stored in each version still opens, and its exports keep their keys."""

import json
import shutil

import pytest

from cwide.arena.formats.history import BENCHMARKED_VERSION
from cwide.arena.formats.settings import StoredRules
from cwide.mars.rules import Rules
from tests.arena.warriors import CLEAR, stone, write
from tests.support import ROOT, holds

SAMPLES = ROOT / "tests" / "samples"
BOTH_VERSIONS = pytest.mark.parametrize("version", [1, 2])
MINE = stone(400, ";tune 4..796 by 4", "Mine")


@pytest.fixture
def mine(tmp_path):
    return write(tmp_path, {"mine.red": MINE}) / "mine.red"


def sample(name):
    return json.loads((SAMPLES / f"{name}-1.json").read_text())


def answer(cwide, *arguments):
    ran = cwide(*arguments, "--json")
    assert ran.status == 0, ran.stderr
    return json.loads(ran.stdout)


@BOTH_VERSIONS
def test_a_hill_is_shown_and_challenged(cwide, tmp_path, version):
    folder = write(tmp_path / "own", {"hill.json": (SAMPLES / f"hill-{version}.json").read_text()})
    assert holds(answer(cwide, "hill", "show", folder), sample("hill-table"))
    challenger = write(tmp_path, {"clear.red": CLEAR}) / "clear.red"
    assert answer(cwide, "hill", "challenge", folder, challenger)["challenges"] == 5


@BOTH_VERSIONS
def test_a_tuning_search_goes_on(cwide, hill, mine, tmp_path, version):
    state = shutil.copy(SAMPLES / f"tuning-search-{version}.json", tmp_path)
    tune = "tune", mine, "--against", hill, "--rounds", 10, "--state", state, "--candidates"
    assert answer(cwide, *tune, 6).items() >= sample("tuning").items()
    assert answer(cwide, *tune, 9)["candidates"] == 9


@BOTH_VERSIONS
def test_an_evolution_goes_on(cwide, hill, tmp_path, version):
    state = shutil.copy(SAMPLES / f"evolution-{version}.json", tmp_path)
    evolve = "evolve", "--against", hill, "--rules", "tiny", "-o", tmp_path / "best.red"
    assert answer(cwide, *evolve, "--state", state, "--candidates", 250) == sample("champions")
    assert answer(cwide, *evolve, "--state", state, "--candidates", 300)["candidates"] == 300


def test_a_benchmarked_version_has_its_source_and_score():
    version = BENCHMARKED_VERSION.read(SAMPLES / "benchmarked-version-1.json")
    assert (version.text, version.score) == (MINE, 32)


def test_an_autopsy_and_a_step_table_are_exported_as_before(cwide, hill, mine):
    autopsy = answer(cwide, "autopsy", mine, "--against", hill / "stone", "--rounds", 3)
    assert autopsy.keys() >= sample("autopsy").keys()
    assert holds(autopsy["opponents"], sample("autopsy")["opponents"])
    assert answer(cwide, "steps", "--mod", 4, "--best", 2, "--find", 10) == sample("steps")


def test_every_rule_is_in_the_stored_schema():
    """A new field of `Rules` needs a migration, or files and keys would silently leave it out."""
    assert StoredRules.__struct_fields__ == tuple(vars(Rules()))
