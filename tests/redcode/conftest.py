import pytest

from cwide.mars.rules import PRESETS
from cwide.redcode.reading import read_source


@pytest.fixture(scope="session")
def corpus(shared):
    """Each warrior's path, file and target."""
    top = shared / "corpus" / "warriors"
    return [
        (path, read_source(path), PRESETS[folder.name.removeprefix("fsh")].target(2))
        for folder in sorted(top.iterdir())
        for path in sorted(folder.rglob("*"))
        if path.is_file()
    ]
