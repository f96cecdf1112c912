"""The stretches of lines that the first pass goes through."""

from dataclasses import dataclass

from cwide.redcode.assembler.lines import TokenLine
from cwide.redcode.assembler.tokens import Token, Tokens


@dataclass
class LineBlock:
    """A run of lines to expand: the source, the text of an EQU, or the body of a loop."""

    lines: list[TokenLine]
    first: int
    end: int
    next: int
    closers: dict[int, int]
    """The line of each FOR's ROF, keyed by the line after the FOR."""
    repeats: int = 1
    done: int = 0
    counter: str | None = None
    closing_labels: Tokens = ()
    """The labels before the ROF of a loop."""

    def closer(self, keywords: frozenset[str]) -> int:
        """Return the line of the ROF for the FOR just read, or else the block's end."""
        if self.next not in self.closers:
            opened = [self.next]
            for index in range(self.next, self.end):
                word = _first_keyword(self.lines[index], keywords)
                if word == "FOR":
                    opened.append(index + 1)
                elif word == "ROF":
                    self.closers[opened.pop()] = index
                    if not opened:
                        break
            self.closers.update(dict.fromkeys(opened, self.end))
        return self.closers[self.next]

    def stray_loop(self, first: int, keywords: frozenset[str]) -> Token | None:
        """Return the FOR, from line `first` on, that is likeliest to be a word of prose."""
        lines = [
            one.tokens
            for one in self.lines[first : self.end]
            if _first_keyword(one, keywords) == "FOR"
        ]
        wordiest = max(lines, key=lambda line: sum(token.is_word for token in line), default=())
        return next((token for token in wordiest if token.text.upper() == "FOR"), None)


def _first_keyword(line: TokenLine, keywords: frozenset[str]) -> str:
    for token in () if line.directive else line.tokens:
        if token.text.upper() in keywords:
            return token.text.upper()
        if not (token.is_word or token.text in (":", "&")):
            break
    return ""
