"""What the corpus says of its warriors: the labels of fsh94nop, and authors' `;strategy` lines."""

import re
from hashlib import sha256

from cwide.mars.rules import Rules
from cwide.redcode.reading import read_source
from cwide.redcode.source import Source

LABELS = {
    "pap": {"paper"},
    "pwi": {"paper", "imp"},
    "pws": {"paper", "stone"},
    "stn": {"stone"},
    "sai": {"stone", "imp"},
    "sbi": {"stone", "imp"},
    "scn": {"scanner"},
    "cds": {"scanner"},
    "clr": set(),
}
HILLS = ("88", "94", "94nop", "94x", "lp", "nano", "tiny")
WORDS = {
    "paper": r"papers?|silks?|replicators?",
    "stone": r"stones?|dwarf|bomber",
    "scanner": r"(?<!quick.)(?<!\bq.)scanner|one-? ?shot",
    "imp": r"imps?(?!.?(gate|kill|stomp|proof|trap))",
}
_OF_OTHERS = r"\b(anti|against|vs|beats?|kill\w*|los[et]s?|no|not|without|eat|dodge\w*)\b"
_MOST_WORDS = 10


def without_comments(file, rules):
    text = re.sub(r";.*", "", read_source(file).text)
    return Source(file.name, text).assemble(rules.target(2)).program


def mentioned(text):
    return {kind for kind, words in WORDS.items() if re.search(rf"\b({words})\b", text.lower())}


def strategy_lines(file):
    return re.findall(r"(?im)^;strat\w*(.*)", read_source(file).text)


def plainly_said(file):
    """Only a short first line counts, and only if it does not speak of other warriors."""
    first = next(iter(strategy_lines(file)), "")
    is_plain = len(first.split()) <= _MOST_WORDS and not re.search(_OF_OTHERS, first.lower())
    return mentioned(first) if is_plain else set()


def is_held_out(file):
    """Some of the warriors, picked by name. The classifier's rules were chosen on the others."""
    return sha256(file.name.lower().encode()).digest()[0] % 3 == 0


def hill_warriors(corpus):
    """Yield each file with its rules and its program."""
    for folder in (*(corpus / "warriors" / hill for hill in HILLS), *corpus.glob("strong/*")):
        rules = Rules.named(folder.name.removesuffix("-leaders"))
        for file in sorted(folder.glob("*.red")):
            source = Source(str(file), read_source(file).text)
            if program := source.assemble(rules.target(2)).program:
                yield file, rules, program
