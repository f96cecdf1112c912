import pytest

from cwide.arena.benchmark import history
from cwide.arena.benchmark.history import History
from cwide.redcode.source import Source
from tests.arena.warriors import CLEAR, stone


@pytest.fixture
def bench(cwide, hill):
    def run(file, text=None, rounds=2):
        if text:
            file.write_text(text)
        assert cwide("bench", file, "--against", hill / "imp", "--rounds", rounds).status == 0

    return run


def texts(file):
    return [version.text for version in History(Source(str(file), file.read_text())).versions]


def test_the_limit_counts_versions_and_not_runs(bench, mine, monkeypatch):
    monkeypatch.setattr(history, "MOST_VERSIONS", 3)
    monkeypatch.setattr(history, "MOST_RUNS_OF_A_VERSION", 2)
    for step in (4, 8, 12, 16):
        bench(mine, stone(step))
    for rounds in range(3, 9):
        bench(mine, rounds=rounds)
    assert texts(mine) == [stone(16), stone(16), stone(12), stone(8)]


@pytest.mark.parametrize("edited", [False, True])
@pytest.mark.parametrize("copied", [False, True])
def test_history_follows_a_rename_or_a_copy(bench, mine, edited, copied):
    first, second, third = (stone(step, name="Mine") for step in (4, 8, 12))
    bench(mine, first)
    bench(mine, second)
    if not copied:
        mine.unlink()
    bench(new := mine.with_name("new.red"), third if edited else second)
    assert list(dict.fromkeys(texts(new))) == [*([third] if edited else []), second, first]
    if copied:
        assert texts(mine) == [second, first]


def test_another_warrior_has_no_past(bench, mine):
    bench(mine)
    (other := mine.with_name("other.red")).write_text(CLEAR)
    assert texts(other) == []
    assert History(Source("Untitled-1", stone(4, name="Mine")), "a tab").versions == []


def test_the_history_of_a_deleted_file_gives_it_back(cwide, bench, mine):
    text = mine.read_text()
    bench(mine)
    mine.unlink()
    assert cwide("bench", mine, "--recall", 1).stdout == text
