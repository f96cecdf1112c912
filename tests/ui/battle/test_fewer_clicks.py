"""Fight This Against…, and the list of rules."""

from PySide6.QtWidgets import QFileDialog

from cwide.mars.descriptions import DESCRIPTIONS
from cwide.mars.rules import PRESETS
from tests.support import ROOT


def flat_out(play):
    player = play()
    player.window.bar.speed.setValue(player.window.bar.speed.maximum())
    player.until(lambda: not player.panels.library.catalogue.reading)
    return player


def write(player, text):
    player.press("Ctrl+N")
    player.services.editor.current.replace_text(text)


def test_a_new_warrior_fights_a_picked_opponent_under_its_own_rules(play):
    player = flat_out(play)
    player.pick(player.panels.battle.options.rules, "94x")
    write(player, ";redcode-nano\n;name Mine\nmov 0, 1\n")
    window = player.window
    player.click(window.bar.widgetForAction(window.commands["fight_against"]))
    assert player.dialog.chooser.chosen.rules.name == "nano"
    player.type(player.dialog.chooser.search, "pebble", enter=True)
    match = player.snapshot.match
    assert (match.names, match.rules.name) == (("Mine", "Pebble"), "nano")
    assert player.snapshot.step > 0 and player.snapshot.turn is None
    assert player.services.editor.current.title == "Untitled-1"
    assert len(player.services.editor.documents) == 3
    player.press("Ctrl+F5")
    assert player.dialog.chooser.chosen.name == "Pebble"


def test_run_asks_once_for_the_opponent_of_a_new_warrior(play, monkeypatch):
    player = flat_out(play)
    write(player, ";name First\njmp 0\n")
    player.press("F5")
    assert player.snapshot.step == 0
    player.press("Esc")
    player.press("F5")
    assert player.snapshot.match.names == ("Stone", "Paper") and player.snapshot.step > 0
    write(player, ";name Second\njmp 0\n")
    player.press("F5")
    dwarf = str(ROOT / "warriors" / "dwarf.red")
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (dwarf, ""))
    player.click(player.dialog.browse)
    assert player.snapshot.match.names == ("Second", "Dwarf") and player.snapshot.step > 0


def test_an_open_tab_fights_as_edited_and_the_library_starts_a_fight_too(play):
    player = flat_out(play)
    write(player, ";name Rival\ndat 0\n")
    write(player, ";name Mine\njmp 0\n")
    player.press("Ctrl+Shift+V")
    player.press("Ctrl+F5")
    player.type(player.dialog.chooser.search, "rival", enter=True)
    assert "Mine wins against Rival" in player.status
    assert player.panels.docks.layout == "battle"
    player.press("Ctrl+2")
    player.type(player.panels.library.chooser.search, "sitting duck")
    player.click(player.panels.library.fight_button)
    assert "Mine and Sitting Duck tie" in player.status


def test_rules_are_grouped_and_named_and_a_machine_offers_its_examples(play):
    assert list(DESCRIPTIONS) == list(PRESETS)
    player = play()
    box, offer = player.panels.battle.options.rules, player.window.examples
    texts = [box.itemText(row) for row in range(box.count())]
    assert texts[1:3] == ["Hills", "94  (ICWS'94 Draft)"]
    assert texts[-7:-5] == ["Historic machines", "dewdney  (Dewdney's game, 1984)"]
    box.setFocus()
    player.press("Down")
    assert player.snapshot.match.rules.name == "94"
    assert not offer.isVisible()
    player.pick(box, "cw30")
    player.click(offer.buttons[1])
    assert player.panels.docks.in_front("library")
    assert {entry.rules.name for entry in player.panels.library.chooser.model.entries} == {"cw30"}
    player.pick(box, "acorn")
    assert offer.label.text() == "cwide has 4 examples for acorn."
    player.click(offer.buttons[0])
    match = player.snapshot.match
    assert (match.names, match.rules.name, offer.isVisible()) == (("Dwarf", "Imp"), "acorn", False)
