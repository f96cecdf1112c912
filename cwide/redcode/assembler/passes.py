"""Both passes over one source."""

import re

from cwide.redcode.assembler.diagnostics import DiagnosticLog, Fix, LimitError, Span, StatementError
from cwide.redcode.assembler.expansion import Expander, Statement
from cwide.redcode.assembler.instructions import InstructionBuilder
from cwide.redcode.assembler.lines import split_lines
from cwide.redcode.assembler.listings import without_listing_marks
from cwide.redcode.assembler.symbols import Symbols
from cwide.redcode.assembler.tokens import Token, Tokens, quoted
from cwide.redcode.assembler.values import OperandEvaluator
from cwide.redcode.dialects import GRAMMARS, keywords, predefined, switched_off
from cwide.redcode.program import Instruction, Opcode
from cwide.redcode.target import Dialect, Target

_END_OF_LINE = 1 << 30
_OPERAND = r"[#$@<] *-?[0-9]+"
_LOAD_FILE = re.compile(rf" *ORG +[0-9]+(?:\s+[A-Z]{{3}} +{_OPERAND}, *{_OPERAND})+(?:\s+END)?\s*")
"""cwide's own load file of an ICWS'88 warrior, which is the only '88 text that may have ORG."""
_MOST_SURPLUS = 2000
"""This many instructions past the length limit are still assembled, for the editor to show."""


