"""Read a listing that a simulator printed as if it were source."""

from cwide.redcode.assembler.diagnostics import LimitError
from cwide.redcode.assembler.lines import TokenLine
from cwide.redcode.assembler.tokens import Token
from cwide.redcode.header import listing_title
from cwide.redcode.program import Opcode

_LONGEST_ADDRESS = 7


def without_listing_marks(lines: list[TokenLine], text: str, core_size: int) -> list[TokenLine]:
    """Drop the `Program` line, the `T` of a traced instruction, and a column of addresses."""
    if title := listing_title(text):
        number = text.count("\n", 0, title.start("name")) + 1
        lines = [_untraced(line) for line in lines if line.tokens[0].line != number]
    if not any(map(_has_address, lines)):
        return lines
    if any(_has_opcode(line) and not _has_address(line) for line in lines):
        return lines
    _check_sequence([line.tokens[0] for line in lines if _has_address(line)], core_size)
    return [_unaddressed(line) if _has_address(line) else line for line in lines]


def _untraced(line: TokenLine) -> TokenLine:
    tokens = line.tokens
    if len(tokens) > 2 and tokens[-1].text == "T" and tokens[-2].is_number:
        return TokenLine(tokens[:-1], line.directive)
    return line


def _has_opcode(line: TokenLine) -> bool:
    words = (token.text.upper() for token in line.tokens)
    return not line.directive and any(word in Opcode.__members__ for word in words)


def _has_address(line: TokenLine) -> bool:
    first = line.tokens[0]
    return first.is_number and len(first.text) <= _LONGEST_ADDRESS and _has_opcode(line)


def _unaddressed(line: TokenLine) -> TokenLine:
    return TokenLine(line.tokens[2:] if line.tokens[1].text == ":" else line.tokens[1:])


def _check_sequence(addresses: list[Token], core_size: int) -> None:
    """Refuse a gap in the addresses, since closing it would move the code that lies beyond."""
    for offset, address in enumerate(addresses):
        expected = (int(addresses[0].text) + offset) % core_size
        if int(address.text) % core_size != expected:
            advice = "list every cell, or remove the addresses"
            raise LimitError(f"the address {expected} should come here: {advice}", address.span)
