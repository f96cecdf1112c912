"""Open FILE in PROGRAM as Explorer does, close the window, and exit with the program's code.

python explorer.py PROGRAM FILE

Explorer gives a program no console and no standard streams, which pipes would hide.
"""

import ctypes
import os
import subprocess
import sys
import time
from ctypes import wintypes
from pathlib import Path

_PATIENCE_SECONDS = 120
_WM_CLOSE = 0x10
_STANDARD_HANDLES = (-10, -11, -12)
_user32, _kernel32 = ctypes.windll.user32, ctypes.windll.kernel32


def windows_of(process: subprocess.Popen) -> dict[str, wintypes.HWND]:
    """Find the process's visible windows, by their titles."""
    found = {}

    @ctypes.WINFUNCTYPE(wintypes.BOOL, wintypes.HWND, wintypes.LPARAM)
    def note(handle: int, _: int) -> bool:
        window, owner = wintypes.HWND(handle), wintypes.DWORD()
        _user32.GetWindowThreadProcessId(window, ctypes.byref(owner))
        if owner.value == process.pid and _user32.IsWindowVisible(window):
            title = ctypes.create_unicode_buffer(256)
            _user32.GetWindowTextW(window, title, len(title))
            found[title.value] = window
        return True

    _user32.EnumWindows(note, 0)
    return found


def start(program: str, file: str) -> subprocess.Popen:
    for handle in _STANDARD_HANDLES:
        _kernel32.SetStdHandle(handle, None)  # this script's own streams stay open
    # The build's PATH leads to libraries that a player's computer does not have.
    environment = os.environ | {"PATH": str(Path(os.environ["SYSTEMROOT"], "System32"))}
    return subprocess.Popen(
        [program, file], env=environment, creationflags=subprocess.DETACHED_PROCESS
    )


def main(program: str, file: str) -> int | str:
    title = f"{Path(file).name} - cwide"
    process, closed = start(program, file), False
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while process.poll() is None:
        windows = windows_of(process)
        if time.monotonic() > deadline:
            process.kill()
            return f"The program did not end. Its windows were {list(windows)}."
        if title in windows and not closed:
            _user32.PostMessageW(windows[title], _WM_CLOSE, 0, 0)
            closed = True
        time.sleep(0.5)
    print(f"Closed {title}" if closed else "The program ended with no window.")
    return process.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
