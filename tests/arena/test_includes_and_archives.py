import json
import shutil
from pathlib import Path

import pytest

from cwide.redcode.source import read_warrior

MAIN = ';redcode-nano\n;name Main\n;assert 1\nstep equ 40 ;tune 40,8,13,22\n;include "lib/s.inc"\n'
STONE = "loop add #step, bomb\n mov bomb, @bomb\n jmp loop\nbomb dat 0, 0\n"
DUCK = ";redcode-nano\n;assert 1\nnop 0\nnop 0\nnop 0\nnop 0\njmp -4\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    texts = {"own/main.red": MAIN, "own/lib/s.inc": STONE, "set/duck.red": DUCK}
    for name, text in texts.items():
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(text)


@pytest.fixture
def result(cwide):
    def run(*arguments):
        ran = cwide(*arguments, "--json", "--jobs", 1)
        assert ran.status == 0, ran.stderr
        return json.loads(ran.stdout)

    return run


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_an_archive_scores_as_its_folder_does(cwide, result, kind):
    Path("own/._main.red").write_bytes(b"\0\5\x16\7\0\2\0\0")
    Path("own/index.html").write_text("<p>")
    Path("own/duck.red.txt").write_text(DUCK)
    archive = shutil.make_archive("packed", kind, "own")
    unpacked = result("bench", "set/duck.red", "--against", "own")
    packed = result("bench", "set/duck.red", "--against", archive)
    assert [opponent["file"] for opponent in packed["opponents"]] == ["duck.red.txt", "main.red"]
    assert (packed["score"], packed["opponents"]) == (unpacked["score"], unpacked["opponents"])
    assert "1 file was passed over" in cwide("tournament", archive).stderr


def test_a_change_to_a_part_changes_scores_and_is_a_new_version(cwide, result):
    def scores():
        own = result("bench", "own/main.red", "--against", "set")["score"]
        return own, result("bench", "set/duck.red", "--against", "own")["score"]

    before, table = scores(), result("tournament", "own", "set")
    Path("own/lib/s.inc").write_text("dat 0")
    assert scores() == (0, 300) != before
    assert result("tournament", "own", "set") != table
    assert STONE in cwide("bench", "own/main.red", "--recall", 2).stdout


def test_a_hill_keeps_the_whole_text_and_serves_as_opponents(cwide, result):
    cwide("hill", "new", "hill", "--rules", "nano")
    assert cwide("hill", "challenge", "hill", "own/main.red").status == 0
    expected = result("bench", "set/duck.red", "--against", "own")["score"]
    shutil.rmtree("own")
    assert result("bench", "set/duck.red", "--against", "hill")["score"] == expected


def test_the_autopsy_leads_into_the_included_file(cwide, result):
    Path("own/lib/s.inc").write_text("nop 0\nnop 0\nnop 0\njmp -3\n")
    Path("set/duck.red").write_text(f";redcode-nano\n;assert 1\nstep equ 13\n{STONE}")
    autopsy = "autopsy", "own/main.red", "--against", "set"
    assert "line 4 in lib/s.inc" in (printed := cwide(*autopsy).stdout) and "jmp -3" in printed
    hits = [one["hit"] for one in result(*autopsy)["opponents"][0]["rounds"] if one["hit"]]
    own = [hit for hit in hits if hit["offset"] is not None]
    assert own and all(hit["line"] == hit["offset"] + 1 for hit in own)
    assert {(hit["file"], hit["by_line"], "by_file" in hit) for hit in own} == {
        ("lib/s.inc", 5, False)
    }


@pytest.mark.parametrize("output", ["own/main.red", "own/tuned.red", "tuned.red"])
def test_a_tuned_file_assembles_wherever_it_is_put(cwide, result, output):
    [constant] = result("tune", "own/main.red", "--against", "set", "-o", output)["constants"]
    text = Path(output).read_text()
    assert f"step equ {constant['best']}" in text and constant["best"] != 40
    assert (";include" in text) == output.startswith("own/")
    assert cwide("asm", output).status == 0


def test_a_mark_in_a_part_is_tuned_but_the_part_is_never_written(cwide, result):
    mark = "step equ 40 ;tune 40,8,13,22\n"
    Path("own/main.red").write_text(MAIN.replace(mark, ""))
    Path("own/lib/s.inc").write_text(mark + STONE)
    tune = "tune", "own/main.red", "--against", "set", "-o"
    assert "'step' is marked in s.inc" in cwide(*tune, "own/main.red").stderr
    assert cwide(*tune, "own/lib/s.inc").status
    [constant] = result(*tune, "own/tuned.red")["constants"]
    assert f"step equ {constant['best']}" in Path("own/tuned.red").read_text()
    assert Path("own/lib/s.inc").read_text() == mark + STONE


def test_an_old_version_gets_its_include_line_back_only_if_the_part_is_unchanged():
    old = read_warrior(Path("own/main.red"))
    assert old.with_include_lines(old.whole_text) == MAIN
    Path("own/lib/s.inc").write_text("dat 0")
    assert read_warrior(Path("own/main.red")).with_include_lines(old.whole_text) == old.whole_text
