"""Ask for the arguments of a console command that changes the battle."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtWidgets import QWidget

from cwide.debug.console.interpreter import execute
from cwide.ui.battle.address_field import AddressField
from cwide.ui.dialogs.form import FormDialog
from cwide.ui.services import Services


class CommandDialog(FormDialog):
    """Each field is one word of the command, but for the last, which takes the rest."""

    def __init__(
        self,
        parent: QWidget,
        services: Services,
        title: str,
        command: str,
        fields: Mapping[str, str],
        hint: str = "",
    ) -> None:
        super().__init__(parent, title, hint)
        self._debugger, self._command = services.debugger, command
        self.fields = [AddressField(self._debugger) for _ in fields]
        for (label, text), field in zip(fields.items(), self.fields, strict=True):
            field.setMaxLength(1 << 20)
            field.setText(text)
            field.setFont(services.theme.code_font())
            self.form.addRow(label, field)
        self.fields[-1].selectAll()
        self.fields[-1].setFocus()

    def submit(self) -> None:
        *words, rest = (field.text() for field in self.fields)
        line = " ".join([self._command, *("".join(word.split()) for word in words), rest])
        self.perform(self._debugger, partial(execute, line=line))
