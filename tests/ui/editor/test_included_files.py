import pytest

MAIN = """\
;redcode-94
;name Main
;assert 1
step    equ   4
start   nop   bomb
;include "bomber.inc"
        end   start
"""
BOMBER = """\
; A dwarf.
loop    add   #step, bomb
        mov   bomb, @bomb
        jmp   loop
bomb    dat   0, 0
"""


@pytest.fixture
def main(writer):
    """The document of a warrior that includes a file, and is alone in the battle."""
    (writer.folder / "bomber.inc").write_text(BOMBER)
    writer.open(MAIN.encode(), "main.red")
    writer.press("Shift+F6", wait=True)
    document = writer.page.document
    writer.until(lambda: document.assembly and document.assembly.program)
    return document


def step_size(writer):
    setup = writer.services.battle.setup
    program = setup.sources[0].assemble(setup.rules.target()).program
    return program and program.instructions[1].a


def test_go_to_definition_leads_into_the_included_file_and_back(writer, main):
    writer.go(5, 16)
    writer.press("F12")
    writer.until(lambda: (writer.page.document.title, writer.view.line) == ("bomber.inc", 5))
    part = writer.page.document
    writer.until(lambda: part.assembly and part.assembly.program)
    assert part.problems == ()
    writer.go(2, 17)
    writer.press("F12")
    writer.until(lambda: (writer.page.document, writer.view.line) == (main, 4))
    writer.go(6, 3)
    writer.press("F12")
    writer.until(lambda: (writer.page.document, writer.view.line) == (part, 1))


def test_a_change_in_a_tab_or_on_disk_changes_the_warrior(writer, main):
    (writer.folder / "bomber.inc").write_text(BOMBER.replace("#step", "#step+1"))
    writer.until(lambda: step_size(writer) == 5)
    writer.answering("Ctrl+O", writer.folder / "bomber.inc")
    writer.go(2, 22)
    writer.write("0")
    writer.until(lambda: step_size(writer) == 14)
    writer.until(lambda: main.assembly.program.instructions[1].a == 14)
    writer.answering("Ctrl+W", "Don't Save")
    writer.until(lambda: step_size(writer) == 5)
    (writer.folder / "bomber.inc").unlink()
    writer.until(lambda: "no such file" in writer.editor.footer.problem.text())
    (writer.folder / "bomber.inc").write_text(BOMBER)
    writer.until(lambda: step_size(writer) == 4)


def test_an_error_leads_into_the_included_file_and_is_fixed_there(writer, main):
    (writer.folder / "bomber.inc").write_text(BOMBER.replace("jmp   loop", "jmp   lopo"))
    writer.until(lambda: writer.editor.footer.problem.text().startswith("bomber.inc:4: 'lopo'"))
    tree = writer.panels.problems.tree
    writer.panels.docks.bring_forward("problems")
    assert tree.topLevelItem(0).text(1) == "bomber.inc:4:15"
    writer.click(tree.viewport(), tree.visualItemRect(tree.topLevelItem(0)).center())
    assert (writer.page.document.title, writer.view.line) == ("bomber.inc", 4)
    writer.until(lambda: writer.page.document.problems)
    assert tree.topLevelItemCount() == 1
    writer.press("Alt+Return")
    writer.until(lambda: writer.text == BOMBER and not main.problems)


def test_a_breakpoint_in_an_included_file_stops_the_battle(writer, main):
    writer.answering("Ctrl+O", writer.folder / "bomber.inc")
    writer.click_gutter(4)
    writer.press("F5", wait=True)
    assert writer.snapshot.step == 3
    assert (writer.page.document.title, writer.view.line) == ("bomber.inc", 4)
    assert "bomber.inc:3" in writer.command("why 2")
    writer.editor.turn_to(main)
    writer.until(lambda: writer.view.marks.running and writer.view.marks.running[0] == 6)
    assert writer.view.marks.counts == {5: 1, 6: 2}


def test_prepare_for_a_hill_gives_one_text(writer, main):
    writer.press("Ctrl+Shift+H")
    writer.until(lambda: writer.dialog and writer.dialog.preview.toPlainText())
    mail = writer.dialog.preview.toPlainText()
    assert BOMBER in mail and ";include" not in mail


def test_a_saved_battle_opens_with_the_part_as_it_was(writer, main):
    saved = writer.folder / "old.cwbattle"
    writer.command("break bomber.inc:4")
    writer.command(f'save "{saved}"')
    (writer.folder / "bomber.inc").write_text("bomb dat 0")
    writer.until(lambda: step_size(writer) == 0)
    writer.answering("Ctrl+O", saved)
    writer.until(lambda: step_size(writer) == 4)
    writer.press("F5", wait=True)
    assert not writer.frame.stale
    assert (writer.page.document.title, writer.text) == ("bomber.inc (from battle)", BOMBER)
    writer.until(lambda: writer.view.marks.breakpoints == {4: True})
    assert writer.view.line == 4
