import re
from collections import Counter

from cwide.bundled import bundled
from cwide.mars.rules import PRESETS
from cwide.redcode.dialects import GRAMMARS, predefined
from cwide.redcode.hill import has_hill
from cwide.redcode.program import Opcode
from cwide.redcode.target import Target


def test_f1_opens_the_reference_at_the_word_under_the_cursor(play):
    player = play()
    player.press("Ctrl+N")
    player.type(player.parts.editor.book.current.view, "djn")
    player.press("F1")
    assert player.dialog.page.textCursor().selectedText() == "DJN"
    player.type(player.dialog.search, "a-postinc")
    assert player.dialog.page.textCursor().selectedText() == "A-postinc"


def test_the_reference_has_every_word_and_hill():
    text = (bundled("resources") / "reference.md").read_text("utf-8")
    entries = " ".join(re.findall(r"^\| (.*?) \|", text, re.M))
    directives = (word for grammar in GRAMMARS.values() for word in grammar.directives)
    assert {*Opcode.__members__, *directives, *predefined(Target())} <= {
        *re.findall(r"\w+", entries)
    }
    for name, it in PRESETS.items():
        row = f"| `{name}` | {it.core_size} | {it.cycles} | {it.processes} | {it.length} |"
        assert (row in text) == has_hill(it.target())


def test_shortcuts_are_listed_and_none_is_taken_twice(play):
    player = play()
    player.press("Shift+F1")
    player.type(player.dialog.search, "definition")
    table = player.dialog.table
    every = map(table.topLevelItem, range(table.topLevelItemCount()))
    assert [row.text(2) for row in every if not row.isHidden()] == ["F12"]
    keys = Counter(key.toString() for _, it in player.window.commands for key in it.shortcuts())
    assert [key for key, count in keys.items() if count > 1] == []
