"""The warriors that are alive in a search, and their ancestors."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

from cwide.arena.search.course import Course
from cwide.mars.rules import PRESETS, Rules
from cwide.redcode.listing import source_text
from cwide.redcode.program import Instruction, Mode, Program
from cwide.wording import counted


@dataclass(frozen=True)
class Individual:
    number: int
    """Candidates count from 1. The founders that the player gave come before them."""
    parent: int | None
    code: tuple[Instruction, ...]
    start: int
    pin: int | None
    points: tuple[float, ...] = ()
    """The warrior's total after each stage of the race that it has played."""
    score: float = 0
    tries: int = 0
    """The number of children that its family has had."""
    idle: int = 0
    """The number of children since the family's last real gain."""

    @cached_property
    def program(self) -> Program:
        return Program(self.code, self.start, pin=self.pin)

    def after_children(self, count: int) -> "Individual":
        return replace(self, tries=self.tries + count, idle=self.idle + count) if count else self


def shape_of(program: Program, core_size: int) -> Hashable:
    """Return a program's shape: its opcodes, and the operands that point into it."""

    def inner(at: int, mode: Mode, number: int) -> tuple[Mode, int] | None:
        inside = (at + number) % core_size < len(program.instructions)
        return (mode, number) if inside and mode is not Mode.IMMEDIATE else None

    return program.start, *(
        (cell.opcode, inner(at, cell.a_mode, cell.a), inner(at, cell.b_mode, cell.b))
        for at, cell in enumerate(program.instructions)
    )


@dataclass(frozen=True)
class Milestone:
    """A new champion."""

    candidates: int
    seconds: float
    number: int
    score: float
    """The score against the player's opponents in training, without the rivals."""
    held_out: float | None


@dataclass(frozen=True)
class Population:
    rules: Rules
    seed: int
    candidates: int = 0
    seconds: float = 0
    alive: tuple[Individual, ...] = ()
    """The best of each family, by falling score. The first has played every stage."""
    ancestors: tuple[Individual, ...] = ()
    milestones: tuple[Milestone, ...] = ()
    rivals: tuple[Individual, ...] = ()
    """Earlier leaders that the candidates also play, so that they do not fit a few opponents."""

    @property
    def champion(self) -> Individual:
        """Return the leader that did best against the player's opponents. It may have died out."""
        return self._by_number()[self.milestones[-1].number]

    def _by_number(self) -> dict[int, Individual]:
        return {one.number: one for one in (*self.ancestors, *self.alive)}

    def ancestry(self, individual: Individual) -> list[Individual]:
        """Return an individual's line of descent, from itself back to the founder."""
        known, line = self._by_number(), [individual]
        while (parent := line[-1].parent) is not None and parent in known:
            line.append(known.pop(parent))
        return line

    def pruned(self) -> "Population":
        """Drop the ancestors whose lines have died out, but keep the champion and its line."""
        unmet, champion = {one.number: one for one in self.ancestors}, self.champion
        kept = [] if champion in self.alive else [unmet.pop(champion.number)]
        for individual in (champion, *self.alive):
            while individual.parent is not None and individual.parent in unmet:
                individual = unmet.pop(individual.parent)
                kept.append(individual)
        return replace(self, ancestors=tuple(sorted(kept, key=lambda one: one.number)))

    def source(self, individual: Individual) -> str:
        name = f"Evolved {self.rules.name} {self.seed}-{individual.number}"
        program = replace(individual.program, name=name, author="cwide evolve")
        is_champion = individual.number == self.milestones[-1].number
        points = self.milestones[-1].score if is_champion else individual.score
        score = f"Scores {points:.1f} against the opponents that it was bred on"
        hill = self.rules.name if self.rules.name in PRESETS else ""
        return source_text(program, self.rules.target(), hill, [score])

    @property
    def conclusion(self) -> str:
        last = self.milestones[-1]
        bred = f"{last.score:.1f} against the opponents that it was bred on"
        if last.held_out is None:
            return f"The champion scores {bred}. They are too few to keep some for a test."
        return f"The champion scores {bred}, and {last.held_out:.1f} against those held out."


@dataclass(frozen=True)
class Evolution:
    """A search as the player sees it, while it runs and at its end."""

    population: Population
    course: Course
    defence: str = ""
    """Why the champion is not in the output file. It is empty if the champion is there."""

    @property
    def effort(self) -> str:
        return (
            f"Tried {self.population.candidates:,} candidates by the {self.course.rules.name} "
            f"rules against {counted(len(self.course.training), 'opponent')}, "
            f"with {len(self.course.held_out):,} held out."
        )
