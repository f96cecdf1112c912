"""An autopsy as a web page."""

from collections.abc import Iterator, Sequence

from cwide.anatomy.description import describe
from cwide.arena import pages
from cwide.arena.autopsy.groups import RoundGroup, Section
from cwide.arena.autopsy.result import Autopsy
from cwide.arena.autopsy.sentences import TABLES
from cwide.wording import counted

_MOST_GROUPS = 15
"""This limits each table but that of the opponents, who are all listed."""


def to_html(autopsy: Autopsy) -> str:
    warrior, tally = autopsy.warrior, autopsy.total.tally
    return pages.html_page(
        f"Autopsy of {warrior.name}",
        pages.note(f"{counted(len(autopsy.matches), 'opponent')} by the {autopsy.settings}."),
        pages.figures(tally, {"score, out of 300": f"{tally.score:.1f}"}),
        pages.element("p", describe(autopsy.anatomy)) if autopsy.anatomy else "",
        *_chapters(autopsy),
        pages.element("h2", "Advice"),
        f"<ul>{''.join(pages.element('li', advice) for advice in autopsy.advice)}</ul>",
        pages.source_html("The source", warrior.text),
        *pages.skipped_html(autopsy.roster),
    )


def _chapters(autopsy: Autopsy) -> Iterator[str]:
    for topic, sentences in autopsy.topics.items():
        tables = [
            _table(section, autopsy.sections[section])
            for section in TABLES[topic]
            if any(group.rounds for group in autopsy.sections[section])
        ]
        if sentences or tables:
            yield pages.element("h2", topic.value)
            yield pages.element("p", " ".join(sentences))
            yield f"<div class=tables>{''.join(tables)}</div>"


def _table(section: Section, groups: Sequence[RoundGroup]) -> str:
    shown = groups if section is Section.OPPONENT else groups[:_MOST_GROUPS]
    whole = section.full_bar(shown)
    rows = [
        [
            pages.Html(f"{pages.escaped(group.label)} {pages.element('code', group.code)}"),
            *section.figures(group),
            pages.bar(section.drawn(group), whole),
        ]
        for group in shown
    ]
    if more := len(groups) - len(shown):
        rows.append([f"and {more:,} more"])
    legend = pages.legend(section.outcomes)
    return pages.html_table([section.value, *section.headings, legend], rows, words=[0])
