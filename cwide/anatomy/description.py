"""An anatomy in sentences."""

from itertools import groupby

from cwide.anatomy.model import Anatomy, Kind, LastResult, Part, Reaction, SelfHit
from cwide.wording import counted, listed, with_article

_SAME_TIME = 0.02
"""A part has ended if it takes less than this share of the steps after another has started."""
_PLURALS = {LastResult.WIN: "wins", LastResult.LOSS: "losses", LastResult.TIE: "ties"}


def part_name(part: Part) -> str:
    """Name a part in a word or two, such as "one-shot scanner"."""
    if part.kind is Kind.SCANNER and part.one_shot:
        return "one-shot scanner"
    if part.kind is Kind.IMP and part.points and part.points > 1:
        return f"{part.points}-point imp"
    return "p-switcher" if part.kind is Kind.SWITCHER else str(part.kind)


def line_ranges(anatomy: Anatomy, part: Part) -> list[tuple[int, int]]:
    """Return the first and last source line of each row of neighbouring instructions."""
    ranges: list[tuple[int, int]] = []
    for _, row in groupby(enumerate(part.offsets), lambda pair: pair[1] - pair[0]):
        lines = [anatomy.line(offset) for _, offset in row]
        if ranges and min(lines) <= ranges[-1][1] + 1:  # a FOR block repeats its lines
            lines += ranges.pop()
        ranges.append((min(lines), max(lines)))
    return ranges


def lines_text(anatomy: Anatomy, part: Part) -> str:
    """Return a part's source lines, as in "12-16, 20"."""
    ranges = line_ranges(anatomy, part)
    return ", ".join(str(first) if first == last else f"{first}-{last}" for first, last in ranges)


def part_phrase(anatomy: Anatomy, part: Part) -> str:
    """Describe one part, as in "a stone, booted 3,194 on, with step size 2431 at 0.33 c"."""
    phrase = with_article(part_name(part))
    if part.kind is Kind.QUICKSCAN and anatomy.coverage:
        steps = [probe.step for probe in anatomy.probes]
        duration = counted(max(steps) - min(steps) + 1, "step")
        return f"{phrase} of {counted(len(steps), 'cell')} in {duration}"
    if part.kind is Kind.DECOY and part.start:
        return f"{phrase} maker"
    if part.kind in (Kind.BOOT, Kind.DECOY):
        return f"{phrase} of {counted(len(part.offsets), 'instruction')}"
    if part.processes and part.processes > 1:
        phrase += f" of {counted(part.processes, 'process')}"
    if part.kind is Kind.SCANNER and Kind.VAMPIRE in part.strategies:
        phrase += " that throws a vampire's fangs"
    elif part.kind is Kind.SCANNER and Kind.STONE in part.strategies:
        phrase += " that bombs as it goes"
    elif part.kind is Kind.VAMPIRE and Kind.SCANNER in part.strategies:
        phrase += " that scans as it goes"
    if part.boot and part.kind is not Kind.IMP:
        phrase += f", booted {part.boot:,} on"
    pace = []
    if part.step_size and part.kind not in (Kind.PAPER, Kind.CLEAR):
        pace.append(f"with step size {part.step_size}")
    if part.speed:
        pace.append(f"at {part.speed:.2g} c")
    if pace:
        phrase += ("," if part.boot and part.kind is not Kind.IMP else "") + " " + " ".join(pace)
    return phrase + _self_hit_clause(anatomy, part)


def _self_hit_clause(anatomy: Anatomy, part: Part) -> str:
    hit = part.self_hit
    if hit is None or (hit.becomes is part.kind and part.kind is not Kind.STONE):
        return ""
    line, step = anatomy.line_name(hit.offset), hit.moment.step
    return f", which hits its own {line} at step {step:,} and {outcome(part, hit)}"


def hit_sentence(anatomy: Anatomy, part: Part, hit: SelfHit) -> str:
    """Describe a part's `self_hit` or `friendly_hit` in a sentence that stands alone."""
    attacker = anatomy.part_at(hit.by_offset)
    of = "" if attacker in (part, None) else f" of the {part_name(attacker or part)}"
    return (
        f"At step {hit.moment.step:,}, {anatomy.line_name(hit.by_offset)}{of} overwrites line "
        f"{anatomy.line(hit.offset)} of the {part_name(part)}, which {outcome(part, hit)}."
    )


