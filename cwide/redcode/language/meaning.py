"""What an instruction does, in words."""

from collections.abc import Mapping

from cwide.redcode.dialects import GRAMMARS, switched_off
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode
from cwide.redcode.target import Dialect

_SAYS = {
    Opcode.DAT: "Holds data, and ends the process that executes it",
    Opcode.MOV: "Copies {a} to {b}",
    Opcode.ADD: "Adds {a} to {b}",
    Opcode.SUB: "Subtracts {a} from {b}",
    Opcode.MUL: "Multiplies {b} by {a}",
    Opcode.DIV: "Divides {b} by {a}; a zero divisor ends the process",
    Opcode.MOD: "Leaves in {b} its remainder on division by {a}; a zero divisor ends the process",
    Opcode.JMP: "Jumps to A",
    Opcode.JMZ: "Jumps to A if {tested} zero",
    Opcode.JMN: "Jumps to A unless {tested} zero",
    Opcode.JMG: "Jumps to A if {tested} greater than zero",
    Opcode.DJN: "Subtracts 1 from {b}, and jumps to A unless that leaves zero",
    Opcode.DJZ: "Subtracts 1 from {b}, and jumps to A if that leaves zero",
    Opcode.CMP: "Skips the next instruction if {a} and {b} are {alike}",
    Opcode.SEQ: "Skips the next instruction if {a} and {b} are equal",
    Opcode.SNE: "Skips the next instruction if {a} and {b} differ",
    Opcode.SLT: "Skips the next instruction if {a} is less than {b}",
    Opcode.SPL: "Starts a new process at {child}, and goes on",
    Opcode.NOP: "Does nothing but evaluate its operands",
    Opcode.LDP: "Loads the p-space cell numbered by {a} into {b}",
    Opcode.STP: "Stores {a} in the p-space cell numbered by {b}",
    Opcode.HLT: "Halts the process that executes it",
    Opcode.PCT: "Protects A {until}",
    Opcode.RND: "Stores a random number from 0 to {a} in {b}",
    Opcode.PCI: "Makes {a} the number of cells that this process moves on after each instruction",
}
MODIFIERS = {
    Modifier.A: ("the A-field of A", "the A-field of B"),
    Modifier.B: ("the B-field of A", "the B-field of B"),
    Modifier.AB: ("the A-field of A", "the B-field of B"),
    Modifier.BA: ("the B-field of A", "the A-field of B"),
    Modifier.F: ("both fields of A", "both fields of B"),
    Modifier.X: ("both fields of A, crossed over,", "both fields of B"),
    Modifier.I: ("the whole of A", "the whole of B"),
}
MODES = {
    Mode.IMMEDIATE: "immediate: the number itself, in this cell",
    Mode.DIRECT: "direct: the cell that many places away",
    Mode.B_INDIRECT: "indirect: where the B-field of that cell points",
    Mode.B_PREDECREMENT: "predecrement: take one from that cell's B-field, then follow it",
    Mode.B_POSTINCREMENT: "postincrement: follow that cell's B-field, then add one to it",
    Mode.A_INDIRECT: "A-indirect: where the A-field of that cell points",
    Mode.A_PREDECREMENT: "A-predecrement: take one from that cell's A-field, then follow it",
    Mode.A_POSTINCREMENT: "A-postincrement: follow that cell's A-field, then add one to it",
}
DIRECTIVES = {
    "EQU": "Gives a name to text, which is put in as it is, without brackets.",
    "FOR": "Repeats the lines up to ROF. The label before it counts from 1.",
    "ROF": "Ends the lines that FOR repeats.",
    "ORG": "Names the instruction that runs first.",
    "END": "Ends the source, and may name the instruction that runs first.",
    "PIN": "Shares p-space with the warriors that have the same number.",
    "SPACE": "Is ignored.",
}
CONSTANTS = {
    "CORESIZE": "the number of cells in the core",
    "MAXPROCESSES": "the limit on processes",
    "MAXCYCLES": "the cycles before a tie",
    "MAXLENGTH": "the limit on a warrior's length",
    "MINDISTANCE": "the least distance between warriors",
    "ROUNDS": "the rounds in the match",
    "WARRIORS": "the warriors in the battle",
    "PSPACESIZE": "the number of cells of p-space",
    "READLIMIT": "the read limit, or CORESIZE for none",
    "WRITELIMIT": "the write limit, or CORESIZE for none",
    "CURLINE": "the number of instructions before this one",
    "VERSION": "the version of pMARS that cwide follows",
}
_WHOLE_CELL = (Opcode.MOV, Opcode.CMP, Opcode.SEQ, Opcode.SNE)


def describe(instruction: Instruction, dialect: Dialect, switches: Mapping[str, object]) -> str:
    """Describe an instruction, calling the cells that its operands lead to A and B."""
    if instruction.opcode in switched_off(dialect, switches):
        return f"Does nothing, since {instruction.opcode.name} is switched off."
    modifier = _acting_modifier(instruction, dialect)
    a, b = MODIFIERS[modifier]
    if instruction.a_mode is Mode.IMMEDIATE and (
        instruction.modifier is None or modifier in (Modifier.A, Modifier.AB)
    ):
        a = "the number in its A operand"
    return _say(instruction.opcode, dialect, a, b)


def describe_opcode(opcode: Opcode, dialect: Dialect) -> str:
    return _say(opcode, dialect, "A", "B")


def _say(opcode: Opcode, dialect: Dialect, a: str, b: str) -> str:
    grammar = GRAMMARS[dialect]
    return (
        _SAYS[opcode].format(
            a=a,
            b=b,
            tested=f"{b} {'are' if b.startswith('both') else 'is'}",
            alike="unequal" if grammar.words else "equal",
            child="its target, to run next" if grammar.historic and not grammar.words else "A",
            until="until it is next executed" if grammar.words else "from the next write",
        )
        + "."
    )


def _acting_modifier(instruction: Instruction, dialect: Dialect) -> Modifier:
    opcode, modifier = instruction.opcode, instruction.modifier
    if modifier is None:
        immediate = Mode.IMMEDIATE in (instruction.a_mode, instruction.b_mode)
        whole = GRAMMARS[dialect].words or (opcode in _WHOLE_CELL and not immediate)
        return Modifier.I if whole else Modifier.B
    if opcode in (Opcode.LDP, Opcode.STP) and modifier >= Modifier.F:
        return Modifier.B
    return Modifier.F if modifier is Modifier.I and opcode not in _WHOLE_CELL else modifier
