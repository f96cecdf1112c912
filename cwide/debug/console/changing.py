"""Commands that change a live battle."""

from functools import partial

from cwide.debug.console.command import (
    Command,
    UsageError,
    address_argument,
    first_word,
    range_argument,
    warrior_argument,
)
from cwide.debug.debugger import Debugger
from cwide.debug.edits import FillCells, SetPSpace, SetQueue, SetSwitch
from cwide.debug.names import CellRange, parse_pcells
from cwide.debug.session import Session
from cwide.mars.machines import machine_for
from cwide.redcode.assembler.assemble import assemble_instruction
from cwide.redcode.assembler.expressions import evaluate


def fill(session: Session, cells: CellRange, text: str) -> str:
    """Assemble `text` for the first of the cells, and put that in them all."""
    match = session.match
    target = match.rules.target(len(match.sources), match.rounds)
    word = machine_for(match.rules).encode(
        assemble_instruction(text, target, session.labels(), cells.first)
    )
    session.edit(FillCells(cells, word))
    return f"{cells} now holds {machine_for(match.rules).text(word)}"


def _set(debugger: Debugger, text: str) -> str:
    place, instruction = first_word(text)
    if not instruction:
        raise UsageError("an address and an instruction are needed")
    return fill(debugger.session, range_argument(debugger, place), instruction)


def _set_queue(debugger: Debugger, text: str) -> str:
    name, rest = first_word(text)
    if not rest:
        raise UsageError("a warrior and at least one address are needed")
    warrior, addresses = (
        warrior_argument(debugger, name),
        tuple(address_argument(debugger, word) for word in rest.split()),
    )
    debugger.session.edit(SetQueue(warrior, addresses))
    return f"{debugger.session.match.names[warrior]} now runs at {' '.join(map(str, addresses))}"


def _set_pspace(debugger: Debugger, text: str) -> str:
    if len(text.split()) != 3:
        raise UsageError("a warrior, a cell or range, and a value are needed")
    session, (name, place, value) = debugger.session, text.split()
    rules = session.match.rules
    cells = parse_pcells(place, rules)
    number = evaluate(value, {}) % rules.core_size
    session.edit(SetPSpace(warrior_argument(debugger, name), cells, number))
    return f"P-space {cells} now holds {number}"


def _switch(name: str, debugger: Debugger, text: str) -> str:
    if text.lower() not in ("on", "off"):
        raise UsageError("say on or off")
    debugger.session.edit(SetSwitch(name, text.lower() == "on"))
    return f"{name.upper()} is {text.lower()}"


COMMANDS = (
    Command("set RANGE INSTRUCTION", "Edit a cell, or fill a range.", _set),
    Command("setqueue W ADDRESS...", "Replace a warrior's processes.", _set_queue),
    Command("setpspace W RANGE VALUE", "Edit or fill a warrior's p-space.", _set_pspace),
    Command("pct on | off", "Switch COREWARS 3.0's PCT instruction.", partial(_switch, "pct")),
    Command("pci on | off", "Switch COREWARS 3.0's PCI instruction.", partial(_switch, "pci")),
)
