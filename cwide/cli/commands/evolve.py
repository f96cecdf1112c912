"""`cwide evolve [--against DIR] -o FILE`"""

from pathlib import Path
from typing import Any

import click

from cwide.arena.evolution.population import Evolution
from cwide.arena.evolution.request import EvolutionRequest
from cwide.arena.lineup import Lineup
from cwide.cli.shared import arena_running as arena
from cwide.cli.shared.options import PATH, RulesChoice, file_option, rules_options
from cwide.cli.shared.tables import show_lines


@click.command("evolve")
@arena.against_option
@file_option("-o", "--output", required=True, help="Keep the best warrior so far in this file.")
@arena.candidates_option
@click.option(
    "--from",
    "founders",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help="Start breeding from this warrior. It may be repeated.",
)
@arena.search_options
@rules_options
@arena.running_options
def command(
    against: tuple[Path, ...],
    founders: tuple[Path, ...],
    rules: RulesChoice,
    running: arena.Running,
    **options: Any,
) -> None:
    """Breed a warrior against every warrior under a folder, by default for 60 seconds."""
    sources, opponents = tuple(map(arena.read_warrior, founders)), Lineup(against)
    if sources or not against:
        chosen = rules.resolve(sources[0].whole_text if sources else "")
    else:
        chosen = arena.rules_of_lineup(rules, opponents)
    for source in sources:
        arena.show_diagnostics(source, chosen.target(2))
    request = EvolutionRequest(rules=chosen, opponents=opponents, founders=sources, **options)
    evolution = running.run(request, arena.duel_kernel(chosen))
    running.report(request, evolution, _show)
    if evolution.defence:
        arena.note(evolution.defence)


def _show(evolution: Evolution) -> None:
    population = evolution.population
    show_lines(population.source(population.champion), evolution.effort, population.conclusion)
