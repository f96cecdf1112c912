"""One text with the licence of everything in a bundle. This runs in the build environment."""

import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from bundling.job import PACKAGING, ROOT, BuildError

FILE = "NOTICES.txt"
_KEPT = PACKAGING / "licences"
_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")
# Their wheels have no licence file, so licences/Qt.txt speaks for them.
_QT = {"PySide6_Essentials", "shiboken6"}


def compose(modules: Iterable[str]) -> str:
    """Join the licences of `modules`, the top-level names that the bundle can import."""
    qt = (_KEPT / "Qt.txt").read_text("utf-8").format(version=metadata.version("shiboken6"))
    sections = [
        ("cwide", (ROOT / "LICENSE").read_text("utf-8")),
        ("Qt and Qt for Python", qt),
        (f"Python {sys.version.split()[0]}", _python_licence()),
        *_libraries(modules),
        *(
            (path.stem.replace("_", " "), path.read_text("utf-8"))
            for path in sorted(_KEPT.glob("*.txt"))
            if path.stem != "Qt"
        ),
    ]
    return "\n".join(f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text}\n" for title, text in sections)


def _libraries(modules: Iterable[str]) -> Iterator[tuple[str, str]]:
    owners = metadata.packages_distributions()
    names = {name for module in modules if module != "cwide" for name in owners.get(module, ())}
    for name in sorted(names - _QT, key=str.lower):
        package = metadata.distribution(name)
        files = [file for file in package.files or () if _LICENCE.search(file.as_posix())]
        if not files:
            raise BuildError(f"{name} is in the bundle, and its wheel has no licence file")
        yield f"{name} {package.version}", "\n".join(file.read_text("utf-8") for file in files)


def _python_licence() -> str:
    for folder in (sys.base_prefix, sysconfig.get_path("stdlib")):
        for path in Path(folder).glob("LICENSE*.txt"):
            return path.read_text("utf-8")
    raise BuildError("this Python has no LICENSE.txt, which a bundle must carry")
