"""Rows, columns and splitters, each in one call."""

from collections.abc import Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLayout,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

Margins = tuple[int, int, int, int]
LayoutPart = QWidget | QLayout | None
"""In a layout, None stands for a stretch."""
FLUSH, ROOMY = (0, 0, 0, 0), (9, 9, 9, 9)


def row(*parts: LayoutPart, margins: Margins = (3, 2, 3, 2), spacing: int = 3) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margins, spacing)


def column(
    *parts: LayoutPart, margins: Margins = FLUSH, spacing: int = 0, grows: QWidget | None = None
) -> QBoxLayout:
    layout = _filled(QVBoxLayout(), parts, margins, spacing)
    if grows:
        layout.setStretchFactor(grows, 1)
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def splitter(sizes: dict[QWidget, int], direction: Qt.Orientation | None = None) -> QSplitter:
    return fill_splitter(QSplitter(direction or Qt.Orientation.Horizontal), sizes)


def fill_splitter(split: QSplitter, sizes: dict[QWidget, int]) -> QSplitter:
    split.setChildrenCollapsible(False)
    for widget in sizes:
        split.addWidget(widget)
    split.setSizes(list(sizes.values()))
    return split


def _filled(
    layout: QBoxLayout, parts: tuple[LayoutPart, ...], margins: Margins, spacing: int
) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(spacing)
    for part in parts:
        if part is None:
            layout.addStretch()
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)
    return layout


def tabbed(views: Mapping[str, QWidget]) -> QTabWidget:
    tabs = QTabWidget(documentMode=True)
    for title, view in views.items():
        tabs.addTab(view, title)
    return tabs
