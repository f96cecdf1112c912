"""The lessons and challenges by name, and a solution to each."""

from dataclasses import replace

from cwide.arena.exercises.exercise import all_exercises
from tests.support import ROOT

EXERCISES = {exercise.name: exercise for exercise in all_exercises()}
SOLUTIONS = ROOT / "tests" / "arena" / "exercises" / "solutions"


def solution(name):
    return replace(EXERCISES[name].starter, text=(SOLUTIONS / f"{name}.red").read_text("utf-8"))


def edited(source, old, new):
    assert source.text.count(old) == 1
    return replace(source, text=source.text.replace(old, new))
