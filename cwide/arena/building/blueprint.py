"""A recipe under one set of rules: a warrior whose constants are still open."""

import random
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from cwide.anatomy.examine import examine
from cwide.anatomy.model import Kind
from cwide.arena.building.layout import lay_out
from cwide.arena.building.parts import BOOT
from cwide.arena.building.recipe import Recipe, RecipeError
from cwide.arena.constants.following import NoInverseError, with_values
from cwide.arena.constants.marks import find_constants, named
from cwide.arena.roster import Entrant, enter
from cwide.arena.search.heats import Values
from cwide.errors import CwideError
from cwide.mars.rules import PRESETS, Rules
from cwide.progress import ProgressMeter
from cwide.redcode.source import Source
from cwide.redcode.target import Dialect
from cwide.wording import counted

_ANY_LENGTH = 1000
_MOST_DRAWS, _DRAWS_A_CHANGE = 200, 8


class BrokenError(CwideError):
    """With these constants, a part does not do its work."""


class Blueprint:
    """A recipe laid out for some rules. Parts that do not fit them are refused with the reason."""

    def __init__(self, recipe: Recipe, rules: Rules) -> None:
        _check_machine(recipe, rules)
        if (length := length_of(recipe)) > rules.length:
            raise RecipeError(
                f"{recipe} takes {length} instructions, "
                f"and the {rules.name} rules allow {rules.length}"
            )
        self.recipe, self.rules = recipe, rules
        lines = *_header(recipe, rules), *lay_out(recipe, rules.length - length)
        self._text = "\n".join(lines) + "\n"
        try:
            self.constants = find_constants(self._text, rules)
        except CwideError as error:
            raise RecipeError(
                f"a core of {rules.core_size:,} cells is too small for {recipe}"
            ) from error
        try:
            self._text_with(self.usual_values())
        except NoInverseError as error:
            raise RecipeError(f"{recipe} cannot be built, since {error}") from error

    def _text_with(self, values: Values) -> str:
        return with_values(self._text, named(self.constants, values), self.rules)

    def warrior(self, values: Values) -> Entrant:
        return enter(Source(str(self.recipe), self._text_with(values)), self.rules.target(2))

    def warrior_like(self, found: Mapping[str, int]) -> Entrant:
        """Return the warrior with a search's constants, which may be those of an older part."""
        return self.warrior(self.usual_values(found))

    def working_warrior(self, values: Values) -> Entrant:
        """Raise `BrokenError` unless the anatomy finds every part, and finds no fault."""
        try:
            warrior = self.warrior(values)
        except NoInverseError as error:
            raise BrokenError(str(error)) from error
        anatomy = examine(warrior.program, self.rules)
        if anatomy.warnings:
            raise BrokenError(anatomy.warnings[0].message)
        if anatomy.dies:
            raise BrokenError(f"Alone, it dies at step {anatomy.dies:,}.")
        missing = set(Kind) - {*anatomy.strategies, *(part.kind for part in anatomy.parts)}
        if any(part.boot for part in anatomy.parts):
            missing.discard(Kind.BOOT)
        for part in self.recipe.parts:
            if part.kind in missing:
                raise BrokenError(f"The anatomy finds no {part.kind} at work in {part.name}.")
        return warrior

    def usual_values(self, preferred: Mapping[str, int] | None = None) -> Values:
        """Return the parts' own constants. In another core, each is the nearest that is allowed."""
        values = []
        for constant in self.constants:
            value = (preferred or {}).get(constant.name, int(constant.written))
            if value not in constant.choices:
                value %= self.rules.core_size
                distances = {choice: abs(choice - value) for choice in constant.choices}
                value = min(distances, key=distances.__getitem__)
            values.append(value)
        return tuple(values)

    def working_values(self, seed: int | None, meter: ProgressMeter) -> Values:
        """Return the usual constants, or those that a seed draws, changed until they work."""
        fault = ""
        for values in self._draws(seed):
            meter.check()
            try:
                self.working_warrior(values)
            except BrokenError as error:
                fault = str(error)
            else:
                return values
        raise RecipeError(
            f"no constants were found with which {self.recipe} works under the "
            f"{self.rules.name} rules. The last had this fault: {fault}"
        )

    def _draws(self, seed: int | None) -> Iterator[Values]:
        chance, count = random.Random(f"{seed}"), len(self.constants)
        usual = self.usual_values()
        for number in range(_MOST_DRAWS):
            # The usual constants were searched for, so as few of them are changed as will do.
            changes = count if seed is not None else -(-number // _DRAWS_A_CHANGE)
            values = list(usual)
            for at in chance.sample(range(count), min(changes, count)):
                values[at] = chance.choice(self.constants[at].choices)
            yield tuple(values)


def build(
    recipe: Recipe, rules: Rules, seed: int | None = None, meter: ProgressMeter | None = None
) -> Entrant:
    """Return a working warrior of these parts. A seed gives it random constants."""
    blueprint = Blueprint(recipe, rules)
    return blueprint.warrior(blueprint.working_values(seed, meter or ProgressMeter()))


@lru_cache(512)
def length_of(recipe: Recipe) -> int:
    """Return the fewest instructions that these parts fit in."""
    roomy = replace(Rules().target(), length=_ANY_LENGTH)
    source = Source(str(recipe), "\n".join(lay_out(recipe, 0)))
    return len(source.assemble_or_fail(roomy).instructions)


def _check_machine(recipe: Recipe, rules: Rules) -> None:
    if rules.dialect is not Dialect.ICWS94:
        raise RecipeError(
            f"the parts are written in '94 Redcode, which the {rules.name} rules do not run"
        )
    if any(0 < limit < rules.core_size for limit in (rules.read_limit, rules.write_limit)):
        raise RecipeError(
            "the parts reach across the whole core, which read or write limits forbid"
        )
    processes = recipe.processes * sum(map(recipe.starts_of, recipe.fighters))
    if processes > rules.processes:
        raise RecipeError(
            f"{recipe} starts with {counted(processes, 'process')}, "
            f"and the {rules.name} rules allow {rules.processes}"
        )


def _header(recipe: Recipe, rules: Rules) -> list[str]:
    titled = [part for part in recipe.parts if part.fights or part.kind != BOOT]
    return [
        f";redcode-{rules.name}" if rules.name in PRESETS else ";redcode",
        f";name {' '.join(part.name.title() for part in titled)}",
        ";author cwide",
        *(f";strategy {part.name}: {part.summary}" for part in recipe.parts),
        f";assert CORESIZE == {rules.core_size}",
    ]