def outcome(part: Part, hit: SelfHit) -> str:
    """Say what a part does after a hit, as in "becomes a clear"."""
    becomes = hit.becomes
    if not becomes:
        return "dies"
    if becomes is part.kind:
        return "goes on"
    return "stops its work" if becomes is Kind.LOOP else f"becomes {with_article(becomes)}"


def _runs_beside(anatomy: Anatomy, earlier: Part, part: Part) -> bool:
    if not part.start or earlier.kind in (Kind.QUICKSCAN, Kind.SWITCHER):
        return False
    after = anatomy.timeline.parts[part.start.step :][:1000]
    return bool((after[100:] == anatomy.parts.index(earlier)).sum() > _SAME_TIME * len(after))


def _first_round(anatomy: Anatomy) -> list[str]:
    sentences: list[str] = []
    told: list[Part] = []
    for part in anatomy.parts:
        start = part.start
        if not start or start.pspace or part.kind is Kind.BOOT:
            continue
        phrase = part_phrase(anatomy, part)
        if not told:
            sentences.append(f"{phrase[0].upper()}{phrase[1:]}.")
        elif start.planted is not None:
            sentences.append(f"After a find, {phrase}.")
        elif _runs_beside(anatomy, told[-1], part):
            sentences.append(f"Beside it, {phrase}.")
        elif not (told[-1].self_hit and told[-1].self_hit.becomes is part.kind):
            sentences.append(f"Then {phrase}.")
        told.append(part)
    return sentences


def reaction_sentence(anatomy: Anatomy, reaction: Reaction) -> str:
    """Say what a p-switcher runs after a result, as in "After a loss, it runs the paper."."""
    parts = [anatomy.parts[index] for index in reaction.parts]
    names = [
        f"the {part_name(part)} of {anatomy.line_name(part.offsets[0])}"
        if _has_namesake(anatomy, part)
        else f"the {part_name(part)}"
        for part in parts
    ]
    results = f"a {reaction.result}"
    if reaction.times > 1:
        results = f"{reaction.times} {_PLURALS[reaction.result]} in a row"
    return f"After {results}, it runs {listed(names) or 'none of its parts'}."


def _has_namesake(anatomy: Anatomy, part: Part) -> bool:
    return sum(part_name(other) == part_name(part) for other in anatomy.parts) > 1


def describe(anatomy: Anatomy) -> str:
    """Describe a warrior in a paragraph."""
    sentences = _first_round(anatomy) or ["It has no part that keeps working."]
    later = [part for part in anatomy.parts if part.start and part.start.pspace]
    for part in later:
        if part.kind not in (Kind.BOOT, Kind.SWITCHER):
            sentences.append(f"In later rounds it may choose {part_phrase(anatomy, part)}.")
    sentences += [reaction_sentence(anatomy, reaction) for reaction in anatomy.reactions]
    if anatomy.dies:
        sentences.append(f"Alone, it dies at step {anatomy.dies:,}.")
    return " ".join(sentences)


def coverage_sentence(anatomy: Anatomy) -> str:
    """Say how much of the core a quickscan covers, or nothing if there is no quickscan."""
    coverage, length = anatomy.coverage, anatomy.rules.length
    if not coverage:
        return ""
    enemy = f"an enemy of {counted(length, 'cell')}"
    text = f"The quickscan finds {enemy} at {coverage.share:.0%} of its positions."
    if coverage.overlaps:
        pairs = ", ".join(f"{first} and {second}" for first, second in coverage.overlaps)
        text += f" It would be {coverage.best_share:.0%} if these probes did not overlap: {pairs}."
    return text


def detail_sentences(anatomy: Anatomy) -> list[str]:
    """Return what is worth knowing beside the description, and is no fault."""
    hits = [
        hit_sentence(anatomy, part, part.friendly_hit)
        for part in anatomy.parts
        if part.friendly_hit
    ]
    return [sentence for sentence in (coverage_sentence(anatomy), *hits) if sentence]
