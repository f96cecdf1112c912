"""Use an installed bundle as a player would, and time it."""

import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from bundling.job import VERSION, BuildError, Word, emptied, require

_WARRIORS = {
    "imp.red": ";name Imp\n;assert 1\nmov 0, 1\n",
    "duck.red": ";name Duck\n;assert 1\ndat 0, 0\n",
}
_PATIENCE_SECONDS = 600


@dataclass(frozen=True)
class Installed:
    """The words that start each program."""

    console: Sequence[Word]
    window: Sequence[Word]
    pmars: Sequence[Word]
    spell: Callable[[Path], str] = str
    explorer: Sequence[Word] = ()
    """The words that open a file in the window as Windows Explorer does, and then close it."""


def try_out(installed: Installed, folder: Path) -> None:
    """Run the installed programs, and leave their dumps and the screenshot in the folder."""
    emptied(folder).chmod(0o777)  # the player may be another user
    for name, text in _WARRIORS.items():
        (folder / name).write_text(text, "utf-8")
    imp, duck = (installed.spell(folder / name) for name in _WARRIORS)
    cache = folder / "cache"
    environment = os.environ | {"CWIDE_CACHE": installed.spell(cache)}
    environment["CWIDE_HOME"] = installed.spell(folder / "home")
    environment.pop("QT_QPA_PLATFORM", None)

    def expect(title: str, wanted: str, *command: Word) -> None:
        began = time.perf_counter()
        done = subprocess.run(
            command,
            env=environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
        )
        if done.returncode or wanted not in done.stdout:
            raise BuildError(
                f"{title}: wanted {wanted!r} and exit code 0, and got {done.returncode}:\n"
                f"{done.stdout}{done.stderr}"
            )
        print(f"{time.perf_counter() - began:5.1f} s  {title}\n{done.stderr}", end="", flush=True)

    def check_window(title: str, program: Sequence[Word], name: str) -> None:
        began = time.time()
        expect(title, "", *program, "self-check", installed.spell(folder / name))
        opened, stopped = (
            (folder / name / file).stat().st_mtime for file in ("start.png", "core.text")
        )
        print(f"         window at {opened - began:.1f} s, breakpoint at {stopped - began:.1f} s")

    console = installed.console
    expect("cwide --version", VERSION, *console, "--version")
    expect("cwide asm", "MOV.I", *console, "asm", imp)
    check_window("self-check, the first start", console, "first")
    check_window("self-check, from the window's program", installed.window, "second")
    if installed.explorer:
        expect("the window, with no console", "imp.red - cwide", *installed.explorer, imp)
    expect("cwide fight", "Imp", *console, "fight", imp, duck)
    expect("cwide-pmars", "Results: 3 0 0", *installed.pmars, "-b", "-r", "3", imp, duck)
    expect("cwide bench", "Imp", *console, "bench", imp, "--against", duck)
    expect("cwide autopsy", "Duck", *console, "autopsy", duck, "--against", imp)
    if compiled := [path.name for path in cache.rglob("*.nbc")]:
        raise BuildError(f"the bundle should carry its kernels, and compiled {compiled}")
    print(f"The check passed. Its screenshot is {folder / 'second' / 'window.png'}")


@contextmanager
def virtual_screen() -> Iterator[None]:
    """On Linux, make DISPLAY an X server of our own, which programs in a chroot can reach too."""
    if sys.platform != "linux":
        yield
        return
    require(Xvfb="xvfb")
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1600x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            os.environ.pop("WAYLAND_DISPLAY", None)
            os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
            yield
        finally:
            server.terminate()
