"""The first pass: define names, repeat FOR blocks, and gather statements."""

from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from cwide.redcode import limits
from cwide.redcode.assembler.blocks import LineBlock
from cwide.redcode.assembler.diagnostics import (
    DiagnosticLog,
    LimitError,
    RelatedPlace,
    StatementError,
)
from cwide.redcode.assembler.expressions import stray
from cwide.redcode.assembler.lines import TokenLine
from cwide.redcode.assembler.misspelling import likeness, meant_as_opcode
from cwide.redcode.assembler.symbols import NEW_LINE, Symbols
from cwide.redcode.assembler.tokens import Token, Tokens, quoted
from cwide.redcode.assembler.values import OperandEvaluator
from cwide.redcode.dialects import keywords
from cwide.redcode.program import Opcode
from cwide.redcode.target import Dialect


class Statement(NamedTuple):
    keyword: Token
    modifier: Tokens
    """The dot and what follows it, if there is one."""
    operands: Tokens
    offset: int
    """The number of instructions before it."""


@dataclass
class Expansion:
    statements: list[Statement] = field(default_factory=list)
    length: int = 0
    stops: set[int] = field(default_factory=set)
    asserts: list[tuple[Token, bool]] = field(default_factory=list)
    last_line: int | None = None
    """Where `END` or a signature ended the source."""


