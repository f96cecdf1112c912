from cwide.mars.kernels.cache import is_compiled
from cwide.ui import compiler


def test_missing_kernels_are_compiled_by_another_process_and_it_says_so(qtbot, monkeypatch):
    said, background = [], compiler.BackgroundCompiler()
    background.message.connect(said.append)
    monkeypatch.setattr(compiler, "is_compiled", lambda kernel: kernel != compiler.USUAL_KERNELS[0])
    with qtbot.waitSignal(background.finished, timeout=60_000):
        background.begin()
    assert [it.split()[0] for it in said] == ["Compiling", "The"]
    assert is_compiled(compiler.USUAL_KERNELS[0])
