"""Which parts make a warrior, and which parts can go together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, product

from cwide.arena.building.parts import BOOT, HELPING_KINDS, LibraryPart, find_part, library
from cwide.errors import CwideError

MOST_FIGHTERS = 3


class RecipeError(CwideError):
    """These parts make no warrior, or none under these rules."""


@dataclass(frozen=True)
class Recipe:
    helpers: tuple[LibraryPart, ...]
    fighters: tuple[LibraryPart, ...]

    def __str__(self) -> str:
        return " + ".join(self.names)

    @property
    def parts(self) -> tuple[LibraryPart, ...]:
        return self.helpers + self.fighters

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(part.name for part in self.parts)

    @property
    def processes(self) -> int:
        """The number of processes that enter each fighting part together."""
        return max(part.processes for part in self.fighters)

    def starts_of(self, part: LibraryPart) -> int:
        return part.starts if len(self.fighters) > 1 else 1

    def helper(self, kind: str) -> LibraryPart | None:
        return next((part for part in self.helpers if part.kind == kind), None)


def recipe_for(words: Sequence[str], parts: Sequence[LibraryPart] | None = None) -> Recipe:
    """Look up the names or kinds of parts, and add the parts that those need."""
    parts = parts or library()
    chosen = [find_part(word, parts) for word in words]
    fighters = [part for part in chosen if part.fights]
    _check_fighters(fighters)
    needed = [kind for part in chosen for kind in part.needs]
    if len(fighters) > 1:
        needed.append(BOOT)  # Side by side, one hit would disable them all.
    helpers = []
    for kind in HELPING_KINDS:
        of_kind = [part for part in chosen if part.kind == kind]
        if len(of_kind) > 1:
            raise RecipeError(f"a warrior has only one {kind}")
        if of_kind or kind in needed:
            helpers.append(of_kind[0] if of_kind else find_part(kind, parts))
    return Recipe(tuple(helpers), tuple(sorted(fighters, key=parts.index)))


def _check_fighters(fighters: Sequence[LibraryPart]) -> None:
    if not fighters:
        raise RecipeError("a warrior needs a part that fights, such as a paper or a stone")
    if len(fighters) > MOST_FIGHTERS:
        raise RecipeError(f"a warrior has at most {MOST_FIGHTERS} parts that fight")
    for one, other in combinations(fighters, 2):
        if one == other:
            raise RecipeError(f"{one.name} is named twice")
        for part, partner in ((one, other), (other, one)):
            if partner.kind not in part.beside:
                works = f"only beside: {', '.join(part.beside)}" if part.beside else "only alone"
                raise RecipeError(
                    f"{part.name} and {partner.name} would attack or starve each other; "
                    f"{part.name} fights {works}"
                )


def all_recipes(parts: Sequence[LibraryPart] | None = None) -> Iterator[Recipe]:
    """Yield every combination of parts that the builder offers, once each."""
    parts = parts or library()
    fighters = [part.name for part in parts if part.fights]
    helpers = [[None, *(part.name for part in parts if part.kind == k)] for k in HELPING_KINDS]
    seen = set()
    for count in range(1, MOST_FIGHTERS + 1):
        for fighting, helping in product(combinations(fighters, count), product(*helpers)):
            try:
                recipe = recipe_for([*filter(None, helping), *fighting], parts)
            except RecipeError:
                continue
            if recipe.names not in seen:
                seen.add(recipe.names)
                yield recipe
