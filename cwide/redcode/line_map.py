"""Find a source line again after the text around it was edited."""

from difflib import SequenceMatcher
from functools import lru_cache
from os.path import commonprefix

from cwide.redcode.source import SourceLine

# The matcher is quadratic, so a larger changed region counts as rewritten.
_MOST_LINES_TO_MATCH = 600


def follow(line: SourceLine, text: str) -> int | None:
    """Return the line's number in `text`, or None if the line is gone."""
    if line.source.text == text:
        return line.number
    return _line_map(line.source.text, text).get(line.number)


@lru_cache(maxsize=64)
def _line_map(before: str, after: str) -> dict[int, int]:
    old, new = before.split("\n"), after.split("\n")
    head = len(commonprefix([old, new]))
    tail = len(commonprefix([old[head:][::-1], new[head:][::-1]]))
    runs = [(0, 0, head), (len(old) - tail, len(new) - tail, tail)]
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if len(old) + len(new) <= _MOST_LINES_TO_MATCH:
        for _, i, i_end, j, j_end in SequenceMatcher(None, old, new, False).get_opcodes():
            # These are the same lines, or lines that were edited in place.
            if i_end - i == j_end - j:
                runs.append((head + i, head + j, i_end - i))
    return {i + n: j + n for i, j, length in runs for n in range(1, length + 1)}
