"""What a build is asked for, and the few tools that every system's build uses."""

import runpy
import shlex
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from bundling import apt

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
VERSION: str = runpy.run_path(str(ROOT / "cwide" / "__init__.py"))["__version__"]

Word = str | Path


class BuildError(Exception):
    pass


@dataclass(frozen=True)
class Job:
    work: Path
    dist: Path
    fast: bool
    check: bool
    clean_root: bool

    @property
    def environment(self) -> Path:
        return self.work / "environment"

    @property
    def frozen(self) -> Path:
        """Where PyInstaller puts the bundle."""
        return self.work / "frozen"

    @property
    def icons(self) -> Path:
        """The folder in PyInstaller's work folder where the spec draws the icons."""
        return self.work / "cwide"


def run(*command: Word, **options: Any) -> None:
    words = list(map(str, command))
    print("+", shlex.join(words), flush=True)
    subprocess.run(words, check=True, **options)


def require(**programs: str) -> None:
    """Check for programs, each of which is given with the Debian package that has it."""
    apt.install([package for name, package in programs.items() if not shutil.which(name)])
    if missing := [name for name in programs if not shutil.which(name)]:
        named = ", ".join(f"{name} (package {programs[name]})" for name in missing)
        raise BuildError(f"this needs {named} on the PATH")


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def size_of(folder: Path) -> int:
    return sum(path.lstat().st_size for path in folder.rglob("*"))
