"""A misspelt opcode reads as a label. Which of a line's leading words was meant as the opcode?"""

from functools import lru_cache

from cwide.redcode.assembler.symbols import closest
from cwide.redcode.assembler.tokens import Token, Tokens
from cwide.redcode.program import Opcode

_MOST_WORDS = 4


@lru_cache(1000)
def likeness(word: str, keywords: frozenset[str]) -> int:
    """Return 3 for another dialect's opcode, 2 for swapped letters, 1 for a near miss, or 0."""
    word = word.upper()
    if word in Opcode.__members__:
        return 3
    near = closest(word, sorted(keywords)) if len(word) <= 4 else ""
    return bool(near) + (sorted(near) == sorted(word))


def meant_as_opcode(words: Tokens, keywords: frozenset[str]) -> Token:
    """Choose by spelling or, where that does not tell, take a word in column 1 for a label."""
    return max(
        words[:_MOST_WORDS],
        key=lambda word: (likeness(word.text, keywords), word.column > 1, len(word.text) == 3),
    )
