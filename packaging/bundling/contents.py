"""What goes into a bundle, and what PyInstaller collects that cwide never uses."""

import posixpath
import re
import sys
from collections.abc import Iterable
from pathlib import Path, PurePath

from bundling.job import ROOT

Entry = tuple[str, str, str]
"""An entry of PyInstaller's tables: the place in the bundle, the source, and the kind."""

# One is imported from C, and of the other only a font is read.
NEVER_IMPORTED_BY_NAME = ["numba._devicearray", "qtawesome"]
# fmt: off
UNUSED_MODULES = [
    "_hashlib", "_ssl", "ssl", "bz2", "lzma", "_uuid", "curses", "readline", "tkinter",
    "setuptools", "pkg_resources", "_distutils_hack", "distributed", "pydoc_data",
    "numba.cuda", "numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool", "numba.tests",
    "numpy.f2py", "PIL._avif", "PIL._imagingcms", "PIL._imagingtk", "PIL._webp",
    "PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtPrintSupport", "PySide6.QtUiTools",
    "pyqtgraph.examples", "pyqtgraph.opengl",
]
_QT_LIBRARIES = {
    "Core", "DBus", "Gui", "OpenGL", "OpenGLWidgets", "Svg", "Test", "WaylandClient", "Widgets",
    "XcbQpa",
}
_QT_PLUGINS = {
    "qcocoa", "qoffscreen", "qwayland-generic", "qwindows", "qxcb",
    "qmacstyle", "qmodernwindowsstyle", "qgtk3", "qxdgdesktopportal",
    "composeplatforminputcontextplugin", "ibusplatforminputcontextplugin",
    "adwaita", "bradient", "xdg-shell", "qsvg", "qsvgicon",
}
# fmt: on
_UNUSED_FILES = re.compile(
    r"PySide6/(Qt/)?translations/|PySide6/opengl32sw\.dll|qtawesome/fonts/(?!materialdesignicons6)"
    r"|ucrtbase|api-ms-win"
)
_QT_PLUGIN = re.compile(r"PySide6/(?:Qt/)?plugins/[^/]+/(?:lib)?([^.]+)\.")
_QT_LIBRARY = re.compile(r"PySide6/(?:Qt/lib/)?(?:(?:lib)?Qt6(\w+)\.|Qt(\w+)\.framework)")
# A bundle carries Python's own libraries, and the X11 helpers that many desktops lack. The rest
# must match the desktop's.
_CARRIED_ON_LINUX = re.compile(
    r"lib(python3|ffi|expat|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))\."
)


def own_modules() -> list[str]:
    """List all of cwide's modules, since subcommands and machines are imported by name."""
    files = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "cwide").rglob("*.py"))
    return sorted(".".join(file.parts).removesuffix(".__init__") for file in files)


def pruned(entries: Iterable[Entry], platform: str = sys.platform) -> list[Entry]:
    kept = [entry for entry in entries if _is_used(*entry, platform)]
    places = {place for place, _, _ in kept}
    places |= {str(parent) for place in places for parent in PurePath(place).parents}
    return [entry for entry in kept if entry[2] != "SYMLINK" or _leads_into(entry, places)]


def _is_used(place: str, source: str, kind: str, platform: str) -> bool:
    place = place.replace("\\", "/")
    if plugin := _QT_PLUGIN.match(place):
        return plugin[1] in _QT_PLUGINS
    if library := _QT_LIBRARY.match(place):
        return (library[1] or library[2]) in _QT_LIBRARIES
    if platform == "linux" and kind == "BINARY" and "site-packages" not in Path(source).parts:
        return bool(_CARRIED_ON_LINUX.match(place))
    return not _UNUSED_FILES.match(place)


def _leads_into(link: Entry, places: set[str]) -> bool:
    """Whether a link leads to one of these places. A link in a framework always counts."""
    place, target, _ = link
    reached = posixpath.normpath(posixpath.join(posixpath.dirname(place), target))
    return ".framework/" in place or reached in places