class Assembler:
    def __init__(self, target: Target, as_first: bool = False) -> None:
        self.target, self.log = target, DiagnosticLog()
        self.symbols = Symbols(predefined(target), keywords=keywords(target.dialect))
        # pMARS leaves these set from trying out its score formula.
        registers = dict.fromkeys("ws", target.warriors) if as_first else {}
        self._values = OperandEvaluator(self.symbols, self.log, target.core_size, registers)
        self._builder = InstructionBuilder(target, self.symbols, self._values)
        self._expander = Expander(target, self.symbols, self._values, self.log)
        self.expansion = self._expander.result
        self.code: dict[int, tuple[int, Instruction]] = {}
        self.entry: tuple[Token, int] | None = None
        self.pin: int | None = None
        self.too_big = False
        self._first_code_line = 1
        self._is_load_file = False

    def read(self, text: str) -> "Assembler":
        self._is_load_file = bool(_LOAD_FILE.fullmatch(text))
        try:
            lines = split_lines(text, self.target.dialect)
            if not self.target.as_pmars:
                lines = without_listing_marks(lines, text, self.target.core_size)
            if lines:
                self._first_code_line = lines[0].tokens[0].line
            self._expander.expand(lines)
            for statement in self.expansion.statements:
                if statement.offset < self.target.length + _MOST_SURPLUS:
                    self._try(statement)
            self._values.warn_of_unset_registers()
            self._warn_of_trailing_labels()
        except LimitError as error:
            self.too_big = True
            self.log.error(error)
        return self

    @property
    def start(self) -> int:
        if self.entry:
            return self.entry[1]
        if not GRAMMARS[self.target.dialect].words:
            return 0
        return next((at for at, (_, cell) in self.code.items() if cell.opcode is not Opcode.DAT), 0)

    @property
    def depends_on_order(self) -> bool:
        return not self._values.unset.keys().isdisjoint("ws")

    def _warn_of_trailing_labels(self) -> None:
        for label in self.expansion.trailing_labels:
            last = self.expansion.trailing_labels[-1]
            if (
                label.text in self._values.labels_used
                and not GRAMMARS[self.target.dialect].historic
            ):
                warning = label.error(f"the hills discard {quoted(label)} unless END follows it")
                warning.fix = Fix(Span(last.outermost.line, _END_OF_LINE), "\n        end")
                self.log.warn(warning, bars_from_hills=True)

    def _try(self, statement: Statement) -> None:
        keyword = statement.keyword
        try:
            if keyword.text.upper() in Opcode.__members__:
                self.code[statement.offset] = keyword.outermost.line, self._builder.build(statement)
            else:
                self._directive(keyword.text.upper(), statement)
        except LimitError:
            raise
        except StatementError as error:
            self.log.error(error)

    def _directive(self, name: str, statement: Statement) -> None:
        keyword, grammar = statement.keyword, GRAMMARS[self.target.dialect]
        if name == "ORG" and name not in grammar.directives and self._is_load_file:
            warning = keyword.error("ICWS'88 has no ORG: for a hill, give the start after END")
            self.log.warn(warning, bars_from_hills=True)
        elif name != "@" and name not in grammar.directives:
            advice = "; name the first instruction after END" if name == "ORG" else ""
            raise keyword.error(f"{grammar.title} has no {name}{advice}")
        if name == "PIN" and not self.target.allows_pspace:
            raise keyword.error("PIN needs p-space, which these rules forbid")
        tokens = [*statement.modifier, *self.symbols.substitute(statement.operands)]
        if not tokens:
            if name == "END":
                return
            if name != "ORG":
                raise keyword.error(f"{name} needs a number")
        value = self._values.of(tokens, statement.offset, 0) if tokens else 0
        if name == "PIN":
            self.pin = value
        elif name == "@":
            self._origin(keyword, statement.offset - value)
        elif name == "ORG" or not self.entry or not self.entry[1]:
            self.entry = keyword, value
        elif value and value != self.entry[1]:
            self.log.warn(keyword.error("the start is already given, so END's is ignored"))

    def _origin(self, keyword: Token, start: int) -> None:
        if self.entry and self.entry[1] != start:
            raise keyword.error("this origin contradicts the one above: fill any gap with DAT")
        self.entry = keyword, start

    def check_fitness(self, first_line: int) -> None:
        """Report where well-formed code does not suit the rules."""
        target, expansion, top = self.target, self.expansion, Span(first_line)
        for (word, *claim), holds in expansion.asserts:
            if not holds:
                self.log.error(word.error(self._false_assert(claim)))
        if expansion.length > target.length:
            last = next((s for s in expansion.statements if s.offset >= target.length), None)
            message = f"{expansion.length} instructions are too many: the limit is {target.length}"
            self.log.error(StatementError(message, last.keyword.outermost.span if last else top))
        if not expansion.length and not self.log.failed:
            self.log.error(StatementError("there are no instructions", top))
        if self.entry and expansion.length and not 0 <= self.entry[1] < expansion.length:
            self.log.warn(self.entry[0].error("execution starts outside the warrior"))
        if not expansion.length:
            return
        self._warn_of_idle_code()
        if not expansion.asserts and not GRAMMARS[target.dialect].historic:
            example = f";assert CORESIZE == {target.core_size}"
            fix = Fix(Span(self._first_code_line), example + "\n", is_certain=True)
            self.log.warn(
                StatementError(f"there is no ;assert line, such as '{example}'", top, (), fix)
            )
        if target.dialect is Dialect.ACORN and not (self.entry and self.entry[0].text == "@"):
            self.log.warn(StatementError("the original needs an origin line, such as '@0'", top))

    def _warn_of_idle_code(self) -> None:
        off = switched_off(self.target.dialect, vars(self.target))
        only_data = all(cell.opcode is Opcode.DAT for _, cell in self.code.values())
        start = None if only_data or self.log.failed else self.start
        for statement in self.expansion.statements:
            keyword, (_, cell) = statement.keyword, self.code.get(statement.offset, (0, None))
            if cell is None or keyword.text.upper() != cell.opcode.name:
                continue
            if cell.opcode in off:
                message = (
                    f"{cell.opcode.name} is switched off under these rules, so it does nothing"
                )
                self.log.warn(keyword.error(message))
            elif cell.opcode is Opcode.DAT and statement.offset == start:
                has_org = "ORG" in GRAMMARS[self.target.dialect].directives
                way = "with ORG" if has_org else "after END"
                message = f"the warrior starts on this DAT, and dies at once: name its start {way}"
                self.log.warn(keyword.error(message))

    def _false_assert(self, claim: Tokens) -> str:
        constants = self.symbols.constants
        facts = {f"{t.text} is {constants[t.text]}": None for t in claim if t.text in constants}
        where = f", where {' and '.join(facts)}" if facts else ""
        return f"the assert is false under the {self.target.name} rules{where}"
