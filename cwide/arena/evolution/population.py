"""The warriors that are alive in a search, their ancestors, and the file that keeps them."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cached_property

from cwide.mars.rules import PRESETS, Rules
from cwide.redcode.listing import source_text
from cwide.redcode.program import Instruction, Mode, Program
from cwide.stored import StoredFormat


@dataclass(frozen=True)
class Individual:
    number: int
    """Of the candidate, from 1. Those that the player gave come before, at 0 and below."""
    parent: int | None
    code: tuple[Instruction, ...]
    start: int
    pin: int | None
    points: tuple[int, ...]
    """After each stage of the race that it has played."""
    score: float
    tries: int = 0
    """The children that its family has had."""
    idle: int = 0
    """Those of them since the family's last real gain."""

    @cached_property
    def program(self) -> Program:
        return Program(self.code, self.start, pin=self.pin)


def shape_of(program: Program, core_size: int) -> Hashable:
    """Its opcodes, and the operands that point into it. Families of one shape are alike."""

    def inner(at: int, mode: Mode, number: int) -> tuple[Mode, int] | None:
        inside = (at + number) % core_size < len(program.instructions)
        return (mode, number) if inside and mode is not Mode.IMMEDIATE else None

    return program.start, *(
        (it.opcode, inner(at, it.a_mode, it.a), inner(at, it.b_mode, it.b))
        for at, it in enumerate(program.instructions)
    )


@dataclass(frozen=True)
class Milestone:
    """A new champion."""

    candidates: int
    seconds: float
    number: int
    score: float
    held_out: float | None


@dataclass(frozen=True)
class Population:
    key: str
    """Of all that decides the search."""
    rules: Rules
    seed: int
    candidates: int = 0
    seconds: float = 0
    alive: tuple[Individual, ...] = ()
    """The best of each family, by falling score. The first has played every stage."""
    ancestors: tuple[Individual, ...] = ()
    milestones: tuple[Milestone, ...] = ()

    @property
    def champion(self) -> Individual:
        return self.alive[0]

    def ancestry(self, individual: Individual) -> list[Individual]:
        """From it back to the founder of its line."""
        known, line = {it.number: it for it in (*self.ancestors, *self.alive)}, [individual]
        while (parent := line[-1].parent) is not None and parent in known:
            line.append(known.pop(parent))
        return line

    def pruned(self) -> "Population":
        """Without those whose lines have died out."""
        unmet, kept = {it.number: it for it in self.ancestors}, []
        for individual in self.alive:
            while individual.parent in unmet:
                kept.append(individual := unmet.pop(individual.parent or 0))
        return replace(self, ancestors=tuple(sorted(kept, key=lambda it: it.number)))

    def source(self, individual: Individual) -> str:
        name = f"Evolved {self.rules.name} {self.seed}-{individual.number}"
        program = replace(individual.program, name=name, author="cwide evolve")
        score = f"Scores {individual.score:.1f} against the opponents that it was bred on"
        hill = self.rules.name if self.rules.name in PRESETS else ""
        return source_text(program, self.rules.target(), hill, [score])

    @property
    def conclusion(self) -> str:
        last = self.milestones[-1]
        bred = f"{last.score:.1f} against those that it was bred on"
        if last.held_out is None:
            return f"The champion scores {bred}. There are too few to hold any out."
        return (
            f"The champion scores {last.held_out:.1f} against the opponents held out, and {bred}."
        )


STORED_POPULATION = StoredFormat("evolution", 1, Population)
