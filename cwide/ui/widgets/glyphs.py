"""Icons from QtAwesome's Material Design font.

QtAwesome itself is never imported: that takes a quarter of the window's start, and on Windows it
installs a dozen fonts for the user.
"""

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QGuiApplication, QIcon, QPainter, QPixmap

_SIDES = (16, 18, 32)
"""The icons' sizes for the usual font and for larger ones. Each is drawn for every screen."""


@cache
def glyph_icon(name: str, foreground: str, greyed: str) -> QIcon:
    (font, codes), icon = _font(), QIcon()
    densities = {screen.devicePixelRatio() for screen in QGuiApplication.screens()}
    sides = sorted({round(side * density) for side in _SIDES for density in densities})
    for mode, colour in ((QIcon.Mode.Normal, foreground), (QIcon.Mode.Disabled, greyed)):
        for side in sides:
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            font.setPixelSize(side - side // 8)
            with QPainter(pixmap) as painter:
                painter.setFont(font)
                painter.setPen(QColor(colour))
                glyph = chr(int(codes[name], 16))
                painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, glyph)
            icon.addPixmap(pixmap, mode)
    return icon


@cache
def _font() -> tuple[QFont, dict[str, str]]:
    package = find_spec("qtawesome")
    assert package and package.origin
    folder = Path(package.origin).parent / "fonts"
    face, codes = (next(folder.glob(f"materialdesignicons6*.{end}")) for end in ("ttf", "json"))
    family = QFontDatabase.applicationFontFamilies(QFontDatabase.addApplicationFont(str(face)))[0]
    font = QFont(family)
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)
    return font, json.loads(codes.read_bytes())
