"""What programs written for pMARS rely on."""

import pytest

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
    monkeypatch.setattr("cwide.cli.progress._PATIENCE_SECONDS", 0)
    monkeypatch.setattr("cwide.cli.progress.is_compiled", lambda _: False)
    assert "rounds played" in cwide("fight", "imp.red", "imp.red").stderr
    assert cwide("pmars", "imp.red", "imp.red").stderr == ""
