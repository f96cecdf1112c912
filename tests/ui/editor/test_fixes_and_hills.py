from cwide.files import bundled
from cwide.mars.rules import PRESETS

DWARF = ";redcode-94\n;assert 1\nmov 0, 1\n"


def fixes(writer):
    return [problem.fix.text for problem in writer.page.document.problems if problem.fix]


def test_a_header_that_is_already_there_is_not_offered(writer):
    writer.open(DWARF.encode())
    writer.press("Shift+F6", wait=True)
    acorn = (bundled("warriors") / "acorn" / "dwarf.red").read_bytes()
    writer.open(acorn, "acorn.red")
    writer.press("Ctrl+F6", wait=True)
    writer.until(lambda: writer.page.document.problems)
    assert not any(fix.startswith(";redcode") for fix in fixes(writer))


def test_a_header_is_offered_only_while_it_would_choose_the_rules(writer):
    writer.open(b"@0\nmov 0 1\ndjz 0 1\n")
    writer.press("Shift+F6", wait=True)
    writer.until(lambda: ";redcode-acorn\n" in fixes(writer))
    writer.services.battle.change(chosen_rules=PRESETS["94"])
    writer.until(lambda: ";redcode-acorn\n" not in fixes(writer))
    assert "writes" not in writer.editor.footer.problem.text()
    writer.go(2)
    writer.press("Alt+Return")
    writer.until(lambda: writer.text == "@0\nmov 0, 1\ndjz 0 1\n")


def test_a_lone_equals_sign_is_fixed_and_the_assert_chooses_the_hill(writer):
    writer.open(b";redcode-94x\n;assert CORESIZE=800\njmp 0\n")
    writer.press("Shift+F6", wait=True)
    writer.until(lambda: "the hills find this assert false" in writer.editor.footer.problem.text())
    writer.press("Alt+Return")
    writer.until(lambda: "CORESIZE==800" in writer.text and not writer.page.document.problems)
    writer.until(lambda: writer.snapshot and writer.snapshot.match.rules.name == "tiny")
    writer.press("Ctrl+Shift+H")
    writer.until(lambda: writer.dialog and writer.dialog.preview.toPlainText())
    assert writer.dialog.preview.toPlainText().startswith(";redcode-tiny\n")
