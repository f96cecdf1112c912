"""The answer to a check."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Verdict:
    result: str
    """How the warrior fared, as a sentence."""
    missing: tuple[str, ...] = ()
    """A sentence for each part of the goal that the warrior does not meet."""
    round_to_watch: int | None = None
    """A round that shows what goes wrong, counted from 0."""

    @property
    def passed(self) -> bool:
        return not self.missing

    def __str__(self) -> str:
        sentences = ["Passed." if self.passed else "Not yet.", self.result, *self.missing]
        if self.round_to_watch is not None:
            sentences.append(f"Click Round {self.round_to_watch + 1} to watch what happens.")
        return " ".join(sentences)
