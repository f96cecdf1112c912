"""The names that a source defines, and the substitution of those that stand for text."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from heapq import nsmallest

from cwide.redcode import limits
from cwide.redcode.assembler.diagnostics import Fix, LimitError, Span, StatementError
from cwide.redcode.assembler.tokens import Token, Tokens, quoted
from cwide.redcode.program import Opcode

NEW_LINE = "\n"
"""The text of the token between the lines of an EQU."""
_MOST_SUGGESTIONS, _MOST_COMPARED = 40, 30


@dataclass
class Symbols:
    constants: dict[str, int]
    labels: dict[str, int] = field(default_factory=dict)
    equates: dict[str, list[Token]] = field(default_factory=dict)
    counters: dict[str, int] = field(default_factory=dict)
    """The counters of the loops that are open."""
    definitions: dict[str, Token] = field(default_factory=dict)
    keywords: frozenset[str] = frozenset()
    work: int = 0
    _nearest: dict[str, str | None] = field(default_factory=dict)

    def spend(self, amount: int, token: Token) -> None:
        self.work += amount
        if self.work > limits.EXPANSION:
            message = f"the source expands to more than {limits.EXPANSION:,} words and signs"
            raise LimitError(message, token.outermost.span)

    def join(self, tokens: Tokens, index: int) -> tuple[Token, int]:
        """Return the word at `index` with each `&counter` appended, and the index after it."""
        word, index = tokens[index], index + 1
        while index + 1 < len(tokens) and tokens[index].text == "&":
            counter = tokens[index + 1]
            if counter.text not in self.counters:
                raise counter.error(
                    f"'&' appends the counter of an open FOR, and {quoted(counter)} is not one"
                )
            length = max(counter.column + counter.length - word.column, word.length)
            word = word._replace(text=f"{word.text}{self.counters[counter.text]:02}", length=length)
            word.check_length()
            index += 2
        return word, index

    def body(self, name: Token) -> list[Token]:
        """Return the text of an EQU, marked as coming from this use."""
        uses = name.uses()
        if any(use.text == name.text for use in uses):
            first = next(use for use in uses if use.text == name.text)
            place = self.definitions[name.text]._replace(use=first)
            raise place.error(f"{quoted(name)} is defined in terms of itself")
        if len(uses) >= limits.NESTING:
            raise LimitError(f"EQUs nest more than {limits.NESTING} deep", uses[-1].span)
        body = self.equates[name.text]
        self.spend(1 + len(body) + len(uses) // 4, name)
        return [
            Token(text, line, at, size, spaced, name) for text, line, at, size, spaced, _ in body
        ]

    def substitute(self, tokens: Tokens) -> list[Token]:
        """Replace the EQUs and counters that are known by now, and leave all other names."""
        result: list[Token] = []
        index = 0
        while index < len(tokens):
            token = tokens[index]
            if not token.is_word:
                result.append(token)
                index += 1
                continue
            token, index = self.join(tokens, index)
            if token.text in self.counters:
                result.append(token._replace(text=f"{self.counters[token.text]:02}"))
            elif token.text in self.equates:
                result += self.substitute(self.body(token))
            else:
                result.append(token)
        return result

    def undefined(self, token: Token, early: bool) -> StatementError:
        """Return the error for an unknown name. `early` is for a FOR count or an assert, which
        cannot see what comes later.
        """
        if token.text.upper() in self.keywords:
            return reserved(token)
        if counter := self.definitions.get(token.text):
            return token.error(
                f"{quoted(token)} in line {counter.line} is the counter of a FOR, not a label: "
                "give that FOR a counter of its own"
            )
        message = f"{quoted(token)} is not defined" + (" before this line" if early else "")
        known = (*self.labels, *self.equates, *self.counters, *self.constants, "CURLINE")
        return self.suggest(token, message, known)

    def suggest(self, token: Token, message: str, known: Iterable[str]) -> StatementError:
        if token.text not in self._nearest and len(self._nearest) < _MOST_SUGGESTIONS:
            by_lower_case = {name.lower(): name for name in known if len(name) < 60}
            close = closest(token.text.lower()[:60], list(by_lower_case)[:2000])
            self._nearest[token.text] = by_lower_case.get(close)
        if nearest := self._nearest.get(token.text):
            return token.error(f"{message}; did you mean '{nearest}'?", nearest)
        return token.error(message)


def reserved(word: Token) -> StatementError:
    kind = "an opcode" if word.text.upper() in Opcode.__members__ else "a directive"
    return word.error(f"{quoted(word)} is {kind}, so it cannot be a label: choose another name")


def closest(word: str, known: list[str]) -> str:
    """Return the known word most like `word`, or an empty string. Swapped letters come first."""
    letters = sorted(word)
    swapped = [name for name in known if sorted(name) == letters]
    used = set(word)
    likely = swapped or nsmallest(_MOST_COMPARED, known, lambda name: len(used ^ set(name)))
    return next(iter(get_close_matches(word, likely, 1, 0.6)), "")


def insertion(after: Token, text: str) -> Fix:
    place = after.outermost
    return Fix(Span(place.line, place.column + place.length), text)
