"""The Markdown of a manual's page, which for the exercises depends on the player's progress."""

from collections.abc import Collection
from pathlib import Path

from cwide.arena.exercises.exercise import SERIES, all_exercises, exercise_at
from cwide.files import bundled
from cwide.ui.declared_settings import EXERCISES_PASSED, OPEN_HINTS
from cwide.ui.settings import Settings

EXERCISE_LIST = bundled("docs") / "learning.md"
_PLACE_OF_LIST = "<!-- The window lists the lessons and challenges here. -->"


def page_text(path: Path, settings: Settings | None = None) -> str:
    """Return a page. Without settings it is as a new player sees it, with no hints open."""
    if exercise := exercise_at(path):
        return exercise.markdown(settings[OPEN_HINTS].get(exercise.name, 0) if settings else 0)
    text = path.read_text("utf-8")
    if path == EXERCISE_LIST:
        return text.replace(_PLACE_OF_LIST, _tables(settings[EXERCISES_PASSED] if settings else ()))
    return text


def _tables(passed: Collection[str]) -> str:
    lines = []
    for series in SERIES:
        members = [exercise for exercise in all_exercises() if exercise.series == series]
        done = sum(exercise.name in passed for exercise in members)
        lines += [f"| {series.title()} | {done} of {len(members)} passed |", "|---|---|"]
        for exercise in members:
            link = exercise.path.relative_to(bundled("resources").parent).as_posix()
            mark = "✓ Passed" if exercise.name in passed else "not yet"
            lines.append(f"| [{exercise.number}. {exercise.content.title}](../{link}) | {mark} |")
        lines.append("")
    return "\n".join(lines)
