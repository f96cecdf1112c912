"""How the arena's commands draw wins, losses and ties, and scores against each strategy."""

from collections.abc import Collection

from rich.text import Text

from cwide.arena.strategies import StrategyScores
from cwide.arena.tally import Outcome, Tally
from cwide.cli.shared.tables import show_lines, show_table

_BAR = 20
_KEYS = {Outcome.WIN: "# win", Outcome.TIE: "= tie", Outcome.LOSS: ". loss"}


def bar_legend(outcomes: Collection[Outcome] = _KEYS) -> str:
    return " ".join(key for outcome, key in _KEYS.items() if outcome in outcomes)


def tally_bar(tally: Tally, whole: int | None = None) -> Text:
    """Draw a bar whose full length is `whole` rounds, which by default are the tally's own."""
    counts = tally.wins, tally.wins + tally.ties, tally.rounds
    won, unbeaten, end = (round(_BAR * count / (whole or tally.rounds or 1)) for count in counts)
    return Text.assemble(
        ("#" * won, "blue"), ("=" * (unbeaten - won), "dim"), ("." * (end - unbeaten), "red")
    )


def show_strategy_scores(scores: StrategyScores, widest_name: int) -> None:
    if len(scores.names) > 1:
        rows = (
            [number, row.name[:widest_name], *(text or None for text in scores.texts(row))]
            for number, row in enumerate(scores.rows, 1)
        )
        show_lines("")
        show_table(["", "Score against", *scores.names], rows, left=[1])
