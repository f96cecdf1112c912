from threading import Event

import pytest
from PIL import Image
from PySide6.QtWidgets import (
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QProgressDialog,
    QPushButton,
)

from cwide.debug.replay import export
from cwide.debug.reports.colours import ARCHIMEDES
from tests.debug.battles import DWARF, SITTER
from tests.debug.replay.pages import recorded


@pytest.fixture
def player(fight):
    return fight(DWARF, SITTER, at="0, 23")


def export_to(player, path, kind="Web page"):
    player.menu("File", "Export Replay")
    player.until(lambda: isinstance(player.dialog, QFileDialog))
    dialog = player.dialog
    assert dialog.findChild(QLineEdit, "fileNameEdit").text() == "w1-w2-round-1"
    player.pick(dialog.findChild(QComboBox, "fileTypeCombo"), kind)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    player.click(dialog.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Save))


def test_the_whole_round_is_exported_and_the_battle_stays_where_it_is(player, tmp_path):
    player.press("F10")
    player.pick(player.panels.core.scheme, "Archimedes")
    export_to(player, tmp_path / "round")
    player.until(lambda: "Wrote the replay" in player.status)
    round = recorded(tmp_path / "round.html")
    assert round["frames"][-1]["processes"] == [1, 0]
    assert list(map(tuple, round["palette"])) == list(ARCHIMEDES.values())
    assert (player.snapshot.step, player.dialog) == (1, None)

    export_to(player, tmp_path / "round", "Animation")
    player.until(lambda: "round.gif" in player.status)
    with Image.open(tmp_path / "round.gif") as image:
        assert image.n_frames == len(round["frames"])


def test_an_export_is_refused_with_its_reason_or_cancelled(player, tmp_path, monkeypatch):
    export_to(player, tmp_path / "round.mp4")
    player.until(lambda: isinstance(player.dialog, QMessageBox))
    assert ".html or .gif" in player.dialog.text()
    player.dialog.accept()

    cancelled = Event()
    monkeypatch.setitem(export.FORMATS, "html", lambda _: bytes(cancelled.wait(30)))
    export_to(player, tmp_path / "round.html")
    player.until(lambda: isinstance(player.dialog, QProgressDialog))
    player.click(player.dialog.findChild(QPushButton))
    cancelled.set()
    assert "cancelled" in player.status
    player.window.close()
    assert not (tmp_path / "round.html").exists()
