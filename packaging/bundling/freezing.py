"""Set up the pinned build environment, and run PyInstaller in it."""

import sys
import sysconfig
import venv
from collections.abc import Callable, Sequence
from pathlib import Path

from bundling import apt
from bundling.job import PACKAGING, Job, Word, emptied, run

REQUIREMENTS = PACKAGING / "requirements.txt"


def keep_up(folder: Path, recipe: str, make: Callable[[], object]) -> None:
    """Make the folder, unless an earlier build finished making it from the same recipe."""
    stamp = folder / "recipe.txt"
    if not (stamp.exists() and stamp.read_text("utf-8") == recipe):
        emptied(folder)
        make()
        stamp.write_text(recipe, "utf-8")


def install_pins(python: Word, site: Path, pins: Path, *choice: str) -> None:
    """Install the pinned packages. `choice` tells pip which system's wheels to take."""
    pip = (python, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile")
    run(*pip, "--only-binary=:all:", "--upgrade", "--target", site, *choice, "-r", pins)


def environment(folder: Path, pins: Path = REQUIREMENTS, *choice: str) -> Path:
    """Return the Python of a virtual environment that holds the pinned packages."""
    paths = sysconfig.get_paths("venv", {"base": str(folder), "platbase": str(folder)})
    python = Path(paths["scripts"]) / "python"

    def make() -> None:
        apt.install_for_python()
        venv.create(folder, with_pip=True, symlinks=sys.platform != "win32")
        install_pins(python, Path(paths["platlib"]), pins, *choice)

    keep_up(folder, f"{sys.version} {choice}\n{pins.read_text('utf-8')}", make)
    return python


def freeze(job: Job, python: Sequence[Word], spell: Callable[[Path], str] = str) -> None:
    """Run PyInstaller. `spell` writes a path in the form that `python` reads."""
    emptied(job.frozen)
    emptied(job.icons)
    run(*python, spell(PACKAGING / "compile_kernels.py"), spell(emptied(job.work / "kernels")))
    folders = ("--workpath", spell(job.work), "--distpath", spell(job.frozen))
    run(*python, "-m", "PyInstaller", "--log-level=WARN", *folders, spell(PACKAGING / "cwide.spec"))
