"""What could be written at the cursor."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cwide.redcode.assembler.assembly import Assembly
from cwide.redcode.assembler.tokens import spell
from cwide.redcode.dialects import GRAMMARS, predefined
from cwide.redcode.language.meaning import CONSTANTS, DIRECTIVES, MODIFIERS, describe_opcode
from cwide.redcode.language.parsed import read_row
from cwide.redcode.program import Opcode
from cwide.redcode.target import Dialect, Target
from cwide.wording import file_name

_MOST_CHOICES = 200
_PSPACE = ("LDP", "STP", "PIN")


class Suggestion(NamedTuple):
    text: str
    detail: str


class Completion(NamedTuple):
    typed: str
    """The end of the line so far, which the chosen completion replaces."""
    choices: list[Suggestion]
    unasked: bool = False
    """The list is worth showing while the user types: the word is begun, and is no new label."""


def complete(before: str, assembly: Assembly, target: Target) -> Completion:
    """Return the completions for `before`, which is the line up to the cursor."""
    typed = re.split(r"[^A-Za-z0-9_]", before)[-1]
    start = before.removesuffix(typed)
    row = read_row(start, 1, target.dialect, assembly.symbols.equates)
    asserting = row.comment.replace(" ", "").lower().startswith(";assert")
    if (row.comment and not asserting) or typed[:1].isdigit():
        return Completion(typed, [])
    if start.endswith("."):
        lower = (typed or row.verb[0].text if row.verb else typed).islower()
        modifiers = _modifiers(target) if row.verb and not row.operands else ()
        choices = [_cased(choice, lower) for choice in modifiers]
    elif row.verb or row.operands or asserting:
        choices = list(_names(assembly, target))
    else:
        verbs = (_cased(choice, not typed.isupper()) for choice in _verbs(target))
        choices = [*verbs, *_equates(assembly)]
    fitting = (choice for choice in choices if choice.text.lower().startswith(typed.lower()))
    choices = list(islice(fitting, _MOST_CHOICES))
    begun = start.endswith(".") or (len(typed) > 1 and bool(start))
    return Completion(typed, choices, begun and all(choice.text != typed for choice in choices))


def _cased(choice: Suggestion, lower: bool) -> Suggestion:
    return choice._replace(text=choice.text.lower()) if lower else choice


def _modifiers(target: Target) -> Iterator[Suggestion]:
    if target.dialect is Dialect.ICWS94:
        for modifier, (a, b) in MODIFIERS.items():
            yield Suggestion(modifier.name, f"{a} to {b}")


def _verbs(target: Target) -> Iterator[Suggestion]:
    grammar = GRAMMARS[target.dialect]
    for name in sorted({opcode.name for opcode in grammar.opcodes} | grammar.directives):
        if target.allows_pspace or name not in _PSPACE:
            yield Suggestion(
                name, DIRECTIVES.get(name) or describe_opcode(Opcode[name], target.dialect)
            )


def _equates(assembly: Assembly) -> Iterator[Suggestion]:
    for name, body in assembly.symbols.equates.items():
        yield Suggestion(name, "EQU " + spell(body[:20]).partition("\n")[0])


def _names(assembly: Assembly, target: Target) -> Iterator[Suggestion]:
    symbols = assembly.symbols
    for name, place in symbols.definitions.items():
        if name not in symbols.equates:
            included = assembly.included_names.get(name)
            yield Suggestion(name, file_name(included.file) if included else f"line {place.line}")
    yield from _equates(assembly)
    values = predefined(target)
    for name, meaning in CONSTANTS.items():
        yield Suggestion(name, f"{values[name]}: {meaning}" if name in values else meaning)
