import shutil

import msgspec
import pytest

from cwide.ui.declared_settings import ARRANGED_LAYOUTS, SETTINGS, SPEED, STEP_COUNT, StoredLayout
from cwide.ui.settings import Settings
from tests.support import ROOT

SAMPLES = ROOT / "tests" / "samples"


@pytest.mark.parametrize("setting", SETTINGS.values(), ids=SETTINGS)
def test_each_default_is_of_its_declared_type(setting):
    text = msgspec.json.encode(setting.default)
    assert (
        setting.default is None or msgspec.json.decode(text, type=setting.type) == setting.default
    )


def test_a_change_is_signalled_and_a_value_out_of_range_gives_the_default(qapp, tmp_path):
    settings, heard = Settings(tmp_path), []
    settings.follow(STEP_COUNT, lambda: heard.append(settings[STEP_COUNT]))
    settings[STEP_COUNT], settings[SPEED], settings[STEP_COUNT] = 7, 5, -1
    assert heard == [7, STEP_COUNT.default]


def test_a_failed_write_is_reported_in_the_status_bar(qtbot, play, tmp_path):
    (tmp_path / "settings" / "settings.ini").mkdir(parents=True)
    player = play()
    player.press("F8")
    player.until(lambda: "settings.ini cannot be written" in player.status)


def test_the_file_of_a_newer_cwide_is_read_and_left_as_it_is(qtbot, tmp_path):
    text = "[General]\nversion=99\n\n[battle]\nstep_count=30\n"
    (tmp_path / "settings.ini").write_text(text)
    settings = Settings(tmp_path)
    assert settings[STEP_COUNT] == 30
    with qtbot.waitSignal(settings.failed) as said:
        settings[STEP_COUNT] = 40
        settings.flush()
    assert "newer cwide" in said.args[0]
    assert (settings[STEP_COUNT], (tmp_path / "settings.ini").read_text()) == (40, text)


def test_the_layout_of_version_1_is_migrated_once(qapp, tmp_path):
    shutil.copy(SAMPLES / "settings-1.ini", tmp_path / "settings.ini")
    settings = Settings(tmp_path)
    assert "listing".encode("utf-16-be") in settings[ARRANGED_LAYOUTS]["debugging"].state
    settings[ARRANGED_LAYOUTS] = {}
    settings.flush()
    lines = (tmp_path / "settings.ini").read_text().splitlines()
    assert "version=2" in lines
    assert not any(line.startswith("layout=") for line in lines)
    assert Settings(tmp_path)[ARRANGED_LAYOUTS] == {}


def test_migrating_keeps_every_layout_and_prefers_the_later_key(qapp, tmp_path):
    layouts = r'"{\"debugging\":\"bmV3\",\"writing\":\"cGVu\"}"'
    text = f'[General]\nversion=1\n[window]\nlayout=\\"b2xk\\"\nlayouts={layouts}\n'
    (tmp_path / "settings.ini").write_text(text)
    assert Settings(tmp_path)[ARRANGED_LAYOUTS] == {
        "debugging": StoredLayout(b"new"),
        "writing": StoredLayout(b"pen"),
    }
