import pytest

from tests.ui.editor.writer import Writer


@pytest.fixture
def writer(qtbot, launch, tmp_path):
    """At a blank tab."""
    it = Writer(qtbot, launch(), tmp_path)
    it.press("Ctrl+N")
    it.assembled()
    return it
