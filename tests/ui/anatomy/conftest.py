import pytest

from cwide.mars.warming import compile_kernel
from tests.ui.editor.writer import Writer


@pytest.fixture
def writer_of(qtbot, launch, tmp_path):
    """`writer_of(text)` is a `Writer` at that warrior, once it has been checked."""
    compile_kernel("anatomy94")

    def start(text):
        (tmp_path / "mine.red").write_text(text)
        writer = Writer(qtbot, launch(tmp_path / "mine.red"), tmp_path)
        writer.until(lambda: writer.page.document.anatomy)
        return writer

    return start
