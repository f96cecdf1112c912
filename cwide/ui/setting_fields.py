"""Inputs that show a setting and change it."""

from typing import Any, Literal, get_args, get_origin

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from cwide.ui.declared_settings import limits_of
from cwide.ui.settings import Setting, Settings


def number(settings: Settings, setting: Setting[int]) -> QSpinBox:
    least, most = limits_of(setting)
    box = QSpinBox(minimum=least, maximum=most, value=settings[setting])
    box.valueChanged.connect(lambda value: settings.__setitem__(setting, value))
    settings.follow(setting, lambda: box.setValue(settings[setting]), box)
    return box


def text_field(settings: Settings, setting: Setting[str], hint: str = "") -> QLineEdit:
    def follow() -> None:
        if edit.text() != settings[setting]:
            edit.setText(settings[setting])

    edit = QLineEdit(settings[setting], clearButtonEnabled=True, placeholderText=hint)
    edit.textChanged.connect(lambda text: settings.__setitem__(setting, text))
    settings.follow(setting, follow, edit)
    return edit


def check_box(settings: Settings, setting: Setting[bool]) -> QCheckBox:
    box = QCheckBox(setting.title)
    box.setChecked(settings[setting])
    box.toggled.connect(lambda checked: settings.__setitem__(setting, checked))
    settings.follow(setting, lambda: box.setChecked(settings[setting]), box)
    return box


def choice_box(settings: Settings, setting: Setting[str]) -> QComboBox:
    box, names = QComboBox(), get_args(setting.type)
    box.addItems([name.title() for name in names])
    box.setCurrentIndex(names.index(settings[setting]))
    box.activated.connect(lambda index: settings.__setitem__(setting, names[index]))
    settings.follow(setting, lambda: box.setCurrentIndex(names.index(settings[setting])), box)
    return box


def field_for(settings: Settings, setting: Setting[Any]) -> QWidget:
    if get_origin(setting.type) is Literal:
        return choice_box(settings, setting)
    if setting.type is bool:
        return check_box(settings, setting)
    return text_field(settings, setting) if setting.type is str else number(settings, setting)
