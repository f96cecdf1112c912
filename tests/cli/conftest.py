import pytest

from tests.cli.stock import WARRIORS


@pytest.fixture
def stocked(tmp_path, monkeypatch):
    """The current folder, with the warriors in it."""
    for name, text in WARRIORS.items():
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    return tmp_path
