"""Every combination that the builder offers works, here and in pMARS."""

import random
from dataclasses import replace

import pytest

from cwide import Battle, Rules, assemble
from cwide.anatomy.examine import examine
from cwide.arena.building.blueprint import Blueprint, build
from cwide.arena.building.parts import library, parse_part
from cwide.arena.building.recipe import all_recipes, recipe_for
from cwide.errors import CwideError
from tests.cli.real_pmars import PMARS, assembling_pmars

NOP = Rules.named("94nop")
RECIPES = list(all_recipes())
DWARF = """\
;kind stone
;summary Bombs every fourth cell.
step    equ     3044 ;tune 4..7996 by 4
;body
first   add.ab  #step, last
        mov.i   last, @last
        jmp     first
last    dat     0, 0
"""


@pytest.mark.parametrize(("seed", "recipe"), list(enumerate(RECIPES)), ids=map(str, RECIPES))
def test_each_part_of_a_recipe_works_and_pmars_assembles_the_same(seed, recipe, tmp_path):
    warrior = build(recipe, NOP, seed)
    assert not warrior.assemble(NOP.target(2)).diagnostics
    anatomy = examine(warrior.program, NOP)
    assert (anatomy.dies, anatomy.warnings) == (None, ())
    found = {*anatomy.strategies, *(part.kind for part in anatomy.parts)}
    assert found >= {part.kind for part in recipe.parts} - {"boot"}
    assert not recipe.helper("boot") or any(part.boot for part in anatomy.parts)
    if PMARS.exists():
        (file := tmp_path / "built.red").write_text(warrior.text)
        ran = assembling_pmars("-r", "0", file)
        assert (ran.status, ran.stderr) == (0, "")
        theirs = assemble(ran.stdout.split("\n", 1)[1], NOP)
        ours = warrior.program
        assert (theirs.start, theirs.instructions) == (ours.start, ours.instructions)


@pytest.mark.parametrize("hill", ["94nop", "94x"])
def test_the_quickscan_bombs_each_of_its_cells_whatever_its_constants(hill):
    """Nothing is filtered here, so a draw that decoded wrongly would show."""
    rules, chance = Rules.named(hill), random.Random(1)
    blueprint = Blueprint(recipe_for(["quickscan", "clear"]), rules)
    for _ in range(6):
        values = tuple(chance.choice(constant.choices) for constant in blueprint.constants)
        anatomy = examine(blueprint.warrior(values).program, rules)
        assert [probe.miss for probe in anatomy.probes] == [0] * 31
        assert not anatomy.coverage.overlaps


@pytest.mark.parametrize("part", [part for part in library() if part.fights], ids=lambda p: p.name)
def test_a_parts_own_constants_work(part):
    blueprint = Blueprint(recipe_for(["quickscan", part.name]), NOP)
    written = tuple(int(constant.written) for constant in blueprint.constants)
    assert blueprint.usual_values() == written
    blueprint.working_warrior(written)


@pytest.mark.parametrize("word", ["paper", "stone", "imp", "scanner", "oneshot", "clear"])
def test_a_single_part_works_on_the_tiny_hill(word):
    tiny = Rules.named("tiny")
    anatomy = examine(build(recipe_for([word]), tiny).program, tiny)
    assert (anatomy.dies, anatomy.warnings) == (None, ())


def test_each_kind_has_one_usual_part():
    usual = [part.kind for part in library() if part.is_usual]
    assert sorted(usual) == sorted({part.kind for part in library()})


def test_a_new_part_needs_only_its_text():
    parts = (*library(), parse_part("dwarf", DWARF))
    anatomy = examine(build(recipe_for(["quickscan", "dwarf"], parts), NOP).program, NOP)
    [stone] = [part for part in anatomy.parts if part.kind == "stone"]
    assert (stone.step_size, bool(stone.boot)) == (3044, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (";kind stone", "", "has no ;kind line"),
        (";body", ";processes none\n;body", "must be a number from 1 up"),
        ("last    dat", "        dat", "needs the labels first and last"),
    ],
)
def test_a_faulty_part_is_refused_with_the_cause(old, new, cause):
    with pytest.raises(CwideError, match=cause):
        parse_part("dwarf", DWARF.replace(old, new))


@pytest.mark.parametrize("processes", [2, 3, 5, 6, 7, 12])
def test_a_part_is_entered_by_as_many_processes_as_it_asks_for(processes):
    part = replace(parse_part("dwarf", DWARF), processes=processes)
    blueprint = Blueprint(recipe_for(["dwarf"], [part]), NOP)
    battle = Battle([blueprint.warrior((4,)).program], NOP)
    battle.step(100)
    assert len(battle.queue(0)) == processes
