import pytest
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QLineEdit

from cwide.colour import contrast

_Role = QPalette.ColorRole


@pytest.mark.parametrize("look", ["light", "dark"])
def test_text_has_a_contrast_of_four_and_a_half(window, look):
    theme = window.services.theme
    theme.set_look(look)
    QApplication.processEvents()
    palette = window.panels.listing.palette()
    bands = [theme.colour(f"{it}_line") for it in ("running", "cursor", "selected")]
    plain = [palette.color(it) for it in (_Role.Base, _Role.AlternateBase, _Role.Window)]
    texts = [QColor(f"#{it['color']}") for _, it in theme.pygments_style if it["color"]]
    texts += [theme.colour(it) for it in ("muted", "error", "warning", "good")]
    texts += [palette.color(it) for it in (_Role.Text, _Role.PlaceholderText, _Role.Link)]
    texts += [theme.warrior_text(index) for index in range(36)]
    pairs = [(text, ground) for text in texts for ground in (*plain, *bands)]
    pairs.append((palette.highlightedText().color(), palette.highlight().color()))
    assert not {
        (a.name(), b.name()) for a, b in pairs if contrast(a.getRgb()[:3], b.getRgb()[:3]) < 4.5
    }


def test_the_style_sheet_fades_no_panels_text(window):
    wanted = window.palette()
    for field in window.findChildren(QLineEdit):
        for role in (_Role.Text, _Role.PlaceholderText):
            group = QPalette.ColorGroup.Active
            assert field.palette().color(group, role) == wanted.color(group, role)
