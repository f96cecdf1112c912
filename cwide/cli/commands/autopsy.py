"""`cwide autopsy FILE [--against DIR]`"""

from pathlib import Path
from typing import Any

import click

from cwide.arena.autopsy.request import AutopsyRequest
from cwide.arena.autopsy.summary import Autopsy
from cwide.arena.lineup import Lineup
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.options import RulesChoice, placement_options, rules_options
from cwide.cli.shared.tables import show_lines, show_table
from cwide.mars.machines import machine_for
from cwide.wording import counted

_BAR, _MOST_GROUPS, _WIDEST_LABEL, _WIDEST_CODE = 20, 10, 44, 32


@click.command("autopsy")
@click.argument("file", type=arena.PATH)
@arena.against_option
@arena.file_option("-o", "--output", "export", help="Export as CSV or JSON too.")
@arena.rounds_option
@placement_options
@rules_options
@arena.running_options
def command(
    file: Path,
    against: tuple[Path, ...],
    rules: RulesChoice,
    running: arena.Running,
    **options: Any,
) -> None:
    """Find out how a warrior's rounds were lost: which line was hit first, by what, and when."""
    warrior = arena.read_warrior(file)
    request = AutopsyRequest(
        warrior=warrior, rules=rules.resolve(warrior.text), opponents=Lineup(against), **options
    )
    arena.show_diagnostics(warrior, request.settings.target())
    running.report(request, running.run(request, machine_for(request.rules).autopsy_kernel), _show)


def _show(autopsy: Autopsy) -> None:
    against = counted(len(autopsy.matches), "opponent")
    heading = f"{autopsy.warrior.name} against {against} ({autopsy.settings})"
    show_lines(f"{heading}: {autopsy.total.tally}.", "", *autopsy.sentences)
    for section, groups in autopsy.sections.items():
        if not any(group.rounds for group in groups):
            continue
        shown, rest = groups[:_MOST_GROUPS], groups[_MOST_GROUPS:]
        most = max(group.tally.losses + group.tally.ties for group in shown) or 1
        rows = []
        for group in shown:
            wins, losses, ties = group.tally
            bar = "#" * round(_BAR * losses / most) + "=" * round(_BAR * ties / most)
            words = group.label[:_WIDEST_LABEL], group.code[:_WIDEST_CODE]
            rows.append([*words, losses, ties, wins, bar])
        show_lines("")
        show_table([section.value, "", "Losses", "Ties", "Wins", ""], rows, left=[0, 1, 5])
        if rest:
            show_lines(f"and {len(rest):,} more")
