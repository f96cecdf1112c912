import pytest

from cwide.mars.scheduling.scheduler import open_scheduler
from tests.arena.warriors import HILL, stone, write


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CWIDE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def hill(tmp_path):
    return write(tmp_path / "hill", HILL)


@pytest.fixture
def mine(tmp_path):
    return write(tmp_path, {"mine.red": stone(76, name="Mine")}) / "mine.red"


@pytest.fixture
def scheduler():
    with open_scheduler(threads=2) as scheduler:
        yield scheduler
