import pytest
from PySide6.QtWidgets import QApplication

from tests.ui.player import rows

TEXT = ";assert 1\nstep equ 4\nloop add #step,bomb\njmp loop\nbomb\ni for 2\ndat step\nrof"


def test_definition_uses_and_outline(writer):
    writer.start_with(TEXT, 7, 6)
    writer.press("F12")
    writer.until(lambda: writer.view.line == 2)
    writer.press("Shift+F12")
    writer.until(lambda: writer.dialog)
    assert [row[0] for row in rows(writer.dialog.list)] == ["2", "3", "7"]
    writer.press("Down")
    writer.press("Return")
    assert writer.editor.footer.place.text() == "Ln 3, Col 11"
    writer.press("Ctrl+Shift+O")
    writer.until(lambda: writer.dialog)
    writer.write("bo\n")
    assert writer.view.line == 5


def test_rename_is_one_edit_and_a_refusal_says_why(writer):
    writer.start_with(TEXT, 4, 6)
    for new, done in (
        ("bomb", lambda: "already defined" in writer.status),
        ("again", lambda: writer.text == TEXT.replace("loop", "again")),
    ):
        writer.press("F2")
        writer.until(lambda: writer.dialog)
        writer.write(f"{new}\n")
        writer.until(done)
    writer.press("Ctrl+Z")
    assert writer.text == TEXT


def test_format_and_toggle_comment(writer):
    writer.start_with("go jmp 0\ndat 1,2", 2)
    writer.press("Ctrl+Shift+F")
    writer.until(lambda: writer.text == "go      jmp     0\n        dat     1, 2")
    writer.press("Ctrl+A")
    writer.press("Ctrl+/")
    assert writer.text == ";go      jmp     0\n;        dat     1, 2"
    writer.press("Ctrl+/")
    assert ";" not in writer.text


def test_the_load_file_and_the_source_follow_each_other(writer):
    writer.start_with(TEXT, 7)
    writer.press("Ctrl+Shift+L")
    pane = writer.page.load_pane
    assert pane.toPlainText().split("\n")[::2] == ["0 ADD.AB #4, $2  ; start", "2 DAT.F  #0, $4"]
    assert list(pane.bands()) == [3, 4]
    second = next(box for line, _, box in pane.visible_lines() if line == 2)
    writer.click(pane.viewport(), second.center().toPoint())
    assert (writer.view.line, list(pane.bands())) == (4, [2])
    writer.view.setFocus()
    writer.press("Ctrl+/")
    writer.until(lambda: "JMP" not in pane.toPlainText())


def test_prepare_for_a_hill_checks_then_copies_or_saves(writer):
    writer.start_with(";redcode-94nop\n;name <b>x</b>\n;assert 1\nldp 0, 1")
    writer.press("Ctrl+Shift+H")
    dialog = writer.dialog
    writer.until(dialog.checks.count)
    checks = [dialog.checks.item(row).text() for row in range(dialog.checks.count())]
    assert "Name: <b>x</b>" in checks
    assert "LDP needs p-space" in checks[-1]
    assert not dialog.copy_button.isEnabled()
    writer.pick(dialog.hill, "94:")
    writer.until(dialog.copy_button.isEnabled)
    writer.click(dialog.copy_button)
    assert QApplication.clipboard().text() == writer.text.replace("94nop", "94") + "\n"

    writer.press("Ctrl+Shift+H")
    writer.pick(writer.dialog.hill, "tiny:")
    writer.pick(writer.dialog.form, "Load file")
    writer.until(writer.dialog.save_button.isEnabled)
    writer.answering(writer.dialog.save_button, writer.folder / "mail.red")
    assert (writer.folder / "mail.red").read_text().endswith("LDP.B  $     0, $     1\nEND 0\n")


@pytest.mark.parametrize(
    ("header", "address"),
    [
        (";redcode", "koth@koth.org"),
        (";redcode-imt2", "the server"),
        (
            ";redcode-msw",
            "SAL, as its page explains: https://sal.discontinuity.info/hill.php?key=msw",
        ),
        (";redcode-94xm", "koth@koth.org"),
        (";redcode-94lp", "SAL"),
        (";redcode-94f", "SAL"),
    ],
)
def test_a_hills_header_is_left_as_written_and_its_address_is_given(writer, header, address):
    writer.paste(f"{header}\n;assert 1\nmov 0, 1\n")
    writer.press("Ctrl+Shift+H")
    writer.until(lambda: writer.dialog and writer.dialog.preview.toPlainText())
    assert writer.dialog.preview.toPlainText().splitlines()[0] == header
    assert writer.dialog.destination.text().startswith(address)
