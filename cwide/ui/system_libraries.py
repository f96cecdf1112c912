"""On Linux, Qt aborts without a library or a display. Find that out first, and say what to do."""

import ctypes
import os
import sys

from cwide.errors import CwideError

# Each library with the Debian package that holds it.
QT = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libfontconfig.so.1": "libfontconfig1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libxkbcommon.so.0": "libxkbcommon0",
}
X11 = {
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-image.so.0": "libxcb-image0",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-render-util.so.0": "libxcb-render-util0",
    "libxcb-shape.so.0": "libxcb-shape0",
}


def missing_packages(libraries: dict[str, str]) -> list[str]:
    return [package for library, package in libraries.items() if not _loads(library)]


def check_desktop() -> None:
    if sys.platform != "linux":
        return
    wayland = "WAYLAND_DISPLAY" in os.environ
    platform = os.environ.get("QT_QPA_PLATFORM") or ("wayland" if wayland else "xcb")
    if missing := " ".join(missing_packages(QT | X11 if platform == "xcb" else QT)):
        raise CwideError(
            "the window needs system libraries that are not installed. On Debian or Ubuntu:\n"
            f"    sudo apt-get install {missing}"
        )
    if platform == "xcb" and not os.environ.get("DISPLAY"):
        raise CwideError("there is no display for the window; `cwide --help` lists what needs none")


def _loads(library: str) -> bool:
    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
