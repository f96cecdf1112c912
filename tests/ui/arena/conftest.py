import pytest

from tests.ui.arena.visitor import Visitor


@pytest.fixture
def player(qtbot, window, tmp_path):
    return Visitor(qtbot, window, tmp_path)
