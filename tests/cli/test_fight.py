import json

import pytest

pytestmark = pytest.mark.usefixtures("stocked")


@pytest.fixture
def results(cwide):
    return lambda line: json.loads(cwide("fight", "--json", *line.split()).stdout)


def test_json_has_the_promised_shape_in_the_order_named(results):
    assert results("dud.red imp.red --rounds 4") == {
        "rounds": 4,
        "warriors": [
            {"name": "Dud", "wins": 0, "losses": 4, "ties": 0, "score": 0},
            {"name": "Imp", "wins": 4, "losses": 0, "ties": 0, "score": 12},
        ],
    }


def test_the_table_names_the_rules_and_calls_a_nameless_warrior_by_its_file(cwide):
    lines = cwide("fight", "imp.red", "sizes.red", "--rounds", "2").stdout.splitlines()
    assert [line.split() for line in lines] == [
        ["2", "rounds", "of", "94", "wins", "losses", "ties", "score"],
        ["Imp", "2", "0", "0", "6"],
        ["sizes.red", "0", "2", "0", "0"],
    ]


def test_fixed_plays_the_series_of_pmars(cwide, results):
    dwarf, _ = results("dwarf.red imp.red --rounds 40 --fixed 777")["warriors"]
    koth = cwide("pmars", "-bkF", "777", "-r", "40", "dwarf.red", "imp.red").stdout
    assert koth.split()[:2] == [str(dwarf["wins"]), str(dwarf["ties"])]
    assert 0 < dwarf["wins"] < 40


def test_a_match_repeats_unless_its_seed_changes(results):
    line = "dwarf.red dwarf.red --rules tiny --rounds 300"
    assert results(line) == results(line)
    seeded = [results(f"{line} --seed {seed}") for seed in (1, 1, 2)]
    assert seeded[0] == seeded[1] != seeded[2]


def test_jobs_change_nothing(results):
    line = "dwarf.red imp.red dwarf.red --rules tiny --rounds 201 --jobs"
    assert results(f"{line} 1") == results(f"{line} 2") == results(f"{line} 7")


def test_all_positions_are_fair_to_twins(results):
    found = results("nano.red nano.red --all-positions")
    first, second = found["warriors"]
    assert found["rounds"] == 2 * (80 - 2 * 5 + 1)
    assert first == second and first["wins"]


def test_with_addresses_the_first_named_moves_first_in_every_round(results):
    first, second = results("dud.red dud.red --at 4000,0 --rounds 4")["warriors"]
    assert (first["wins"], second["wins"]) == (0, 4)


def test_the_write_limit_keeps_a_bomber_from_reaching(results):
    line = "dwarf.red duck.red --at 0,4003"
    assert results(line)["warriors"][0]["wins"] == 1
    assert results(f"{line} --write-limit 400")["warriors"][0]["ties"] == 1


def test_a_warrior_for_another_machine_is_warned_of_unless_the_rules_are_named(cwide, stocked):
    (stocked / "old.red").write_text(";redcode-cw30\n;assert 1\n MOV 0, 1\n")
    assert (
        "old.red is for cw30, but plays by the 94 rules"
        in cwide("fight", "imp.red", "old.red").stderr
    )
    assert "cw30" not in cwide("fight", "imp.red", "old.red", "--rules", "94").stderr
