"""Draw the icon in each system's format. This runs in the build environment."""

from pathlib import Path

from PIL import Image
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

_SIDE = 1024


def draw(svg: Path, folder: Path) -> None:
    canvas = QImage(_SIDE, _SIDE, QImage.Format.Format_RGBA8888)
    canvas.fill(0)
    with QPainter(canvas) as painter:
        QSvgRenderer(str(svg)).render(painter)
    image = Image.frombytes("RGBA", (_SIDE, _SIDE), bytes(canvas.constBits()))
    image.save(folder / "cwide.ico")
    image.save(folder / "cwide.icns")
    image.resize((256, 256)).save(folder / "cwide.png")
