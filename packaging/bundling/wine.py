"""Windows programs on Linux: Debian 13's Wine in a root, with conda-forge's Python for Windows."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundling import debian_root
from bundling.freezing import REQUIREMENTS, install_pins, keep_up
from bundling.job import ROOT, BuildError, Job, Word, run
from bundling.trial import virtual_screen

_PYTHON = "3.12"
# Debian 12's Wine 8 opens no Qt window.
_SUITE, _PACKAGES = "trixie", ("wine", "wine64", "fonts-wine", "libfreetype6", "libfontconfig1")


def spell(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


@contextmanager
def started(job: Job) -> Iterator[tuple[list[Word], list[Word]]]:
    """The words that go before any Windows program, and those that start Python."""
    debian_root.require_root_tools()
    if not shutil.which("micromamba"):
        raise BuildError("this needs micromamba, from conda-forge, on the PATH")
    root, prefix, python = job.work / "root", job.work / "prefix", job.work / "python"
    debian_root.bootstrap(root, _SUITE, _PACKAGES)
    keep_up(python, f"{_PYTHON}\n{REQUIREMENTS.read_text('utf-8')}", lambda: _get_python(python))
    inside = [
        *debian_root.inside(root, [ROOT, job.work]),
        *(f"WINEPREFIX={prefix}", "WINEDEBUG=-all"),
        "WINEDLLOVERRIDES=mscoree,mshtml=;winedbg.exe,winemenubuilder.exe=d;ucrtbase=n,b",
    ]

    def make_prefix() -> None:
        run(*inside, "sh", "-c", "wine wineboot --init && wineserver --wait")
        # NumPy needs functions that Wine's own C runtime lacks.
        shutil.copy(python / "ucrtbase.dll", prefix / "drive_c/windows/system32")

    # PyInstaller finds libraries by this path. Only it gets the path, so a check misses none.
    libraries = f"WINEPATH={spell(python)};{spell(python / 'Library' / 'bin')}"
    with virtual_screen():
        keep_up(prefix, _SUITE, make_prefix)
        try:
            # Wine's services would otherwise start with each program, and hold its pipes open.
            run(*inside, "sh", "-c", "wineserver --persistent && wine wineboot")
            yield [*inside, "wine"], [*inside, libraries, "wine", python / "python.exe"]
        finally:
            subprocess.run([*inside, "wineserver", "--kill"], check=False)


def _get_python(folder: Path) -> None:
    folder.rmdir()  # micromamba wants to make it
    source = ("--platform", "win-64", "--channel", "conda-forge", f"python={_PYTHON}")
    run("micromamba", "create", "--quiet", "--yes", "--always-copy", "--prefix", folder, *source)
    # micromamba lays pip out as for Linux, and to Wine `lib` is the same folder as `Lib`.
    for stray in ("lib", "bin"):
        shutil.rmtree(folder / stray)
    wheels = ("--platform", "win_amd64", "--python-version", _PYTHON)
    install_pins(sys.executable, folder / "Lib" / "site-packages", *wheels)
