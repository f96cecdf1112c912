"""The first pass: define names, repeat FOR blocks, and gather statements."""

from dataclasses import dataclass, field
from itertools import groupby, takewhile
from typing import NamedTuple

from cwide.redcode import limits
from cwide.redcode.assembler.blocks import LineBlock
from cwide.redcode.assembler.calculation import MOST_STEPS, Calculation
from cwide.redcode.assembler.diagnostics import (
    DiagnosticLog,
    Fix,
    LimitError,
    RelatedPlace,
    Span,
    StatementError,
)
from cwide.redcode.assembler.expressions import parse, stray
from cwide.redcode.assembler.lines import TokenLine
from cwide.redcode.assembler.misspelling import likeness, meant_as_opcode
from cwide.redcode.assembler.symbols import NEW_LINE, Symbols, insertion, reserved
from cwide.redcode.assembler.tokens import Token, Tokens, quoted
from cwide.redcode.assembler.values import OperandEvaluator
from cwide.redcode.dialects import GRAMMARS, keywords
from cwide.redcode.program import Opcode
from cwide.redcode.target import Dialect, Target

_STEPS_A_TOKEN = 32
"""This many steps of a calculation take as long as reading one token."""


class Statement(NamedTuple):
    keyword: Token
    modifier: Tokens
    """The dot and what follows it, if there is one."""
    operands: Tokens
    offset: int
    """The number of instructions before the statement."""


@dataclass
class Expansion:
    statements: list[Statement] = field(default_factory=list)
    length: int = 0
    stops: set[int] = field(default_factory=set)
    asserts: list[tuple[Tokens, bool]] = field(default_factory=list)
    last_line: int | None = None
    """The line at which `END` or a mail's signature ended the source."""
    trailing_labels: list[Token] = field(default_factory=list)
    """The labels that neither an instruction nor `END` follows."""


