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


def rules_of(files: Iterable[Path]) -> tuple[Rules, str]:
    """Those that the first file names, or else those that most fit and a note of that."""
    texts = (contents.text for file in files if (contents := read_if_source(file)))
    first = next(texts, "")
    if named := named_by_header(read_header(first)):
        return named, ""
    votes: Counter[str] = Counter(dict.fromkeys(PRESETS, 0))
    targets = {name: predefined(rules.target(2)) for name, rules in PRESETS.items()}
    sample = [first, *islice(texts, _MOST_READ - 1)]
    for text in sample:
        votes.update(_fitting(text, targets))
    [(name, count)] = votes.most_common(1)
    reason = f"which {count:,} of {len(sample):,} fit" if count else "by default"
    note = f"the first warrior names no known hill, so the {name} rules are used, {reason}"
    return PRESETS[name], note


def _fitting(text: str, constants: Mapping[str, Mapping[str, int]]) -> list[str]:
    if named := named_by_header(read_header(text)):
        # Of rules that play alike, the one that admits most warriors comes first.
        alike = replace(named, name="", allows_pspace=True)
        return [name for name, rules in PRESETS.items() if replace(rules, name="") == alike]
    lines = (line for _, line in numbered_lines(text) if len(line) < 500)
    found = ((DIRECTIVE_COMMENT.match(line), line) for line in lines)
    claims = [line[mark.end() :].partition(";")[0] for mark, line in found if mark and mark[1]][:10]
    return [name for name in PRESETS if claims and all(_holds(c, constants[name]) for c in claims)]


def _holds(claim: str, constants: Mapping[str, int]) -> bool:
    try:
        return bool(evaluate(claim, constants))
    except CwideError:
        return True  # it has names of its own, and tells nothing of the rules
