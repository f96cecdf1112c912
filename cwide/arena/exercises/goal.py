"""What a warrior must do to pass an exercise."""

from typing import Annotated

from msgspec import Meta, Struct

from cwide.anatomy.model import Kind
from cwide.mars.match import MatchSettings, Placement
from cwide.mars.rules import PRESETS
from cwide.wording import counted, listed, with_article

ROUNDS = 100
SETTINGS = MatchSettings(PRESETS["94"], ROUNDS, Placement(seed=1))
"""The check and the window's battle both use these, so a round's number means the same in both."""

_Rounds = Annotated[int, Meta(ge=0, le=ROUNDS)]


class WantedPart(Struct, frozen=True, forbid_unknown_fields=True):
    """A part that the anatomy must find. Each number is the least that will do."""

    kind: Kind
    booted: bool = False
    one_shot: bool = False
    speed: float = 0
    processes: int = 0
    points: int = 0
    probes: int = 0

    def __str__(self) -> str:
        noun = f"one-shot {self.kind}" if self.one_shot else self.kind
        sizes = {"processes": self.processes, "points": self.points, "cells": self.probes}
        words = [with_article(f"booted {noun}" if self.booted else noun)]
        words += [f"of {least} {unit} or more" for unit, least in sizes.items() if least]
        if self.speed:
            words.append(f"at {self.speed:g} c or more")
        return " ".join(words)


class Goal(Struct, frozen=True, forbid_unknown_fields=True):
    """The conditions for passing. A warrior must meet every field that is given."""

    wins: _Rounds = 0
    survivals: _Rounds = 0
    place: int = 0
    """The lowest place on the sparring hill that will do."""
    parts: tuple[WantedPart, ...] = ()
    allows: tuple[Kind, ...] = ()
    """The strategies that the warrior may use beside those of `parts`. All others are shut out."""
    lasts: bool = False
    """The warrior must live through a whole round alone."""
    faultless: bool = False
    """The anatomy must have no warning for the warrior."""
    changed_lines: int = 0
    """The most lines of code in which the warrior may differ from the starter."""

    def describe(self, opponent: str) -> str:
        """Say all that is asked, in a few sentences."""
        aims = []
        if self.wins:
            aims.append(f"beat {opponent} in {self.wins} of {ROUNDS} rounds")
        if self.survivals:
            against = "" if self.wins else f" against {opponent}"
            aims.append(f"survive{against} in {self.survivals} of {ROUNDS} rounds")
        if self.place:
            aims.append(f"reach place {self.place} or better on the sparring hill")
        text = listed(aims)
        if self.parts:
            text += f", with {listed([str(part) for part in self.parts])}"
        sentences = [f"{text[:1].upper()}{text[1:]}."]
        if self.changed_lines:
            sentences.append(f"Change at most {counted(self.changed_lines, 'line')}.")
        if self.lasts:
            sentences.append("It must not kill itself.")
        if self.faultless:
            sentences.append("The anatomy must have no warning.")
        return " ".join(sentences)
