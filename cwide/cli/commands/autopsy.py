"""`cwide autopsy FILE [--against DIR]`"""

import textwrap
from collections.abc import Sequence
from typing import Any

import click

from cwide.arena.autopsy.groups import RoundGroup, Section
from cwide.arena.autopsy.request import AutopsyRequest
from cwide.arena.autopsy.result import Autopsy
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.options import PATH, placement_options, rules_options
from cwide.cli.shared.results import bar_legend, tally_bar
from cwide.cli.shared.tables import show_lines, show_table
from cwide.mars.machines import machine_for
from cwide.wording import counted

_MOST_GROUPS, _WIDEST_LABEL, _WIDEST_CODE, _TEXT_WIDTH = 10, 56, 32, 96


@click.command("autopsy")
@click.argument("file", type=PATH)
@arena.against_option
@arena.export_option
@arena.rounds_option
@placement_options
@rules_options
@arena.running_options
def command(running: arena.Running, **options: Any) -> None:
    """Find out how a warrior's rounds were won and lost, part by part, and what to try next."""
    request = arena.warrior_request(AutopsyRequest, **options)
    kernel = machine_for(request.rules).autopsy_kernel
    running.report(request, running.run(request, kernel, tags_under=request.rules), _show)


def _show(autopsy: Autopsy) -> None:
    against = counted(len(autopsy.matches), "opponent")
    heading = f"{autopsy.warrior.name} against {against} ({autopsy.settings})"
    show_lines(f"{heading}: {autopsy.total.tally}.", "", *autopsy.sentences)
    for section, groups in autopsy.sections.items():
        if any(group.rounds for group in groups):
            _show_section(section, groups)
    show_lines("", "Advice")
    for advice in autopsy.advice:
        show_lines(textwrap.fill(advice, _TEXT_WIDTH, initial_indent="- ", subsequent_indent="  "))


def _show_section(section: Section, groups: Sequence[RoundGroup]) -> None:
    shown, rest = groups[:_MOST_GROUPS], groups[_MOST_GROUPS:]
    whole = section.full_bar(shown)
    rows = (
        [
            *(group.label[:_WIDEST_LABEL], group.code[:_WIDEST_CODE], *section.figures(group)),
            tally_bar(section.drawn(group), whole),
        ]
        for group in shown
    )
    headings = [section.value, "", *section.headings, bar_legend(section.outcomes)]
    show_lines("")
    show_table(headings, rows, left=[0, 1, len(headings) - 1])
    if rest:
        show_lines(f"and {len(rest):,} more")
