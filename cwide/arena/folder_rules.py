"""Which rules a folder of warriors is written for."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import islice
from pathlib import Path

from cwide.errors import CwideError
from cwide.mars.rules import PRESETS, Rules, named_by_header
from cwide.redcode.assembler.expressions import evaluate
from cwide.redcode.assembler.lines import DIRECTIVE_COMMENT, numbered_lines
from cwide.redcode.dialects import predefined
from cwide.redcode.header import read_header
from cwide.redcode.reading import read_if_source

_MOST_READ = 300
_CONSTANTS = {name: predefined(rules.target(2)) for name, rules in PRESETS.items()}


def rules_of(files: Iterable[Path]) -> tuple[Rules, str]:
    """Those that the first file names, or else those that most fit and a note of that."""
    texts = (contents.text for file in files if (contents := read_if_source(file)))
    first = next(texts, "")
    if named := _believable_hill(first):
        return named, ""
    votes: Counter[str] = Counter(dict.fromkeys(PRESETS, 0))
    sample = [first, *islice(texts, _MOST_READ - 1)]
    for text in sample:
        votes.update(_fitting(text))
    [(name, count)] = votes.most_common(1)
    reason = f"which {count:,} of {len(sample):,} fit" if count else "by default"
    hill = "hill that its assert allows" if named_by_header(read_header(first)) else "known hill"
    note = f"the first warrior names no {hill}, so the {name} rules are used, {reason}"
    return PRESETS[name], note


def _fitting(text: str) -> list[str]:
    if named := _believable_hill(text):
        # Of rules that play alike, the one that admits most warriors comes first.
        alike = replace(named, name="", allows_pspace=True)
        return [name for name, rules in PRESETS.items() if replace(rules, name="") == alike]
    return _allowed_by_asserts(text)


def _believable_hill(text: str) -> Rules | None:
    """Many a tiny warrior was mailed under another hill's header, which its assert belies."""
    if not (named := named_by_header(read_header(text))):
        return None
    allowed = _allowed_by_asserts(text)
    return named if not allowed or named.name in allowed else None


def _allowed_by_asserts(text: str) -> list[str]:
    """The names of the rules under which its asserts hold. Empty, where it has no assert."""
    lines = (line for _, line in numbered_lines(text) if len(line) < 500)
    found = ((DIRECTIVE_COMMENT.match(line), line) for line in lines)
    claims = [line[mark.end() :].partition(";")[0] for mark, line in found if mark and mark[1]][:10]
    return [
        name
        for name, known in _CONSTANTS.items()
        if claims and all(_holds(it, known) for it in claims)
    ]


def _holds(claim: str, constants: Mapping[str, int]) -> bool:
    try:
        return bool(evaluate(claim, constants))
    except CwideError:
        return True  # it has names of its own, and tells nothing of the rules
