"""Sentences whose facts are links. The terminal prints the words; the window makes them live."""

from dataclasses import dataclass

from cwide.redcode.source import SourceLine


@dataclass(frozen=True)
class StepLink:
    step: int
    address: int | None = None
    """The cell to look at on arriving."""

    def __str__(self) -> str:
        return f"step {self.step:,}"


@dataclass(frozen=True)
class CellLink:
    address: int

    def __str__(self) -> str:
        return str(self.address)


@dataclass(frozen=True)
class Code:
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class WarriorName:
    warrior: int
    name: str

    def __str__(self) -> str:
        return self.name


Link = StepLink | CellLink | SourceLine
Part = str | Code | WarriorName | Link
Sentence = tuple[Part, ...]


def plain(sentences: tuple[Sentence, ...]) -> str:
    return "\n".join("".join(map(str, sentence)) for sentence in sentences)
