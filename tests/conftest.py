import os

import pytest
from hypothesis import settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

from tests.support import SHARED, run_cwide  # noqa: E402


@pytest.fixture(scope="session")
def shared():
    """The reference material beside the checkout."""
    if not SHARED.is_dir():
        pytest.skip("the reference material in ../shared is absent")
    return SHARED


@pytest.fixture
def cwide():
    """Call the command line in this process: `cwide("asm", path).stdout`."""
    return run_cwide