class Expander:
    def __init__(
        self, dialect: Dialect, symbols: Symbols, values: OperandEvaluator, log: DiagnosticLog
    ) -> None:
        self._dialect, self._symbols, self._values, self._log = dialect, symbols, values, log
        self._keywords = keywords(dialect)
        self._blocks: list[LineBlock] = []
        self._labels: list[Token] = []
        """Those that wait to learn what they name."""
        self._open_equate: list[Token] | None = None
        self._debugging, self._tracing = True, False
        self.result = Expansion()

    def expand(self, lines: list[TokenLine]) -> Expansion:
        self._blocks.append(LineBlock(lines, 0, len(lines), 0, {}))
        while self._blocks and self.result.last_line is None:
            block = self._blocks[-1]
            if block.next >= block.end:
                self._repeat_or_leave(block)
                continue
            line, block.next = block.lines[block.next], block.next + 1
            self._symbols.spend(len(line.tokens), line.tokens[0])
            try:
                self._comment(line) if line.directive else self._line(line.tokens)
            except LimitError:
                raise
            except StatementError as error:
                self._log.error(error)
        self._place_labels()
        self._symbols.counters.clear()
        return self.result

    def _repeat_or_leave(self, block: LineBlock) -> None:
        block.done += 1
        if block.done < block.repeats:
            block.next = block.first
            if block.counter:
                self._symbols.counters[block.counter] = block.done + 1
        else:
            self._symbols.counters.pop(block.counter or "", None)
            self._blocks.pop()

    def _enter(self, block: LineBlock, token: Token) -> None:
        if len(self._blocks) > limits.NESTING:
            message = f"FOR blocks nest more than {limits.NESTING} deep"
            raise LimitError(message, token.outermost.span)
        self._blocks.append(block)

    def _line(self, tokens: Tokens) -> None:
        """Take labels and EQU names from the head of the line until a keyword comes."""
        symbols, index = self._symbols, 0
        words: list[Token] = []
        while index < len(tokens):
            token = tokens[index]
            if token.text.upper() in self._keywords:
                return self._statement(token, tokens[index + 1 :])
            if token.text == ":" and words:
                index += 1
            elif token.text == "@" and self._dialect is Dialect.ACORN and not words:
                return self._statement(token, tokens[index + 1 :])
            elif not token.is_word:
                raise self._not_a_statement(token, words)
            else:
                token, index = symbols.join(tokens, index)
                if token.text in symbols.equates and not self._redefines(token, tokens[index:]):
                    symbols.spend(len(tokens) // 32, token)
                    tokens, index = [*symbols.body(token), *tokens[index:]], 0
                    if any(part.text == NEW_LINE for part in tokens):
                        return self._insert_lines(tokens)
                elif self._is_live(token.text) and self._misspelt(words, tokens[index:]):
                    raise self._lose_instruction(words[-1], words)
                elif not self._add_label(token):
                    return None
                else:
                    words.append(token)
        return self._warn_of_lone_words(words)

    def _redefines(self, name: Token, rest: Tokens) -> bool:
        body = self._symbols.equates[name.text]
        labels = bool(rest) and (rest[0].text == ":" or rest[0].text.upper() in self._keywords)
        return labels and bool(body) and not body[0].is_word

    def _add_label(self, token: Token) -> bool:
        symbols, name = self._symbols, token.text
        if name in symbols.constants or name == "CURLINE":
            raise token.error(f"{quoted(token)} is predefined, and cannot be defined again")
        if name not in symbols.definitions or not self._is_live(name):
            symbols.definitions[name] = token
            symbols.labels[name] = self.result.length
            self._labels.append(token)
            return True
        dropped = name not in symbols.equates
        consequence = ": the hills drop this line, and so does cwide" if dropped else ""
        error = token.error(f"{quoted(token)} is already defined{consequence}")
        error.notes += (RelatedPlace("first defined here", symbols.definitions[name].span),)
        if not dropped:
            raise error
        self._log.warn(error)
        return False

    def _is_live(self, name: str) -> bool:
        symbols = self._symbols
        return name in symbols.labels or name in symbols.equates or name in symbols.counters

    def _place_labels(self) -> list[Token]:
        labels, self._labels = self._labels, []
        return labels

    def _not_a_statement(self, token: Token, words: list[Token]) -> StatementError:
        if not words or not token.text.isascii():
            return stray(token, "where a label or an opcode should be")
        word = words[-1] if token.text == "." else meant_as_opcode(words, self._keywords)
        return self._lose_instruction(word, words)

    def _lose_instruction(self, opcode: Token, words: list[Token]) -> StatementError:
        """The line was most likely an instruction, and what follows it should keep its place."""
        self.result.length += 1
        for label in words[words.index(opcode) :]:
            del self._symbols.labels[label.text], self._symbols.definitions[label.text]
        self._place_labels()
        if opcode.text.upper() in Opcode.__members__:
            return opcode.error(f"these rules have no {opcode.text.upper()}")
        return self._not_an_opcode(opcode)

    def _not_an_opcode(self, word: Token, consequence: str = "") -> StatementError:
        known = [name.lower() if word.text.islower() else name for name in sorted(self._keywords)]
        return self._symbols.suggest(word, f"{quoted(word)} is not an opcode{consequence}", known)

    def _misspelt(self, words: list[Token], rest: Tokens) -> bool:
        """Whether `jpm loop` is likelier than a second label `loop`."""
        if any(token.text.upper() in self._keywords for token in rest):
            return False
        return bool(words and likeness(words[-1].text, self._keywords))

    def _warn_of_lone_words(self, words: list[Token]) -> None:
        if len(words) > 1:
            word = meant_as_opcode(words[:-1], self._keywords)
            signs = likeness(word.text, self._keywords) + (word.column > 1) + (len(word.text) == 3)
            if signs > 1 and not word.use:
                self._log.warn(self._not_an_opcode(word, ", so this line only defines labels"))

    def _insert_lines(self, tokens: Tokens) -> None:
        runs = groupby(tokens, lambda token: token.text == NEW_LINE)
        lines = [TokenLine(list(run)) for is_break, run in runs if not is_break]
        self._enter(LineBlock(lines, 0, len(lines), 0, {}), tokens[0])

    def _statement(self, keyword: Token, rest: Tokens) -> None:
        name = keyword.text.upper()
        if name == "EQU":
            return self._equate(keyword, rest)
        self._open_equate = None
        if name == "FOR":
            return self._loop(keyword, rest)
        if name == "ROF":
            raise keyword.error("ROF has no FOR")
        self._place_labels()
        if name == "SPACE":
            return None
        result, offset = self.result, self.result.length
        if name == "END":
            result.last_line = keyword.outermost.line
        elif name in Opcode.__members__:
            result.length += 1
            if self._tracing:
                result.stops.add(offset)
        modifier = rest[:2] if rest and rest[0].text == "." else ()
        operands = self._symbols.substitute(rest[len(modifier) :])
        cut = next((i for i, part in enumerate(operands) if part.text == NEW_LINE), len(operands))
        result.statements.append(Statement(keyword, modifier, operands[:cut], offset))
        return self._insert_lines(operands[cut:]) if cut < len(operands) else None

    def _equate(self, keyword: Token, text: Tokens) -> None:
        if labels := self._place_labels():
            self._open_equate = list(text)
            for label in labels:
                del self._symbols.labels[label.text]
                self._symbols.equates[label.text] = self._open_equate
        elif self._open_equate is not None:
            self._open_equate += [keyword._replace(text=NEW_LINE), *text]
        else:
            self._log.warn(keyword.error("this EQU has no name, and is ignored"))

    def _loop(self, keyword: Token, count: Tokens) -> None:
        symbols, outer = self._symbols, self._blocks[-1]
        counter = self._labels.pop().text if self._labels else None
        symbols.labels.pop(counter or "", None)
        self._place_labels()
        first, end = outer.next, outer.closer(self._keywords)
        outer.next = end + 1
        repeats = 1
        try:
            if not (tokens := symbols.substitute(count)):
                raise keyword.error("FOR needs a count")
            repeats = self._values.of(tokens, self.result.length, self.result.length, early=True)
        except LimitError:
            raise
        except StatementError as error:
            self._log.error(error)
        if repeats > limits.EXPANSION:
            message = f"FOR repeats {repeats:,} times, and the limit is {limits.EXPANSION:,}"
            raise LimitError(message, keyword.outermost.span)
        if end == outer.end:
            repeats = min(repeats, 1)
            if repeats > 0:
                self._log.warn(keyword.error("FOR has no ROF, so nothing is repeated"))
        if repeats > 0 and first < end:
            self._enter(
                LineBlock(outer.lines, first, end, first, outer.closers, repeats, 0, counter),
                keyword,
            )
            if counter:
                symbols.counters[counter] = 1

    def _comment(self, line: TokenLine) -> None:
        word, result = line.tokens[0], self.result
        if line.directive == "signature":
            result.last_line = word.line - 1
        elif line.directive == "assert":
            result.asserts.append((word, self._holds(word, line.tokens[1:])))
        elif line.directive.startswith("debug"):
            self._debugging = line.directive != "debug off"
        elif line.directive.startswith("trace"):
            self._tracing = self._debugging and line.directive == "trace"
        elif self._debugging:
            result.stops.add(result.length)

    def _holds(self, word: Token, claim: Tokens) -> bool:
        try:
            if not (tokens := self._symbols.substitute(claim)):
                raise word.error("it has no expression")
            return bool(self._values.of(tokens, self.result.length, self.result.length, early=True))
        except LimitError:
            raise
        except StatementError as error:
            error.message = f"this assert is ignored: {error.message}"
            self._log.warn(error)
            return True
