"""Light and dark looks, the code font, and icons."""

import tomllib
from functools import cache
from typing import Any

from pygments.style import Style
from pygments.styles import get_style_by_name
from pygments.token import string_to_tokentype
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPalette
from PySide6.QtWidgets import QApplication

from cwide.colour import blend
from cwide.debug.reports.colours import warrior_colour
from cwide.files import bundled
from cwide.ui.declared_settings import FONT_SIZE, LARGEST_FONT, LOOK, SMALLEST_FONT, Look
from cwide.ui.settings import Settings
from cwide.ui.widgets.glyphs import glyph_icon

_GREYED = (QPalette.ColorRole.Text, QPalette.ColorRole.WindowText, QPalette.ColorRole.ButtonText)


class Theme(QObject):
    changed = Signal()

    def __init__(self, settings: Settings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._settings = settings
        if QApplication.style().name() != "fusion":
            QApplication.setStyle("Fusion")
        QApplication.styleHints().colorSchemeChanged.connect(self._apply)
        settings.follow(LOOK, self._apply)
        settings.follow(FONT_SIZE, self.changed.emit)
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
    def pygments_style(self) -> type[Style]:
        return _style("dark" if self.dark else "light")

    def code_font(self) -> QFont:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        if font.family() == "Courier New":  # Windows's choice, which is thin and wide
            font.setFamilies(["Consolas", "DejaVu Sans Mono", "Courier New"])
        font.setStyleHint(QFont.StyleHint.Monospace)
        font.setPointSize(self.font_size)
        return font

    def colour(self, name: str) -> QColor:
        """One of the `[colours]` of the theme's file."""
        return QColor(self._file["colours"][name])

    def warrior(self, index: int) -> QColor:
        """The warrior's colour on the map, for swatches, bars and lines."""
        return QColor(*warrior_colour(index))

    def warrior_text(self, index: int) -> QColor:
        """The same colour, made dark enough to read as text on a light window."""
        return QColor(*blend(warrior_colour(index), (0, 0, 0), 0 if self.dark else 0.35))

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
        QApplication.setPalette(palette)
        # Fusion outlines a box in a darker shade of the window, which a dark window hides.
        if self.dark:
            palette.setColor(QPalette.ColorRole.Window, self.colour("muted"))
        QApplication.setPalette(palette, "QCheckBox")  # type: ignore[arg-type]
        self.changed.emit()


@cache
def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((bundled("resources") / "themes" / f"{name}.toml").read_text("utf-8"))


@cache
def _style(name: str) -> type[Style]:
    """The theme's Pygments style, with its own `[tokens]` on top."""
    file = _read(name)
    base = get_style_by_name(file["pygments"])
    own = {string_to_tokentype(token): look for token, look in file.get("tokens", {}).items()}
    return type(name, (base,), {"styles": {**base.styles, **own}})
