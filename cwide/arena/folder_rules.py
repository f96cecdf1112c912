"""Which rules a folder of warriors is written for."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from cwide.mars.hill_choice import hills_allowed
from cwide.mars.rules import PRESETS, Rules, named_by_header
from cwide.redcode.header import read_header

_MOST_READ = 300


def rules_of(texts: Iterable[str]) -> tuple[Rules, str]:
    """Return the rules that the first text names, or else those that most fit, with a note."""
    sample = list(islice(texts, _MOST_READ)) or [""]
    if named := _believable_hill(sample[0]):
        return named, ""
    votes: Counter[str] = Counter(dict.fromkeys(PRESETS, 0))
    for text in sample:
        votes.update(_fitting(text))
    [(name, count)] = votes.most_common(1)
    reason = f"which {count:,} of {len(sample):,} fit" if count else "by default"
    hill = (
        "hill that its assert allows" if named_by_header(read_header(sample[0])) else "known hill"
    )
    note = f"the first warrior names no {hill}, so the {name} rules are used, {reason}"
    return PRESETS[name], note


def _fitting(text: str) -> list[str]:
    if named := _believable_hill(text):
        # Of rules that play alike, the one that admits most warriors comes first.
        alike = replace(named, name="", allows_pspace=True)
        return [name for name, rules in PRESETS.items() if replace(rules, name="") == alike]
    return hills_allowed(text)


def _believable_hill(text: str) -> Rules | None:
    """Return the header's hill unless an assert belies it, as in many a mailed tiny warrior."""
    if not (named := named_by_header(read_header(text))):
        return None
    allowed = hills_allowed(text)
    return named if not allowed or named.name in allowed else None
