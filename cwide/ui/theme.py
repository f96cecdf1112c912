"""Light and dark looks, the fonts, and icons. The values are in resources/themes."""

import tomllib
from collections.abc import Mapping
from functools import cache
from string import Template
from typing import Any

from pygments.style import Style
from pygments.token import string_to_tokentype
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from cwide.colour import readable
from cwide.debug.reports.colours import warrior_colour
from cwide.files import bundled
from cwide.ui.declared_settings import FONT_SIZE, LARGEST_FONT, LOOK, SMALLEST_FONT, Look
from cwide.ui.settings import Settings
from cwide.ui.widgets.glyphs import glyph_icon

_GREYED = (
    QPalette.ColorRole.Text,
    QPalette.ColorRole.WindowText,
    QPalette.ColorRole.ButtonText,
    QPalette.ColorRole.PlaceholderText,
)


class Theme(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        _system_font()
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)
        settings.follow(LOOK, self._apply)
        settings.follow(FONT_SIZE, self._apply)
        self._apply()

    @property
    def look(self) -> Look:
        return self._settings[LOOK]

    def set_look(self, look: Look) -> None:
        self._settings[LOOK] = look

    @property
    def font_size(self) -> int:
        return self._settings[FONT_SIZE]

    def set_font_size(self, points: int) -> None:
        self._settings[FONT_SIZE] = max(SMALLEST_FONT, min(LARGEST_FONT, points))

    @property
    def scale(self) -> float:
        """The size of all text, relative to the usual size."""
        return self.font_size / FONT_SIZE.default

    @property
    def pygments_style(self) -> type[Style]:
        return _style("dark" if self.dark else "light")

    def code_font(self) -> QFont:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        if font.family() == "Courier New":  # This is Windows's choice, and it is thin and wide.
            font.setFamilies(["Consolas", "DejaVu Sans Mono", "Courier New"])
        font.setStyleHint(QFont.StyleHint.Monospace)
        font.setPointSize(self.font_size)
        return font

    def colour(self, name: str) -> QColor:
        """Return one of the `[colours]` of the theme's file."""
        return QColor(self._file["colours"][name])

    def warrior(self, index: int) -> QColor:
        """Return the warrior's colour on the map, for swatches, bars and lines."""
        return QColor(*warrior_colour(index))

    def warrior_text(self, index: int) -> QColor:
        """Return a warrior's colour, made dark or light enough to read as text."""
        colour = warrior_colour(index)
        for band in map(self.colour, ("running_line", "selected_line")):
            colour = readable(colour, (band.red(), band.green(), band.blue()))
        return QColor(*colour)

    def icon(self, name: str, colour: QColor | None = None) -> QIcon:
        foreground = colour or QApplication.palette().color(QPalette.ColorRole.WindowText)
        return glyph_icon(name, foreground.name(), self.colour("greyed").name())

    def _apply(self) -> None:
        system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
        self.dark = system_is_dark if self.look == "system" else self.look == "dark"
        self._file = _read("dark" if self.dark else "light")
        roles = self._file["palette"]
        palette = QPalette(QColor(roles["Button"]), QColor(roles["Window"]))
        for role, colour in roles.items():
            palette.setColor(QPalette.ColorRole[role], QColor(colour))
        for role in _GREYED:
            palette.setColor(QPalette.ColorGroup.Disabled, role, self.colour("greyed"))
        font = QFont(_system_font())
        font.setPointSizeF(font.pointSizeF() * self.scale)
        sheet = _style_sheet(self._file, font.pointSizeF())
        if isinstance(app := QApplication.instance(), QApplication) and app.styleSheet() != sheet:
            app.setPalette(palette)
            app.setFont(font)
            app.setStyleSheet(sheet)
        self.changed.emit()


@cache
def _system_font() -> QFont:
    """Return the system's font. The first call also readies the application for the style sheet."""
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    QApplication.setStyle("Fusion")
    return QApplication.font()


def _style_sheet(file: Mapping[str, Any], points: float) -> str:
    folder = bundled("resources") / "themes"
    values = _read("spacing") | file["palette"] | file["colours"]
    values |= {"images": folder.as_posix(), "headline": f"{points * 1.1:.1f}pt"}
    return Template((folder / "style.qss").read_text("utf-8")).substitute(values)


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((bundled("resources") / "themes" / f"{name}.toml").read_text("utf-8"))


@cache
def _style(name: str) -> type[Style]:
    looks = {string_to_tokentype(token): look for token, look in _read(name)["tokens"].items()}
    return type(name, (Style,), {"styles": looks})
