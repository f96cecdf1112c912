"""Set up .venv with nothing but Python, then open the IDE or run the tests.

On Debian and Ubuntu it first installs the system packages that are missing.

python packaging/dev.py ide [FILE...]
python packaging/dev.py test [PYTEST ARGUMENT...]

With --shipped before the task, it installs the versions of the libraries that the installers ship,
and not the newest. It always does so on a Mac, since the newest PySide6 needs macOS 26.
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

from bundling import apt

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
SHIPPED = "packaging/requirements.txt"
# What each task installs, and what it then runs.
TASKS = {"ide": ("", "cwide"), "test": ("[dev,cluster]", "pytest")}


def install(task: str, extras: str, shipped: bool) -> None:
    done = ENVIRONMENT / f"{task}.installed"
    recipe = (ROOT / "pyproject.toml").read_bytes()
    choice = ["--prefer-binary"]
    if shipped or sys.platform == "darwin":
        recipe += (ROOT / SHIPPED).read_bytes()
        choice += ["--constraint", SHIPPED]
    wanted = hashlib.sha256(recipe).hexdigest()
    if done.exists() and done.read_text() == wanted:
        return
    print(f"Installing cwide in {ENVIRONMENT}. This takes a minute, once.", flush=True)
    venv.create(ENVIRONMENT, with_pip=True)
    pip = [PROGRAMS / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, *choice, "--editable", f".{extras}"], cwd=ROOT):
        sys.exit("The installation failed; pip's message is above.")
    done.write_text(wanted)


def main() -> int:
    shipped = sys.argv[1:2] == ["--shipped"]
    words = sys.argv[2:] if shipped else sys.argv[1:]
    task, *arguments = words or [""]
    if task not in TASKS:
        sys.exit(__doc__)
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("cwide needs Python 3.11 or later.")
    apt.install_for_python()
    apt.install_for_qt()
    extras, program = TASKS[task]
    install(task, extras, shipped)
    if task == "test":  # a file's tests stay together, since some share a server
        arguments[:0] = "--numprocesses=auto", "--maxprocesses=4", "--dist=loadfile"
    return subprocess.call([PROGRAMS / program, *arguments], cwd=ROOT if task == "test" else None)


if __name__ == "__main__":
    sys.exit(main())
