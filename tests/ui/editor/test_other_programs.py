"""Another program changes a file that is open."""


def test_a_tab_without_edits_reloads_itself_and_undo_goes_back(writer):
    path = writer.open(b"dat 1\n")
    path.unlink()
    writer.until(writer.page.info_bar.isVisible)
    path.write_text("dat 22\n")
    writer.until(lambda: writer.text == "dat 22\n")
    assert not (writer.page.document.modified or writer.page.info_bar.isVisible())
    writer.press("Ctrl+Z")
    assert writer.text == "dat 1\n"


def test_a_step_right_after_the_change_runs_the_new_text(fight, tmp_path):
    player = fight("jmp 5\n")
    (tmp_path / "w1.red").write_text("jmp 0, 77\n")
    player.press("F10")
    assert player.snapshot.text(0) == "JMP.B $0, $77"
    assert not player.frame.stale


def test_a_tab_with_edits_asks_and_is_not_overwritten_unasked(writer):
    path = writer.open(b"dat 1\n")
    writer.write(";")
    path.write_text("dat 22\n")
    writer.until(writer.page.info_bar.isVisible)
    assert writer.text == ";dat 1\n"
    writer.answering("Ctrl+S", "Cancel")
    assert path.read_text() == "dat 22\n"
    writer.click(writer.page.info_bar.buttons[0])
    assert (writer.text, writer.page.document.modified) == ("dat 22\n", False)
