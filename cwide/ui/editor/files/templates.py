"""Starting points for new warriors, from files named `NN-Title.red`."""

from dataclasses import dataclass
from pathlib import Path

from cwide.files import bundled


@dataclass(frozen=True)
class Template:
    title: str
    group: int
    """The first digit of the file's number."""
    path: Path


def templates() -> list[Template]:
    return [
        Template(path.stem[3:].replace("_", " "), int(path.stem[0]), path)
        for path in sorted((bundled("resources") / "templates").glob("*.red"))
    ]
