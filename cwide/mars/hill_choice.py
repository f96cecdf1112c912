"""Which hill a warrior is written for, going by its `;redcode` line and its asserts."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from cwide.errors import CwideError
from cwide.mars.rules import PRESETS, Rules, named_by_header
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.assembler.expressions import Expression, compile_expression
from cwide.redcode.assembler.passes import Assembler
from cwide.redcode.dialects import GRAMMARS, predefined
from cwide.redcode.header import extent, read_header

_ASSERT = re.compile(r"^[^\S\n]*+;[^\S\n]*+assert\b([^;\n]{1,500})", re.IGNORECASE | re.MULTILINE)
_LONE_EQUALS = re.compile(r"(?<![=!<>])=(?![=<>])")
_MOST_CLAIMS = 10
_LONGEST_TEXT_TRIED = 1 << 14
_NAMES_OF_RULES = predefined(Rules().target()).keys() - {"ROUNDS"}
_WARRIOR_COUNTS = (2, 1, 3, 10)
"""An assert may depend on `WARRIORS`, which a hill's rules do not fix, so these are all tried."""


@dataclass(frozen=True)
class HillChoice:
    rules: Rules
    note: str = ""
    """What to tell the player, if the `;redcode` line alone did not decide."""
    by_assert: bool = False


def choose_hill(text: str, adjust: Callable[[Rules], Rules] = lambda rules: rules) -> HillChoice:
    """Follow the header, unless the asserts are false there and true on another known hill.

    `adjust` applies the player's overrides, such as a core size, to any rules that are tried.
    """
    header = read_header(text)
    named = named_by_header(header)
    usual = adjust(named or PRESETS["94"])
    fitting = []
    if not _satisfies(usual, _claims(text).values()):
        claims = _live_claims(text, usual)
        if not _satisfies(usual, claims):
            fitting = _fitting(usual, claims, adjust)
    if not fitting:
        if header and not named:
            unknown = f";redcode-{header[:20]} names no hill that cwide knows"
            return HillChoice(usual, f"{unknown}, so the {usual.name} rules are used")
        return HillChoice(usual)
    chosen = _first_that_admits(tuple(fitting), text)
    reason = f"the assert is false under the {usual.name} rules"
    note = f"{reason}, so the {chosen.name} rules are used, which it fits"
    return HillChoice(chosen, note, by_assert=True)


def hills_allowed(text: str) -> list[str]:
    """Return the names of the rules under which the asserts hold, or none without asserts."""
    claims = _claims(text).values()
    return [name for name, rules in PRESETS.items() if claims and _satisfies(rules, claims)]


@lru_cache(16)
def _claims(text: str) -> Mapping[int, Expression]:
    """Return the asserts that depend on the rules alone, by line. A lone `=` is read as `==`."""
    claims = {}
    for found in islice(_ASSERT.finditer(text, *extent(text)), _MOST_CLAIMS):
        with suppress(CwideError):
            line = text.count("\n", 0, found.start()) + 1
            claims[line] = compile_expression(_LONE_EQUALS.sub("==", found[1]))
    return {line: claim for line, claim in claims.items() if claim.names <= _NAMES_OF_RULES}


@lru_cache(16)
def _live_claims(text: str, rules: Rules) -> tuple[Expression, ...]:
    """Leave out the asserts that `FOR 0` or `END` hides, which only the assembler can tell."""
    asserts = Assembler(rules.target(2)).read(text).expansion.asserts
    live = {tokens[0].line for tokens, _ in asserts}
    return tuple(claim for line, claim in _claims(text).items() if line in live)


def _satisfies(rules: Rules, claims: Iterable[Expression]) -> bool:
    def holds(claim: Expression, warriors: int) -> bool:
        try:
            return bool(claim.evaluate(predefined(rules.target(warriors))))
        except CwideError:
            return True

    return all(any(holds(claim, count) for count in _WARRIOR_COUNTS) for claim in claims)


def _fitting(
    usual: Rules, claims: Sequence[Expression], adjust: Callable[[Rules], Rules]
) -> list[Rules]:
    """Return the hills that the asserts allow, beginning with those of the header's dialect."""
    if GRAMMARS[usual.dialect].historic:
        return []
    fitting = [rules for rules in _adjusted_hills(adjust) if _satisfies(rules, claims)]
    return sorted(fitting, key=lambda rules: rules.dialect is not usual.dialect)


def _adjusted_hills(adjust: Callable[[Rules], Rules]) -> Iterator[Rules]:
    for rules in PRESETS.values():
        if not GRAMMARS[rules.dialect].historic:
            with suppress(CwideError):  # The overrides may be impossible on this hill.
                yield adjust(rules)


@lru_cache(16)
def _first_that_admits(fitting: tuple[Rules, ...], text: str) -> Rules:
    """Choose a hill that takes the code: tiny and tinylp share a core size, but not a length."""
    if len(fitting) == 1 or len(text) > _LONGEST_TEXT_TRIED:
        return fitting[0]
    first = assemble(text, fitting[0].target(2))
    if first.program or first.symbols.work > _LONGEST_TEXT_TRIED:
        return fitting[0]
    admitting = (rules for rules in fitting[1:] if assemble(text, rules.target(2)).program)
    return next(admitting, fitting[0])
