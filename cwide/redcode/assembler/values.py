"""The value of an operand, with warnings where its text may not mean what it seems to."""

import re
from collections.abc import Mapping
from functools import partial
from itertools import pairwise

from cwide.errors import CwideError
from cwide.redcode.assembler.calculation import Calculation, constant, prepare
from cwide.redcode.assembler.diagnostics import DiagnosticLog, RelatedPlace, Span, StatementError
from cwide.redcode.assembler.expressions import Steps, evaluate, is_register, parse, run
from cwide.redcode.assembler.pitfalls import as_in_pmars_092, bracketed, loose_equates
from cwide.redcode.assembler.symbols import Symbols
from cwide.redcode.assembler.tokens import Token, Tokens, quoted

_MOST_TOKENS_CHECKED, _MOST_TOKENS_CHECKED_IN_ALL = 200, 100_000
_SPLIT_OPERATORS = ("==", "!=", "<=", ">=")


class OperandEvaluator:
    def __init__(
        self,
        symbols: Symbols,
        log: DiagnosticLog,
        core_size: int,
        registers: Mapping[str, int] | None = None,
    ) -> None:
        self._symbols, self._log, self._size = symbols, log, core_size
        self._registers = dict(registers or {})
        self.unset: dict[str, dict[Span, Token]] = {}
        """The registers that were read before they had a value, and where."""
        self.labels_used: set[str] = set()
        self._here, self._base, self._early = 0, 0, False
        self._checked = 0

    def of(self, tokens: Tokens, here: int, base: int, early: bool = False) -> int:
        """Evaluate tokens that have no EQUs. `here` is CURLINE, and labels count from `base`."""
        self._here, self._base, self._early = here, base, early
        if len(tokens) > 1:
            tokens = self._without_blanks(tokens)
        before = dict(self._registers) if len(tokens) > 3 else None
        value = run(parse(tokens), self._look_up, self._registers)
        affordable = self._checked < _MOST_TOKENS_CHECKED_IN_ALL
        if before is not None and affordable and len(tokens) <= _MOST_TOKENS_CHECKED:
            self._warn_of_pitfalls(tokens, value, before)
        return value

    def prepared(self, steps: Steps) -> Calculation:
        """Prepare a FOR count that `of` has evaluated before, so that `again` can repeat it."""
        symbols = self._symbols

        def reader(token: Token) -> Calculation:
            if token.text in symbols.constants:
                return constant(symbols.constants[token.text])
            if is_register(token) and token.text not in symbols.definitions:
                registers, name = self._registers, token.text.lower()
                return lambda: registers.get(name, 0)
            return partial(self._look_up, token)

        return prepare(steps, reader, self._registers)

    def again(self, calculation: Calculation, here: int) -> int:
        self._here, self._base, self._early = here, here, True
        return int(calculation())

    def fails_in_pmars(self, claim: Tokens) -> bool:
        """pMARS takes `=` and the next character for `==`, so `8000=8000` is `8000==000`."""
        try:
            written = "".join(
                str(self._look_up(token))
                if token.is_word and not is_register(token)
                else token.text
                for token in claim
            )
            return not evaluate(re.sub(r"(?<=[0-9)])=.", "==", written), self._registers)
        except (CwideError, StatementError):
            return False

    def warn_of_unset_registers(self) -> None:
        """Warn of registers that never get a value. One that is set later just starts at 0."""
        for name in self.unset.keys() - self._registers.keys():
            first = " (as the first warrior, the number of warriors)" if name in "ws" else ""
            for token in self.unset[name].values():
                message = f"'{token.text}' is not defined, and is read as register 0{first}"
                self._log.warn(token.error(message))

    def _look_up(self, token: Token) -> int:
        symbols, name = self._symbols, token.text
        if name in symbols.counters:
            return symbols.counters[name]
        if name in symbols.labels:
            self.labels_used.add(name)
            return symbols.labels[name] - self._base
        if name in symbols.constants:
            return symbols.constants[name]
        if name == "CURLINE":
            return self._here
        if not is_register(token):
            raise symbols.undefined(token, self._early)
        if name.lower() not in self._registers:
            self.unset.setdefault(name.lower(), {})[token.span] = token
        return self._registers.get(name.lower(), 0)

    def _without_blanks(self, tokens: Tokens) -> Tokens:
        """pMARS writes out each value and drops the blanks, so `1 2` is 12."""
        if not any(_run_together(left, right) for left, right in pairwise(tokens)):
            return tokens
        joined: list[Token] = []
        for token in tokens:
            if not joined or not _run_together(joined[-1], token):
                joined.append(token)
            elif token.text == "=":
                joined[-1] = joined[-1]._replace(text=joined[-1].text + "=")
            else:
                left = joined.pop()
                text = self._written_out(left) + self._written_out(token)
                message = f"no comma or operator before {quoted(token)}, so this means {text[:40]}"
                self._log.warn(token.error(message))
                joined += _split_at_minus(left, text)
        return joined

    def _written_out(self, token: Token) -> str:
        return token.text[:40] if token.is_number else str(self._look_up(token))

    def _warn_of_pitfalls(self, tokens: Tokens, value: int, registers: dict[str, int]) -> None:
        def differs(variant: Tokens) -> int | None:
            self._checked += len(variant)
            try:
                other = run(parse(variant), self._look_up, dict(registers))
            except StatementError:
                return None
            return other if (other - value) % self._size else None

        for use, first, last in loose_equates(tokens):
            if (other := differs(bracketed(tokens, first, last))) is not None:
                warning = use.error(
                    f"'{use.text}' is put in as text, without brackets: this gives {value}, "
                    f"and ({use.text}) would give {other}",
                    f"({use.text})",
                )
                defined = self._symbols.definitions[use.text].span
                warning.notes += (RelatedPlace(f"'{use.text}' is defined here", defined),)
                self._log.warn(warning)
                return
        if (found := as_in_pmars_092(tokens)) and (other := differs(found[1])) is not None:
            message = f"this gives {value}, but pMARS 0.9.2 makes it {other}: bracket the product"
            self._log.warn(found[0].error(message))


def _run_together(left: Token, right: Token) -> bool:
    if right.text == "=":
        return left.text + "=" in _SPLIT_OPERATORS
    return (left.is_word or left.is_number) and (right.is_word or right.is_number)


def _split_at_minus(place: Token, text: str) -> list[Token]:
    return [place._replace(text=part) for part in text.replace("-", " - ").split()]
