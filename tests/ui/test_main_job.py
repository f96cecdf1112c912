"""From two files to the end of a round, by clicks and keys."""

import json
import subprocess
import sys

from PySide6.QtWidgets import QFileDialog

from tests.debug.battles import DWARF, IMP, SITTER
from tests.ui.player import Player, rows


def test_the_main_job(window, qtbot, tmp_path, monkeypatch):
    player, panels = Player(qtbot, window), window.panels
    assert player.snapshot.match.names == ("Stone", "Paper")
    assert "Press F5 to run" in player.status

    for _ in range(2):
        player.click_row(panels.battle.table, 0)
        player.click(panels.battle.remove)
    assert player.snapshot is None
    files = [tmp_path / "dwarf.red", tmp_path / "sitter.red"]
    for file, text in zip(files, (DWARF, SITTER), strict=True):
        file.write_text(text)
    monkeypatch.setattr(QFileDialog, "getOpenFileNames", lambda *_: (list(map(str, files)), ""))
    player.press("Ctrl+O")
    for file in files:
        player.click(panels.battle.add)
        player.choose(file.name)
    player.pick(panels.battle.options.placement, "Addresses")
    player.type(panels.battle.options.numbers, "0, 403", enter=True)
    assert (player.snapshot.match.names, player.snapshot.addresses) == (
        ("Dwarf", "Sitter"),
        (0, 403),
    )

    player.press("Ctrl+0")
    player.press("Ctrl+End")
    qtbot.keyClicks(player.view, " jmp sti")
    tree = panels.problems.tree

    def typos():
        return [number for number, row in enumerate(rows(tree)) if "'sti'" in row[0]]

    player.until(lambda: player.frame.problem and typos())
    player.press("F5")
    assert "sitter.red:3 does not assemble" in player.status.lower()
    player.press("Ctrl+PgUp")
    player.press("Ctrl+8")
    player.click_row(tree, typos()[0])
    assert (player.services.editor.current.title, player.view.line) == ("sitter.red", 3)
    player.press("End")
    player.press("Backspace")
    player.press("Backspace")
    qtbot.keyClicks(player.view, "it ")
    player.settle()
    player.until(lambda: not player.frame.problem and not typos())

    player.press("Ctrl+PgUp")
    player.click_gutter(4)
    player.right_click_cell(43)
    player.choose("Watch for Writes")
    player.press("F5")
    assert "step 4: Dwarf is about to execute dwarf.red:4 in cell 2 (breakpoint 1)" in player.status
    assert (player.view.marks.running[0], player.view.marks.breakpoints) == (4, {4: True})
    player.press("Ctrl+9")
    assert [row[2] for row in rows(panels.breakpoints.table)] == ["dwarf.red:4", "write 43"]
    player.click_row(panels.breakpoints.table, 0)
    player.press("F5")
    assert "step 57: Dwarf wrote to watched cell 43 (watchpoint 2)" in player.status
    player.press("F10")
    assert rows(panels.processes.table) == [["1", "2", "JMP.B $-2, $0"]]

    player.press("Ctrl+D")
    player.type(player.dialog.cells, "40:45")
    player.type(player.dialog.file, tmp_path / "core.json", enter=True)
    dump = json.loads((tmp_path / "core.json").read_text())
    assert (dump["step"], dump["cells"][3]["text"]) == (58, "DAT.F #0, #40")

    player.click(window.bar.widgetForAction(window.commands["run"]))
    assert "Dwarf wins against Sitter.  Scores: Dwarf 3, Sitter 0" in player.status
    assert [row[1:] for row in rows(panels.battle.table)] == [
        ["1", "1-0-0", "3"],
        ["dead", "0-1-0", "0"],
    ]


CLOSE_IN_MID_RUN = """
import sys
from pathlib import Path
from cwide.debug.stops import RunGoal
from cwide.ui import app

application = app.application()
window = app.open_window(Path(sys.argv[1]), [Path(sys.argv[2])] * 2)
services = window.services
services.battle.change(rounds=1_000_000)
services.run_controller.set_speed(float("inf"))
services.debugger.submit(lambda debugger: debugger.run(RunGoal(through_rounds=True)))
services.debugger.frame_ready.connect(lambda f: f.running and f.snapshot.round and window.close())
sys.exit(application.exec())
"""


def test_closing_in_mid_run_exits_cleanly(tmp_path):
    (tmp_path / "imp.red").write_text(IMP)
    command = [sys.executable, "-c", CLOSE_IN_MID_RUN, tmp_path, tmp_path / "imp.red"]
    ran = subprocess.run(command, capture_output=True, text=True, timeout=300)
    complaints = [line for line in ran.stderr.splitlines() if "This plugin does not" not in line]
    assert (ran.returncode, complaints) == (0, [])
    assert (tmp_path / "workspace.cwbattle").exists()
