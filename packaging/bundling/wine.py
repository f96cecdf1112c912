"""Windows programs on Linux: Debian 13's Wine in a root, with conda-forge's Python for Windows."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bundling import conda_forge, debian_root
from bundling.freezing import REQUIREMENTS, install_pins, keep_up
from bundling.job import ROOT, Job, Word, run
from bundling.trial import virtual_screen

_PYTHON = "3.12.14"
_SUITE = "trixie"  # Debian 12's Wine 8 opens no Qt window
# An NSIS installer is a 32-bit program, whatever it installs.
_PACKAGES = ("wine", "wine64", "wine32:i386", "fonts-wine", "libfreetype6", "libfontconfig1")


def spell(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


@contextmanager
def started(job: Job) -> Iterator[tuple[list[Word], list[Word]]]:
    """Start Wine, and yield the words that go before any program, and those that run Python."""
    debian_root.require_root_tools()
    root, prefix, python = job.work / "root", job.work / "prefix", job.work / "python"
    keep_up(root, f"{_SUITE} {_PACKAGES}", lambda: _get_wine(root))
    pins = REQUIREMENTS.read_text("utf-8")
    keep_up(python, f"{_PYTHON}\n{pins}", lambda: _get_python(job, python))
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


def _get_wine(root: Path) -> None:
    debian_root.bootstrap(root, _SUITE)
    run(*debian_root.inside(root, []), "dpkg", "--add-architecture", "i386")
    debian_root.install(root, _PACKAGES)


def _get_python(job: Job, folder: Path) -> None:
    conda_forge.install(job, folder, f"python={_PYTHON}", "win-64")
    wheels = ("--platform", "win_amd64", "--python-version", _PYTHON)
    install_pins(conda_forge.helper(job), folder / "Lib" / "site-packages", REQUIREMENTS, *wheels)
