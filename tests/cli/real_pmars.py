"""Debian's pMARS. It plays only on an X display, and waits for a key after the last round."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support import Ran

PMARS = Path("/usr/games/pmars")
EXAMPLES = Path("/usr/share/doc/pmars/examples")
needs_examples = pytest.mark.skipif(
    not (EXAMPLES / "validate.red").exists(), reason="Debian's pmars examples are not installed"
)
needs_pmars = pytest.mark.skipif(not PMARS.exists(), reason="Debian's pmars is not installed")


def assembling_pmars(*arguments, stdin=""):
    """Needs no display, so long as no round is played."""
    done = subprocess.run(
        [PMARS, *arguments], input=stdin, capture_output=True, text=True, timeout=30
    )
    return Ran(done.returncode, done.stdout, done.stderr)


@contextmanager
def playing_pmars():
    """Gives a function like `run_cwide`."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        pytest.skip("Debian's pmars needs Xvfb and xdotool to play")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-noreset",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "640x480x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            display = os.environ | {"DISPLAY": f":{int(server.stdout.readline())}"}
            yield lambda *arguments, stdin="": _run(display, arguments, stdin)
        finally:
            server.terminate()


def _run(environment, arguments, stdin):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = [PMARS, "-v", "000", *map(str, arguments)]
    with subprocess.Popen(command, env=environment, text=True, **pipes) as pmars:
        for attempt in range(600):
            try:
                out, err = pmars.communicate(None if attempt else stdin, timeout=0.05)
                return Ran(pmars.returncode, out, err)
            except subprocess.TimeoutExpired:
                # In mid-battle this key only chooses the display level that is already set.
                press = ["xdotool", "mousemove", "100", "100", "key", "0"]
                subprocess.run(press, env=environment, check=True)
        pmars.kill()
    raise TimeoutError(command)
