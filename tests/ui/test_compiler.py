from cwide.ui import compiler


def test_missing_kernels_are_compiled_by_another_process(qtbot, monkeypatch, tmp_path):
    said, background = [], compiler.BackgroundCompiler()
    background.message.connect(said.append)
    monkeypatch.setenv("CWIDE_CACHE", str(tmp_path))
    monkeypatch.setattr(compiler, "USUAL_KERNELS", ("duel", "record84"))
    monkeypatch.setattr(compiler, "is_compiled", lambda kernel: kernel == "duel")
    with qtbot.waitSignal(background.finished, timeout=120_000):
        background.begin()
    assert [message.split()[0] for message in said] == ["Compiling", "The"]
    cached = {file.name.partition(".")[0] for file in tmp_path.glob("*/*.run-*.nbc")}
    assert "record84" in cached and "duel" not in cached
