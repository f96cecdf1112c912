"""Ask for the arguments of one of the debugger's edits."""

from collections.abc import Callable, Mapping

from PySide6.QtWidgets import QWidget

from cwide.ui.battle.address_field import AddressField
from cwide.ui.dialogs.form import FormDialog
from cwide.ui.services import Services


class EditDialog(FormDialog):
    """A dialog that calls `edit` with the debugger and the text of each field."""

    def __init__(
        self,
        parent: QWidget,
        services: Services,
        title: str,
        edit: Callable[..., str],
        fields: Mapping[str, str],
        hint: str = "",
    ) -> None:
        super().__init__(parent, title, hint)
        self._debugger, self._edit = services.debugger, edit
        self.fields = [AddressField(self._debugger) for _ in fields]
        for (label, text), field in zip(fields.items(), self.fields, strict=True):
            field.setMaxLength(1 << 20)
            field.setText(text)
            field.setFont(services.theme.code_font())
            self.form.addRow(label, field)
        self.fields[-1].selectAll()
        self.fields[-1].setFocus()

    def submit(self) -> None:
        edit, texts = self._edit, [field.text().strip() for field in self.fields]
        self.perform(self._debugger, lambda debugger: edit(debugger, *texts))
