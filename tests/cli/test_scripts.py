"""What programs written for pMARS rely on."""

import shlex
import subprocess

import pytest

from tests.cli.stock import CWIDE

pytestmark = pytest.mark.usefixtures("stocked")


def test_a_script_can_count_the_errors(cwide):
    ran = cwide("pmars", "-b", "imp.red", "typo.red")
    assert (ran.status, ran.stderr.splitlines().count("Number of errors: 1")) == (3, 1)


@pytest.mark.parametrize("dialect", [(), ("-8",)])
def test_load_files_can_be_fed_back(cwide, dialect):
    both = cwide("pmars", *dialect, "-A", "dwarf.red", "imp.red").stdout
    assert both.splitlines()[::5][:2] == ["       ORG          0", "       END"]
    match = "pmars", *dialect, "-bk", "-r", 20, "-F", 500
    assert cwide(*match, "2-", stdin=both).stdout == cwide(*match, "dwarf.red", "imp.red").stdout
    assert cwide("pmars", "-bA", "imp.red").stdout == ""


def test_a_word_seeds_the_series(cwide):
    def played(word):
        return cwide(
            "pmars", "-bk", "-r", 60, "-F", word, "dwarf.red", "duck.red", "imp.red"
        ).stdout

    assert played("alpha") == played("alpha") != played("beta")


@pytest.mark.parametrize("flags", ["-F 0", "-F 0 -r 0", "-R 3000", "-s 800 -W 300", "-f -F word"])
def test_what_pmars_refuses_is_refused(cwide, flags):
    assert cwide("pmars", *flags.split(), "imp.red", "imp.red").status == 2


def test_a_repeated_switch_toggles(cwide):
    assert cwide("pmars", "-bb", "-r", 0, "imp.red").stdout.startswith("Program")


@pytest.mark.parametrize(("query", "status"), [(1, 0), (101, 1), (1000, 94)])
@pytest.mark.parametrize("file", ["typo.red", "missing.red"])
def test_a_query_is_answered_even_after_an_error(cwide, file, query, status):
    ran = cwide("pmars", "-Q", query, file)
    assert (ran.status, file in ran.stderr) == (status, True)


def test_no_progress_is_shown_unless_to_a_terminal(cwide, monkeypatch):
    monkeypatch.setattr("cwide.cli.shared.progress._PATIENCE_SECONDS", 0)
    monkeypatch.setattr("cwide.cli.shared.progress.is_compiled", lambda _: False)
    assert "rounds played" in cwide("fight", "imp.red", "imp.red").stderr
    assert cwide("pmars", "imp.red", "imp.red").stderr == ""


def test_batch_answers_each_line_as_a_call_of_its_own_would(cwide, stocked):
    (stocked / "my imp.red").write_text((stocked / "imp.red").read_text())
    lines = ["-b -r 5 -F 400 imp.red 'my imp.red'", "typo.red", "-A imp.red", "-z", "-Q 1000"]
    alone = [cwide("pmars", *shlex.split(line)) for line in lines]
    ran = cwide("pmars", "--batch", stdin="\r\n".join(lines))
    assert (ran.status, ran.stdout) == (
        0,
        "".join(f"{it.stdout}exit {it.status}\n" for it in alone),
    )
    assert ran.stderr == "".join(it.stderr for it in alone)


@pytest.mark.parametrize("line", ["- imp.red", "-e imp.red", "-@ -", "'imp.red", "", "--batch"])
def test_batch_keeps_standard_input_for_its_lines(cwide, line):
    ran = cwide("pmars", "--batch", stdin=f"-b {line}\n-b -k imp.red imp.red\n")
    assert ran.stdout == "exit 2\n0 1\n0 1\nexit 0\n"


def test_batch_answers_at_once_and_sees_a_changed_file(stocked):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*CWIDE, "pmars", "--batch"], **pipes) as server:
        for code, first in (("jmp 0", "0 1\n"), ("dat 0", "0 0\n")):
            (stocked / "new.red").write_text(f";assert 1\n{code}\n")
            print("-b -k -c 9 new.red imp.red", file=server.stdin, flush=True)
            assert [server.stdout.readline() for _ in range(3)][::2] == [first, "exit 0\n"]
