"""Turn instructions back into text: listings, load files and tidy source."""

from collections.abc import Sequence

from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.instructions import default_modifier
from cwide.redcode.assembler.object_file import object_numbers
from cwide.redcode.dialects import GRAMMARS, ONE_OPERAND
from cwide.redcode.program import Instruction, Mode, Opcode, Program
from cwide.redcode.target import Dialect, Target
from cwide.wording import printable

_UNUSED = (Mode.IMMEDIATE, 0)
_MOST_LISTED = 2000


def signed(number: int, target: Target) -> int:
    """Return a field's value as it is shown: numbers above half the core go negative."""
    size = target.core_size
    return number - size if number > size // 2 and target.dialect is not Dialect.CW30 else number


def format_instruction(instruction: Instruction, target: Target) -> str:
    opcode, modifier, a_mode, a, b_mode, b = instruction
    grammar, name = GRAMMARS[target.dialect], opcode.name
    fields = [(a_mode, a), (b_mode, b)]
    if modifier is not None:
        name += f".{modifier.name}"
    elif grammar.words and opcode is Opcode.DAT:
        return f"DAT {signed(b, target)}"
    elif grammar.words or opcode is Opcode.SPL:
        fields = fields if grammar.words else fields[::-1]
        least = 0 if opcode is Opcode.HLT else 1 if opcode in ONE_OPERAND else 2
        while len(fields) > least and fields[-1] == _UNUSED:
            fields.pop()
    operands = [f"{mode.sign}{signed(number, target)}" for mode, number in fields]
    if grammar.words:
        operands = [operand.removeprefix("$") for operand in operands]
    return f"{name} {(' ' if grammar.slash_comments else ', ').join(operands)}".strip()


def load_line(instruction: Instruction, target: Target) -> str:
    """Return one instruction's line in a load file."""
    opcode, modifier, a_mode, a, b_mode, b = instruction
    grammar, text = GRAMMARS[target.dialect], format_instruction(instruction, target)
    if target.dialect is Dialect.CW30:
        return f"{' '.join(map(str, object_numbers(instruction))):<20} {text}"
    if grammar.words:
        code = grammar.opcodes.index(opcode)
        if code == 0 and target.dialect is Dialect.BJORKE:
            code = 9
        return f"{text:<20} ; {code} {a_mode:d} {b_mode:d} {a:04} {b:04}"
    if modifier is None:
        return text
    implied = target.dialect is Dialect.ICWS88 and modifier is default_modifier(
        opcode, a_mode, b_mode
    )
    name = opcode.name if implied else f"{opcode.name}.{modifier.name}"
    return f"{name:<6} {a_mode.sign}{signed(a, target):>6}, {b_mode.sign}{signed(b, target):>6}"


def numbered_listing(assembly: Assembly, target: Target) -> list[tuple[int | None, str]]:
    """List as much as was assembled. Each row comes with its source line, if it has one."""
    shown = min(assembly.length, _MOST_LISTED)
    rows: list[tuple[int | None, str]] = []
    for offset in range(shown):
        line, cell = assembly.code.get(offset, (None, None))
        name, _, operands = (format_instruction(cell, target) if cell else "?").partition(" ")
        start = "  ; start" if assembly.program and assembly.program.start == offset else ""
        text = f"{offset:>{len(str(shown - 1))}} {name:<6} {operands}{start}"
        rows.append((line, text.rstrip()))
    if shown < assembly.length:
        rows.append((None, f"; and {assembly.length - shown:,} more"))
    return rows


def load_file(program: Program, target: Target) -> list[str]:
    """Return the lines of the load file or, for `cw30`, of the object file."""
    code = [load_line(instruction, target) for instruction in program.instructions]
    if target.dialect is Dialect.CW30:
        credits = [f";name {program.name}", f";author {program.author}"]
        return [f"{len(code)} {program.start}", *code, *credits]
    pin = [] if program.pin is None else [f"PIN {program.pin}"]
    return [f"ORG {program.start}", *code, *pin]


def source_text(
    program: Program, target: Target, hill: str = "", strategy: Sequence[str] = ()
) -> str:
    """Return tidy Redcode that assembles to `program`. `hill` is for the `;redcode` line."""
    inside = 0 <= program.start < len(program.instructions)
    start = "start" if inside else program.start
    lines = [f";redcode-{hill}".rstrip("-"), f";name {printable(program.name)}"]
    lines += [f";author {printable(program.author)}", *(f";strategy {line}" for line in strategy)]
    lines += [f";assert CORESIZE == {target.core_size}", ""]
    if program.pin is not None:
        lines.append(f"{'':8}pin     {program.pin}")
    for offset, instruction in enumerate(program.instructions):
        name, _, operands = format_instruction(instruction, target).lower().partition(" ")
        if target.dialect is Dialect.ICWS88:
            name = load_line(instruction, target).split()[0].lower()
        label = "start" if offset == program.start else ""
        lines.append(f"{label:8}{name:8}{operands}".rstrip())
    return "\n".join([*lines, f"{'':8}end     {start}", ""])
