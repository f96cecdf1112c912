import pytest
from PySide6.QtCore import QEvent
from PySide6.QtGui import QHelpEvent, QTextDocumentFragment
from PySide6.QtWidgets import QApplication, QToolTip

from cwide.mars.rules import rules_for_header
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.assembler.passes import Assembler
from cwide.redcode.header import read_header
from cwide.ui.editor.files.templates import templates
from cwide.ui.editor.positions import cursor_at
from tests.debug.battles import DWARF, SITTER
from tests.redcode.assembler.hostile import HOSTILE
from tests.ui.player import rows


def test_typing_keeps_columns_and_undo_takes_it_back(writer):
    writer.write("loop\tadd\t#4, 3\njmp\tloop\nbomb\tdat\t0")
    assert writer.text == "loop    add     #4, 3\n        jmp     loop\nbomb    dat     0"
    writer.assembled()
    assert writer.editor.footer.length.text() == "Length 3 / 100"
    writer.press("Ctrl+Z")
    assert not writer.text.endswith("0")


def test_completion_comes_unasked_and_tab_takes_the_entry_chosen(writer):
    writer.start_with("target dat 0\n", 2)
    writer.write(" mov.")
    assert " ".join(row[0] for row in rows(writer.page.assistant.list)) == "a b ab ba f x i"
    writer.write("i 0, ta")
    writer.press("Down")
    writer.write("\t\njmp ta\n")
    assert writer.text == "target dat 0\n mov.i 0, target\n jmp ta\n "


@pytest.mark.parametrize("typed", ["st\tmov", " st\tmov", " jmp st\nmov", " jmp st\t;mov"])
def test_a_completion_that_nobody_chose_leaves_the_typing_alone(writer, typed):
    writer.start_with("step equ 3044\n", 2)
    writer.write(typed)
    assert writer.text.split()[3:] == typed.split()


def test_completion_is_chosen_by_keys_and_closed_by_escape(writer):
    writer.write("j")
    for keys in ("Ctrl+Space", "Down", "Return"):
        writer.press(keys)
    writer.write(" MAX")
    assert writer.page.assistant.list.isVisible()
    writer.press("Esc")
    assert (writer.text, writer.page.assistant.list.isVisible()) == ("jmp MAX", False)


def test_hover_shows_a_value_and_keeps_markup_as_text(writer):
    writer.start_with("m equ <b>x</b>\nn equ 6*7\ndat n, m")
    for column, expected in ((5, "n EQU 6*7 = 42"), (8, "m EQU <b>x</b>")):
        viewport = writer.view.viewport()
        point = writer.view.cursorRect(cursor_at(writer.view.document(), 3, column)).center()
        point.setX(point.x() + 3)
        event = QHelpEvent(QEvent.Type.ToolTip, point, viewport.mapToGlobal(point))
        QApplication.sendEvent(viewport, event)
        assert expected in QTextDocumentFragment.fromHtml(QToolTip.text()).toPlainText()


def test_a_typo_is_underlined_listed_reached_and_fixed(writer):
    writer.start_with(";assert 1\n; \U0001f600\nloop jmp lop\n")
    assert [it.cursor.selectedText() for it in writer.view.extraSelections()] == ["lop"]
    tree = writer.panels.problems.tree
    assert writer.editor.footer.problem.text().startswith("Line 3: 'lop' is not defined")
    writer.press("Ctrl+8")
    assert rows(tree) == [["'lop' is not defined; did you mean 'loop'?", "Untitled-1:3:10"]]
    writer.click_row(tree, 0)
    assert writer.editor.footer.place.text() == "Ln 3, Col 10"
    writer.press("Ctrl+.")
    writer.until(lambda: not rows(tree))
    assert writer.text.endswith("jmp loop\n")


def test_code_is_coloured_and_mail_is_not(writer):
    writer.start_with("mov it\n;redcode\nmov 0, 1")
    writer.view.viewport().repaint()
    blocks = map(writer.view.document().findBlockByNumber, (0, 2))
    assert [len(block.layout().formats()) for block in blocks] == [1, 4]


def test_find_and_replace(writer):
    writer.start_with("dat 1\ndat 1\nDAT 2")
    writer.press("Ctrl+H")
    writer.write("dat\n")
    assert (writer.editor.find_bar.tally.text(), writer.view.line) == ("2 of 3", 2)
    writer.write("\t")
    writer.write("nop\n")
    assert writer.text == "dat 1\nnop 1\nDAT 2"
    writer.click(writer.editor.find_bar.replace_all)
    assert writer.text == "nop 1\nnop 1\nnop 2"


def test_input_past_the_limits_leaves_the_editor_in_use(writer):
    for name in ("FOR 999999999", "EQUs that double 40 times", "10,000 open brackets"):
        text, cause = HOSTILE[name]
        writer.press("Ctrl+A")
        writer.paste(text)
        writer.until(lambda cause=cause: cause in str(rows(writer.panels.problems.tree)))
    writer.paste("x" * 2_000_000)
    assert (writer.text, writer.status) == (text, "Not pasted: a source is at most 1 MiB.")


def test_a_template_opens_with_its_name_ready_to_type_over(writer):
    writer.menu("File", "New from Template")
    writer.choose("Scanner")
    writer.write("Hawk")
    assert ";name Hawk\n" in writer.text


def test_every_template_assembles_without_a_word():
    assert templates()
    for template in templates():
        text = template.path.read_text("utf-8")
        assert assemble(text, rules_for_header(read_header(text)).target()).diagnostics == ()


def test_font_size_and_theme_are_remembered(writer, launch):
    size = writer.view.font().pointSize()
    writer.press("Ctrl+=")
    writer.menu("View", "Theme")
    writer.choose("Dark")
    assert writer.view.font().pointSize() == size + 1
    writer.window.close()
    theme = launch().services.theme
    assert (theme.font_size, theme.dark) == (size + 1, True)


def test_one_key_assembles_the_source_once(fight, monkeypatch):
    player, texts = fight(DWARF, SITTER), []
    read = Assembler.read
    monkeypatch.setattr(Assembler, "read", lambda own, text: texts.append(text) or read(own, text))
    document = player.services.editor.current
    player.press("Ctrl+End")
    with player.bot.waitSignal(document.assembled):
        player.bot.keyClicks(player.view, ";")
    player.press("F10")
    assert texts == [document.text]


def test_the_dwarf_as_printed_is_offered_its_machine(writer):
    printed = "DAT -1\nADD #5 -1\nMOV #0 @-2\nJMP -2\n"
    writer.start_with(printed, line=2)
    writer.press("Ctrl+.")
    writer.until(lambda: writer.text != printed)
    assert writer.text == f";redcode-dewdney\n{printed}"


def test_an_instruction_that_is_switched_off_is_warned_of_and_explained(fight):
    player = fight(";redcode-cw30\n PCT 1\n JMP 0", " JMP 0")
    [problem] = player.services.editor.documents[0].problems
    assert "off" in problem.message
    assert "protected" not in player.panels.next.toPlainText()
    player.command("step")
    assert not player.snapshot.stamps["protected"][1]
