"""What the tools' exports have in common."""

from dataclasses import asdict
from typing import Any

from cwide.arena.roster import Roster, Tags
from cwide.arena.scoring import Benchmark, ScoreRow
from cwide.mars.match import MatchSettings
from cwide.mars.rules import overrides


def settings_data(settings: MatchSettings) -> dict[str, Any]:
    custom = {"overrides": changes} if (changes := overrides(settings.rules)) else {}
    return {"rules": settings.rules.name, **custom, "rounds": settings.rounds}


def skipped_data(roster: Roster) -> list[dict[str, str]]:
    return [{"file": skipped.label, "reason": skipped.reason} for skipped in roster.skipped]


def tags_data(tags: Tags) -> dict[str, Any]:
    return {} if tags is None else {"strategies": tags}


def benchmark_data(benchmark: Benchmark) -> dict[str, Any]:
    data = _row_data(benchmark.total) | {
        "opponents": [
            {"file": row.label, "name": row.matches[0].opponent.name}
            | _row_data(row)
            | tags_data(row.matches[0].opponent.strategies)
            for row in benchmark.opponents
        ],
        "folders": [{"folder": row.label} | _row_data(row) for row in benchmark.folders],
    }
    if benchmark.strategies:
        data["strategies"] = [
            {"strategy": row.label, "opponents": len(row.matches)} | _row_data(row)
            for row in benchmark.strategies
        ]
    if benchmark.earlier:
        data["earlier"] = _row_data(benchmark.earlier.total)
    return data


def _row_data(row: ScoreRow) -> dict[str, Any]:
    data = {"score": row.score.value, "margin": row.score.margin, **row.tally._asdict()}
    if change := row.difference:
        data["difference"] = asdict(change) | {"beyond_noise": change.beyond_noise}
    return data
