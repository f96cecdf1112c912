"""The historic machines do what their manuals say of the examples."""

import json

import pytest

from cwide import Battle, assemble, fight
from tests.support import ROOT

WARRIORS = ROOT / "warriors"
TOO_LONG = "KILLER1.1.red"


def example(name):
    return assemble((WARRIORS / f"{name}.red").read_text())


def test_dwarf_against_dwarf_wins_30_loses_30_and_draws_40_percent():
    dwarf = example("dewdney/dwarf")
    result = fight([dwarf, dwarf], "dewdney", all_positions=True)
    first = result.warriors[0]
    shares = [count / result.rounds for count in (first.wins, first.losses, first.ties)]
    assert shares == pytest.approx([0.3, 0.3, 0.4], abs=0.005)


@pytest.mark.parametrize("machine", ["dewdney", "bjorke", "cw30"])
def test_the_dwarf_zeroes_every_fifth_cell_from_the_one_after_it(machine):
    battle = Battle([example(f"{machine}/dwarf")], machine, at=[0])
    battle.step(3 * 10)
    assert [at for at in range(4, 200) if battle.owner(at) == 0] == list(range(4, 54, 5))
    assert battle.cell(4) == battle.cell(5)


def test_the_imp_pit_swallows_half_the_imps_that_reach_it():
    pair = [example("cw30/imp-pit"), example("cw30/imp")]
    survivors = []
    for distance in range(10, 110):
        battle = Battle(pair, "cw30", at=[2000, 2000 - distance])
        battle.step(2 * (distance + 10))
        survivors.append(battle.survivors)
    assert survivors.count((0,)) == survivors.count((0, 1)) == 50


def test_the_backwards_imp_runs_backwards_round_the_core():
    battle = Battle([example("cw30/backwards-imp")], "cw30", at=[10])
    path = []
    for _ in range(20):
        battle.step()
        path += battle.queue(0)
    assert path == [(10 - n) % 4000 for n in range(20)]


def test_the_imp_gun_fills_the_table_and_is_killed_for_trying_once_more():
    battle = Battle([example("cw30/imp-gun")], "cw30", at=[0])
    counts = []
    for _ in range(200):
        battle.step()
        counts.append(len(battle.queue(0)))
    assert (max(counts), counts[-1]) == (36, 35)
    assert {battle.text(at - 1) for at in battle.queue(0)} == {"MOV 0, 1"}


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("imp", "1 0/1 1 0 1 1"),
        ("dwarf", "4 1/0 -1/2 0 5 1 -1/1 0 0 2 -2/4 1 -2"),
        ("backwards-imp", "2 1/1 1 0 1 -1/14 0 -1"),
        ("imp-gun", "2 0/10 1 0/1 1 0 1 1"),
        ("imp-pit", "2 0/1 0 0 1 -1/4 1 -1"),
    ],
)
def test_the_cw30_examples_are_the_manuals_object_files(name, numbers):
    printed, ours = assemble(numbers.replace("/", "\n"), "cw30"), example(f"cw30/{name}")
    assert (ours.start, ours.instructions) == (printed.start, printed.instructions)


def fight_the_dwarf(cwide, entry, *options):
    dwarf = WARRIORS / "icws86/dwarf.red"
    return cwide("fight", entry, dwarf, "--rules", "icws86", "--rounds", 10, "--json", *options)


def test_the_1986_entries_assemble_and_fight(cwide, shared):
    entries = sorted((shared / "corpus/warriors/icws86").glob("*.red"))
    assert len(entries) == 26
    for entry in entries:
        ran = fight_the_dwarf(cwide, entry, *(["--length", 500] if entry.name == TOO_LONG else []))
        assert ran.status == 0, ran.stderr
        standing = json.loads(ran.stdout)["warriors"][0]
        assert standing["wins"] + standing["losses"] + standing["ties"] == 10


def test_one_1986_entry_is_past_the_length_limit(cwide, shared):
    ran = fight_the_dwarf(cwide, shared / "corpus/warriors/icws86" / TOO_LONG)
    assert ran.status == 3
    assert "498 instructions are too many: the limit is 300" in ran.stderr