class Expander:
    def __init__(
        self, target: Target, symbols: Symbols, values: OperandEvaluator, log: DiagnosticLog
    ) -> None:
        dialect, self._as_pmars = target.dialect, target.as_pmars
        self._dialect, self._symbols, self._values, self._log = dialect, symbols, values, log
        self._keywords = keywords(dialect)
        self._blocks: list[LineBlock] = []
        self._labels: list[Token] = []
        """The labels that wait for the statement that they name."""
        self._open_equate: list[Token] | None = None
        self._counts: dict[tuple[int, int], tuple[Token, tuple[Calculation, int] | None]] = {}
        """Prepared FOR counts, by the `id` of the FOR and the number of names known. Each value
        holds its FOR, so that the `id` is not reused.
        """
        self._debugging, self._tracing = True, False
        self.result = Expansion()

    def expand(self, lines: list[TokenLine]) -> Expansion:
        self._blocks.append(LineBlock(lines, 0, len(lines), 0, {}))
        while self._blocks and self.result.last_line is None:
            block = self._blocks[-1]
            if block.next < block.end:
                line = block.lines[block.next]
            elif block.next == block.end and block.closing_labels:
                line = TokenLine(list(block.closing_labels))
            else:
                self._repeat_or_leave(block)
                continue
            block.next += 1
            self._symbols.spend(len(line.tokens), line.tokens[0])
            try:
                self._comment(line) if line.directive else self._line(line.tokens)
            except LimitError:
                raise
            except StatementError as error:
                self._log.error(error)
        self.result.trailing_labels = self._place_labels()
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
                if not self._stands_as_label(token, tokens[index + 1 : index + 3]):
                    return self._statement(token, tokens[index + 1 :], first=not index)
                self._log.error(reserved(token))
                if not self._is_live(token.text):
                    self._add_label(token)
                words.append(token)
                index += 1
            elif token.text == ":" and words:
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

    def _stands_as_label(self, keyword: Token, after: Tokens) -> bool:
        """Whether a keyword is used as a label, as in `mod add #6, #2` but not in `jmp add`."""
        if keyword.text.upper() == "EQU" or not after:
            return False
        if after[0].text.upper() not in self._keywords or self._is_live(after[0].text):
            return after[0].text == ":"
        return len(after) > 1 and after[1].text != "," and (after[1].spaced or after[1].text == ".")

    def _redefines(self, name: Token, rest: Tokens) -> bool:
        body = self._symbols.equates[name.text]
        labels = bool(rest) and (rest[0].text == ":" or rest[0].text.upper() in self._keywords)
        return labels and bool(body) and not body[0].is_word

    def _add_label(self, token: Token) -> bool:
        symbols, name = self._symbols, token.text
        if name in symbols.constants or name == "CURLINE":
            raise token.error(f"{quoted(token)} is predefined, and cannot be defined again")
        if name in symbols.definitions and (waiting := self._waiting(name)):
            self._labels.remove(waiting)
            self._labels.append(waiting)
            return True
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

    def _waiting(self, name: str) -> Token | None:
        """Return the waiting label of this name. Repeating such a label is harmless."""
        self._symbols.spend(len(self._labels) // 32, self._symbols.definitions[name])
        return next((label for label in self._labels if label.text == name), None)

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
        """Count a line with an unknown opcode as an instruction, so later offsets stay right."""
        self.result.length += 1
        for label in words[words.index(opcode) :]:
            self._symbols.labels.pop(label.text, None)
            self._symbols.definitions.pop(label.text, None)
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

    def _statement(self, keyword: Token, rest: Tokens, first: bool = False) -> None:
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
        if name in Opcode.__members__ and not (first and keyword.column == 1):
            self._warn_of_missing_blank([keyword, *modifier][-1], rest[len(modifier) :])
        operands = self._symbols.substitute(rest[len(modifier) :])
        cut = next((i for i, part in enumerate(operands) if part.text == NEW_LINE), len(operands))
        result.statements.append(Statement(keyword, modifier, operands[:cut], offset))
        return self._insert_lines(operands[cut:]) if cut < len(operands) else None

    def _warn_of_missing_blank(self, verb: Token, operands: Tokens) -> None:
        """pMARS reads `mov#1,2` rightly only at the very start of a line."""
        if operands and not operands[0].spaced and not GRAMMARS[self._dialect].historic:
            message = "the hills refuse or garble an operand with no blank before it"
            warning = operands[0].error(message)
            warning.fix = None if verb.use else insertion(verb, " ")
            self._log.warn(warning, bars_from_hills=True)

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
            repeats = self._count(keyword, count)
        except LimitError:
            raise
        except StatementError as error:
            self._log.error(error)
        if repeats > limits.EXPANSION:
            message = f"FOR repeats {repeats:,} times, and the limit is {limits.EXPANSION:,}"
            raise LimitError(message, keyword.outermost.span)
        if end == outer.end:
            repeats = min(repeats, 1)
            self._warn_of_open_loop(keyword, first, repeats)
        if repeats <= 0:
            return
        closer = outer.lines[end].tokens if end < outer.end else []
        labels = list(takewhile(lambda token: token.text.upper() != "ROF", closer))
        if first < end or labels:
            body = LineBlock(
                outer.lines, first, end, first, outer.closers, repeats, 0, counter, labels
            )
            self._enter(body, keyword)
            if counter:
                symbols.counters[counter] = 1

    def _count(self, keyword: Token, count: Tokens) -> int:
        """Evaluate a FOR count. Warriors compute in inner loops' counts, so each is parsed once."""
        symbols, here = self._symbols, self.result.length
        key = id(keyword), len(symbols.definitions)
        if known := self._counts.get(key, (keyword, None))[1]:
            calculation, cost = known
            symbols.spend(cost - len(count), keyword)
            return self._values.again(calculation, here)
        if not (tokens := symbols.substitute(count)):
            raise keyword.error("FOR needs a count")
        if key not in self._counts and self._blocks[-1].repeats > 1:
            self._counts[key] = keyword, self._prepared(count)
        return self._values.of(tokens, here, here, early=True)

    def _prepared(self, count: Tokens) -> tuple[Calculation, int] | None:
        """Return a FOR count prepared for repeated use, with its cost, or None if it cannot be.

        Counters are left as names, so a count in which one is part of a word cannot be prepared.
        """
        symbols = self._symbols
        counters, symbols.counters = symbols.counters, {}
        try:
            steps = parse(symbols.substitute(count))
            names = sum(
                token.text in symbols.definitions or token.text == "CURLINE" for _, token in steps
            )
            cost = (len(steps) + 2 * names) // _STEPS_A_TOKEN + 1
            return (self._values.prepared(steps), cost) if len(steps) <= MOST_STEPS else None
        except LimitError:
            raise
        except StatementError:
            return None
        finally:
            symbols.counters = counters

    def _warn_of_open_loop(self, keyword: Token, first: int, repeats: int) -> None:
        if repeats > 0:
            self._log.warn(keyword.error("FOR has no ROF, so nothing is repeated"))
        elif word := self._blocks[-1].stray_loop(first, self._keywords):
            self._symbols.spend(len(self._blocks[-1].lines), keyword)
            warning = word.error(
                f"{quoted(word)} opens another loop inside the FOR of line {keyword.line}, which "
                "then has no ROF and hides all that follows: make this line a comment"
            )
            warning.fix = Fix(Span(word.line), ";")
            self._log.warn(warning)

    def _comment(self, line: TokenLine) -> None:
        word, result = line.tokens[0], self.result
        if line.directive == "signature":
            result.last_line = word.line - 1
        elif line.directive.endswith("include"):
            self._include(word, in_quotes=line.directive == "include")
        elif line.directive == "assert":
            result.asserts.append((line.tokens, self._holds(word, line.tokens[1:])))
        elif line.directive.startswith("debug"):
            self._debugging = line.directive != "debug off"
        elif line.directive.startswith("trace"):
            self._tracing = self._debugging and line.directive == "trace"
        elif self._debugging:
            result.stops.add(result.length)

    def _include(self, word: Token, in_quotes: bool) -> None:
        """Report an include that was not followed. The others were replaced before this pass."""
        if self._as_pmars:
            message = "pMARS takes ;include as a comment; `cwide asm --flatten` makes one file"
            self._log.warn(word.error(message))
        elif in_quotes:
            raise LimitError("this file cannot be included here", word.span)
        else:
            message = "this line is only a comment: ;include needs its path in double quotes"
            self._log.warn(word.error(message, '"{}"'.format(word.text.strip("'<>“”"))))

    def _holds(self, word: Token, claim: Tokens) -> bool:
        tokens: Tokens = ()
        try:
            if not (tokens := self._symbols.substitute(claim)):
                raise word.error("it has no expression")
            return bool(self._values.of(tokens, self.result.length, self.result.length, early=True))
        except LimitError:
            raise
        except StatementError as error:
            if error.fix and error.fix.text == "==" and self._values.fails_in_pmars(tokens):
                error.message = "the hills find this assert false: write '==' to compare"
                self._log.error(error)
            else:
                error.message = f"this assert is ignored: {error.message}"
                self._log.warn(error)
            return True
