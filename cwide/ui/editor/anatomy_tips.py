"""What hovering tells of a part, and of one of its lines."""

from collections.abc import Iterator

from cwide.anatomy.description import coverage_sentence, hit_sentence, part_phrase
from cwide.anatomy.model import Anatomy, Kind, Part
from cwide.ui.editor.anatomy_marks import AnatomyMarks

_MOST_PROBES = 8
"""A FOR block can put all of a quickscan on one line."""


def part_tip(anatomy: Anatomy, part: Part) -> str:
    phrase = part_phrase(anatomy, part)
    sentences = [f"{phrase[0].upper()}{phrase[1:]}.", _start_sentence(part)]
    if part.kind is Kind.QUICKSCAN:
        sentences.append(coverage_sentence(anatomy))
    hits = filter(None, (part.self_hit, part.friendly_hit))
    sentences += [hit_sentence(anatomy, part, hit) for hit in hits]
    return "\n".join(filter(None, sentences))


def line_tip(marks: AnatomyMarks, line: int) -> str:
    """Name a line's parts, and say what it probes and which of the warrior's bombs concern it."""
    return "\n".join(_line_sentences(marks, line))


def _line_sentences(marks: AnatomyMarks, line: int) -> Iterator[str]:
    anatomy, offsets = marks.examined.anatomy, marks.offsets_on.get(line, [])
    for part in marks.parts_on(line):
        yield f"This line belongs to {part_phrase(anatomy, part)}."
    cells = [str(probe.cell) for probe in anatomy.probes if probe.offset in offsets]
    if anatomy.coverage and 0 < len(cells) <= _MOST_PROBES:
        yield f"It probes {'cells' if cells[1:] else 'cell'} {', '.join(cells)}."
    for part in anatomy.parts:
        for hit in filter(None, (part.self_hit, part.friendly_hit)):
            if hit.offset in offsets or hit.by_offset in offsets:
                yield hit_sentence(anatomy, part, hit)


def _start_sentence(part: Part) -> str:
    if part.start is None:
        return "It never runs."
    if part.start.planted is not None:
        return "It starts after a find."
    if part.start.pspace:
        return "It starts in a later round."
    share = "under 1%" if part.share < 0.01 else f"{part.share:.0%}"
    return f"It starts at step {part.start.step:,}, and takes {share} of a round alone."
