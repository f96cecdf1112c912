"""The settings that have a title, and the keys. A change takes effect at once."""

from itertools import groupby

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLabel,
    QPushButton,
    QScrollArea,
    QWidget,
)

from cwide.ui.actions import Actions
from cwide.ui.declared_settings import KEYS, SETTINGS
from cwide.ui.dialogs.key_bindings import KeyBindingsPage
from cwide.ui.setting_fields import field_for
from cwide.ui.settings import Settings
from cwide.ui.widgets.layouts import ROOMY, column, holding, row, tabbed

_OFFERED = [setting for setting in SETTINGS.values() if setting.title]


class PreferencesDialog(QDialog):
    def __init__(self, parent: QWidget, settings: Settings, actions: Actions) -> None:
        super().__init__(parent)
        self.setWindowTitle("Preferences")
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.resize(620, 560)
        self._settings = settings
        self.fields = {setting.key: field_for(settings, setting) for setting in _OFFERED}
        form = QFormLayout(horizontalSpacing=12, verticalSpacing=8)
        for section, members in groupby(_OFFERED, lambda setting: setting.key.partition("/")[0]):
            form.addRow(heading := QLabel(section.title()))
            heading.setProperty("heading", True)
            for setting in members:
                field = self.fields[setting.key]
                form.addRow(field) if setting.type is bool else form.addRow(setting.title, field)
        general = QScrollArea(widgetResizable=True)
        general.setWidget(holding(column(form, None, margins=ROOMY)))
        self.keys = KeyBindingsPage(actions)
        self.tabs = tabbed({"General": general, "Keys": self.keys})
        kinds = QDialogButtonBox.StandardButton
        self.buttons = QDialogButtonBox(kinds.RestoreDefaults | kinds.Close)
        self.setLayout(column(self.tabs, row(self.buttons, margins=ROOMY)))
        self.buttons.rejected.connect(self.reject)
        self.buttons.button(kinds.RestoreDefaults).clicked.connect(self._restore)
        for button in self.buttons.findChildren(QPushButton):
            button.setAutoDefault(False)

    def turn_to_keys(self) -> None:
        self.tabs.setCurrentWidget(self.keys)
        self.keys.setFocus()

    def _restore(self) -> None:
        """Restore the defaults of the tab in view."""
        for setting in [KEYS] if self.tabs.currentWidget() is self.keys else _OFFERED:
            self._settings[setting] = setting.default
        self.keys.show_keys()
