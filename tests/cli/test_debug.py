import pytest

from tests.debug.battles import DWARF, SITTER
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "samples"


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


@pytest.mark.parametrize("command", ["save", "dump text", "dump trace", "log"])
@pytest.mark.parametrize("victim", ["mine", "hard link", "symbolic link", "other.red", "script"])
def test_no_command_writes_over_a_source_or_a_script(cwide, tmp_path, monkeypatch, command, victim):
    monkeypatch.chdir(tmp_path)
    texts = {"mine": DWARF, "other.red": SITTER, "script": f'{command} "./{victim}"\n'}
    for name, text in texts.items():
        (tmp_path / name).write_text(text)
    (tmp_path / "hard link").hardlink_to("mine")
    if victim == "symbolic link":
        try:
            (tmp_path / victim).symlink_to("mine")
        except OSError:
            pytest.skip("this user may not make symbolic links")
    ran = cwide("debug", tmp_path / "mine", "-x", "source script")
    assert (ran.status, "would be lost" in ran.stderr) == (2, True)
    assert {name: (tmp_path / name).read_text() for name in texts} == texts


@pytest.mark.parametrize("sample", ["hill-2.json", "tuning-search-2.json", "battle-3.cwbattle"])
@pytest.mark.parametrize(
    "command",
    ["dump --format json -o {}", "replay --steps 1 --format html -o {}", "dump text {}", "log {}"],
)
def test_no_export_writes_over_stored_work(cwide, battle, tmp_path, command, sample):
    (victim := tmp_path / "kept").write_bytes(before := (SAMPLES / sample).read_bytes())
    if "-o" in command:
        ran = cwide(*command.split()[:-1], victim, *battle[1:])
    else:
        ran = cwide(*battle, "-x", command.format(victim))
    assert (ran.status, victim.read_bytes()) == (2, before)
    assert "holds a hill, a search or a battle" in ran.stderr


@pytest.mark.parametrize(
    "data",
    [b"\xef\xbb\xbf;redcode", b"Hi,\r\n;name A", ";name A".encode("utf-16"), b"SQLite format 3\0"],
)
def test_a_warrior_or_a_store_is_known_by_its_content(cwide, battle, tmp_path, data):
    (victim := tmp_path / "kept.txt").write_bytes(data)
    assert (cwide("dump", *battle[1:], "-o", victim).status, victim.read_bytes()) == (2, data)


def test_a_battle_is_not_saved_over_a_hill(cwide, battle, tmp_path):
    cwide("hill", "new", tmp_path / "own")
    before = (victim := tmp_path / "own" / "hill.json").read_bytes()
    assert (cwide(*battle, "-x", f"save {victim}").status, victim.read_bytes()) == (2, before)


def test_a_saved_battle_is_saved_again_but_is_no_dump_and_spares_its_warriors(cwide, tmp_path):
    (warrior := tmp_path / "dwarf.txt").write_text(DWARF)
    saved = tmp_path / "b.cwbattle"
    cwide("debug", warrior, "-x", f"save {saved}")
    assert cwide("debug", saved, "-x", "step", "-x", f"save {saved}").status == 0
    before = saved.read_bytes()
    for victim in (saved, warrior):
        assert "would be lost" in cwide("dump", saved, "-o", victim).stderr
        assert "would be lost" in cwide("debug", saved, "-x", f'dump csv "{victim}"').stderr
    assert (saved.read_bytes(), warrior.read_text()) == (before, DWARF)


@pytest.mark.parametrize(
    ("name", "cause"), [("dwarf.red", "would be lost"), ("b.gif", "replay"), ("b.pdf", ".png")]
)
def test_dump_refuses_a_source_and_a_suffix_of_no_format(cwide, battle, tmp_path, name, cause):
    ran = cwide("dump", *battle[1:], "-o", tmp_path / name)
    assert (ran.status, cause in ran.stderr) == (2, True)
    assert sorted(file.read_text() for file in tmp_path.iterdir()) == [DWARF, SITTER]
