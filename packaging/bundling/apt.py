"""On Debian and Ubuntu, install what is missing, so that Python is all that one needs to start."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path


def install(packages: list[str]) -> None:
    """Install the missing packages. On a system without apt this does nothing."""
    if packages and sys.platform == "linux" and shutil.which("apt-get"):
        print(f"Installing with apt-get: {' '.join(packages)}", flush=True)
        apt = ["apt-get", "-qq"]
        if os.geteuid() != 0:
            apt.insert(0, "sudo")
        subprocess.call([*apt, "update"])
        if subprocess.call([*apt, "install", "--yes", "--no-install-recommends", *packages]):
            sys.exit("Those packages could not be installed; apt-get's message is above.")


def install_for_python() -> None:
    if not importlib.util.find_spec("ensurepip"):
        install(["python3-venv"])


def install_for_qt() -> None:
    if sys.platform == "linux":
        sys.path.append(str(Path(__file__).resolve().parents[2]))
        from cwide.ui.system_libraries import QT, X11, missing_packages

        install([*missing_packages(QT | X11)])
