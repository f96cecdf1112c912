"""Commands that change a live battle."""

from functools import partial

from cwide.debug.console.command import Command, UsageError, first_word
from cwide.debug.debugger import Debugger


def _set(debugger: Debugger, text: str) -> str:
    cells, instruction = first_word(text)
    if not instruction:
        raise UsageError("an address and an instruction are needed")
    return debugger.fill(cells, instruction)


def _set_queue(debugger: Debugger, text: str) -> str:
    warrior, addresses = first_word(text)
    if not addresses:
        raise UsageError("a warrior and at least one address are needed")
    return debugger.set_queue(warrior, addresses)


def _set_pspace(debugger: Debugger, text: str) -> str:
    if len(text.split()) != 3:
        raise UsageError("a warrior, a cell or range, and a value are needed")
    return debugger.set_pspace(*text.split())


def _switch(name: str, debugger: Debugger, text: str) -> str:
    if text.lower() not in ("on", "off"):
        raise UsageError("the switch must be on or off")
    debugger.set_switch(name, text.lower() == "on")
    return f"{name.upper()} is {text.lower()}"


COMMANDS = (
    Command("set RANGE INSTRUCTION", "Edit a cell, or fill a range.", _set),
    Command("setqueue W ADDRESS...", "Replace a warrior's processes.", _set_queue),
    Command("setpspace W RANGE VALUE", "Edit or fill a warrior's p-space.", _set_pspace),
    Command("pct on | off", "Switch COREWARS 3.0's PCT instruction.", partial(_switch, "pct")),
    Command("pci on | off", "Switch COREWARS 3.0's PCI instruction.", partial(_switch, "pci")),
)
