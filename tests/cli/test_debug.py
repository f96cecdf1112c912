import pytest

from tests.debug.battles import DWARF, SITTER


@pytest.fixture
def battle(tmp_path):
    (tmp_path / "dwarf.red").write_text(DWARF)
    (tmp_path / "sitter.red").write_text(SITTER)
    return "debug", tmp_path / "dwarf.red", tmp_path / "sitter.red", "--at", "0,403"


def test_commands_run_and_a_saved_battle_goes_on(cwide, battle, tmp_path):
    saved = tmp_path / "a battle.cwbattle"
    assert cwide(*battle, "-x", "watch sit", "-x", "run", "-x", f"save {saved}").status == 0
    ran = cwide("debug", saved, "-x", "why 403", "-x", "back 597")
    assert "by Dwarf at step 597" in ran.stdout
    assert "Round 1 is ready" in ran.stdout


def test_typed_commands_go_on_after_a_mistake(cwide, battle):
    ran = cwide(*battle, stdin="stpe\nstep 3\nquit\nstep\n")
    assert "did you mean 'step'" in ran.stderr
    assert "step 3" in ran.stdout
    assert "step 4" not in ran.stdout


def test_a_bad_command_or_file_fails_with_the_cause(cwide, battle, tmp_path):
    assert cwide(*battle, "-x", "stpe").status == 2
    (tmp_path / "b.cwbattle").write_text("{")
    ran = cwide("debug", tmp_path / "b.cwbattle")
    assert (ran.status, "damaged" in ran.stderr) == (1, True)


@pytest.mark.parametrize("word", ["quit", "exit"])
def test_quit_in_a_script_ends_it_and_leaves(cwide, battle, tmp_path, word):
    (script := tmp_path / "script.txt").write_text(f"print 11\nrepeat 2 {word}\nprint 22\n")
    ran = cwide(*battle, "-x", f"source {script}", "-x", "print 33")
    assert (ran.status, ran.stdout) == (0, "11\n")
    assert cwide(*battle, stdin=f"source {script}\nprint 33\n").stdout.endswith("leave.\n11\n")
