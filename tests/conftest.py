import os
import sys
from pathlib import Path

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # where the offscreen platform does not know of the fonts
    os.environ.setdefault("QT_QPA_FONTDIR", str(Path(os.environ["WINDIR"], "Fonts")))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

from tests.support import SHARED, run_cwide  # noqa: E402


def pytest_addoption(parser):
    parser.addoption("--macos-keys", action="store_true", help="treat keys as Qt does on macOS")


def pytest_configure(config):
    config.addinivalue_line("markers", "system_keys: presses a key that differs on macOS")


@pytest.fixture(scope="session")
def shared():
    """The reference material beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("the reference material in ../shared is absent")
    return SHARED


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the settings and results of whoever runs it."""
    monkeypatch.setenv("CWIDE_HOME", str(tmp_path_factory.mktemp("home")))


@pytest.fixture
def cwide():
    """Call the command line in this process: `cwide("asm", path).stdout`."""
    return run_cwide
