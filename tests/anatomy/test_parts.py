from dataclasses import replace

import numpy as np
import pytest

from cwide.anatomy.description import coverage_sentence, describe, detail_sentences, lines_text
from cwide.anatomy.examine import examine, strategies_of
from cwide.anatomy.model import Kind, LastResult
from cwide.anatomy.timeline import Touch
from cwide.errors import CwideError
from cwide.mars.rules import Rules
from tests.anatomy import warriors
from tests.anatomy.warriors import anatomy_of, assembled


@pytest.mark.parametrize(
    ("text", "strategies"),
    [
        (warriors.stone(), "stone"),
        (warriors.paper(), "paper"),
        (warriors.imp(), "imp"),
        ("mov 0, 1", "imp"),
        ("mov 0, 2\nmov 0, 2", "imp"),
        (warriors.one_shot(), "scanner clear"),
        (warriors.CLEAR, "clear"),
        (warriors.VAMPIRE, "stone vampire"),
        (warriors.booted(), "stone"),
        (warriors.quickscan(then=warriors.paper()), "quickscan paper"),
        (warriors.switcher(warriors.paper(), warriors.stone()), "paper stone switcher"),
        ("jmp 0", ""),
    ],
)
def test_a_sound_warrior_is_named_and_gets_no_warning(text, strategies):
    anatomy = anatomy_of(text)
    assert " ".join(anatomy.strategies) == strategies
    assert strategies_of(assembled(text), Rules()) == anatomy.strategies
    assert anatomy.warnings == ()
    offsets = [offset for part in anatomy.parts for offset in part.offsets]
    assert len(offsets) == len(set(offsets))


def test_a_booted_stone_is_measured():
    anatomy = anatomy_of(warriors.booted())
    boot, stone = anatomy.parts
    assert (boot.kind, boot.offsets, boot.start.step) == (Kind.BOOT, (0, 1, 2, 3, 4), 1)
    assert (stone.kind, stone.offsets, stone.start.step) == (Kind.STONE, (5, 6, 7, 8), 10)
    assert (stone.boot, stone.step_size, stone.speed) == (3000, 3044, 0.33)
    assert lines_text(anatomy, stone) == "6-9"
    assert describe(anatomy) == "A stone, booted 3,000 on, with step size 3044 at 0.33 c."


def test_a_step_size_is_at_most_half_the_core():
    assert anatomy_of(warriors.stone(8000 - 3044)).parts[0].step_size == 3044


def test_a_stone_that_hits_itself_becomes_a_clear():
    anatomy = anatomy_of("""\
loop    add.ab  #2379, throw
throw   mov.i   stun, last-2379*900
last    jmp     loop
wipe    mov.i   bomb, >bomb
        jmp     wipe
stun    spl     #0, #0
bomb    dat     #0, #10
""")
    hit = anatomy.parts[0].self_hit
    assert (hit.moment.step, hit.offset, hit.by_offset, hit.becomes) == (2699, 2, 1, Kind.CLEAR)
    assert "hits its own line 3 at step 2,699 and becomes a clear" in describe(anatomy)
    assert anatomy.warnings == ()


def test_a_paper_and_an_imp_are_measured():
    (paper,) = anatomy_of(warriors.paper()).parts
    assert (paper.processes, paper.step_size, paper.boot) == (4, 1811, None)
    imp = anatomy_of(warriors.imp()).parts[-1]
    assert (imp.kind, imp.points, imp.step_size) == (Kind.IMP, 3, 2667)


def test_a_one_shot_is_a_scanner_that_stops():
    scanner, clear = anatomy_of(warriors.one_shot()).parts
    assert (scanner.one_shot, scanner.step_size, scanner.speed) == (True, 20, 0.5)
    assert (clear.kind, clear.offsets) == (Kind.CLEAR, (5, 6, 7, 8))


def test_a_part_that_only_a_find_starts_is_seen():
    never_finds_itself = warriors.one_shot(first=101)
    anatomy = anatomy_of(never_finds_itself)
    assert anatomy.parts[1].start.planted is not None
    assert "After a find, a clear" in describe(anatomy)


def test_a_vampire_has_its_pit():
    (vampire,) = anatomy_of(warriors.VAMPIRE).parts
    assert (vampire.kind, vampire.offsets) == (Kind.VAMPIRE, tuple(range(7)))


def test_unused_code_is_a_decoy():
    decoy = anatomy_of(warriors.stone() + "for 9\nspl #1, #1\nrof\n").parts[-1]
    assert (decoy.kind, decoy.offsets, decoy.start) == (Kind.DECOY, tuple(range(4, 13)), None)


def test_a_quickscan_has_its_probes_its_attack_and_its_coverage():
    anatomy = anatomy_of(warriors.quickscan((500, 540, 2100, 2900)))
    assert [(p.cell, p.offset, p.miss) for p in anatomy.probes] == [
        (500, 0, 0),
        (540, 1, 0),
        (2100, 2, 0),
        (2900, 3, 0),
    ]
    assert set(range(5, 14)) <= set(anatomy.parts[0].offsets)
    assert anatomy.coverage.share == pytest.approx(340 / 7801)
    assert anatomy.coverage.overlaps == ((500, 540),)
    assert "did not overlap: 500 and 540." in coverage_sentence(anatomy)
    assert describe(anatomy).startswith("A quickscan of 4 cells in 4 steps.")


def test_a_switcher_has_a_reaction_to_each_result():
    anatomy = anatomy_of(warriors.switcher(warriors.paper(), warriors.stone()))
    chosen = {r.result: [anatomy.parts[part].kind for part in r.parts] for r in anatomy.reactions}
    assert chosen == {
        LastResult.WIN: ["stone"],
        LastResult.LOSS: ["paper"],
        LastResult.TIE: ["stone"],
    }
    assert "After a loss, it runs the paper." in describe(anatomy)


def test_a_switcher_that_waits_for_several_losses():
    counts_losses = f"""\
        ldp.ab  #0, lost
        ldp.ab  #1, count
lost    jmn.b   count, #0
        add.ab  #1, count
count   slt.ab  #2, #0
        jmp     stay
        jmp     other
stay    stp.b   count, #1
{warriors.stone()}
other
{warriors.paper()}"""
    assert "After 3 losses in a row, it runs the paper." in describe(anatomy_of(counts_losses))


def test_the_timeline_has_shares_and_a_picture():
    anatomy = anatomy_of(f"spl other\n{warriors.stone(4)}other mov 0, 1\n")
    timeline, kinds = anatomy.timeline, [part.kind for part in anatomy.parts]
    assert sorted(kinds) == [Kind.IMP, Kind.STONE]
    assert timeline.shares(np.array([2, 102])).tolist() == [[0.5, 0.5]]
    picture = timeline.picture(timeline.edges(20, last=20), 8000)
    assert (picture.touches[0, 0], picture.steps[0, 0]) == (Touch.RAN, 1)
    assert picture.touches[3, 8] == Touch.WROTE
    assert kinds[picture.parts[3, 8]] is Kind.STONE
    assert picture.step_near(3, 9) == 4
    assert picture.step_near(10, 4000) == 11
    assert timeline.picture(timeline.edges(300, log=True), 100).steps.any(axis=1).all()


def test_a_late_hit_by_another_part_is_told_and_is_no_warning():
    anatomy = anatomy_of(f"spl wipe\n{warriors.stone()}wipe mov.i 2, >2\njmp wipe\ndat 0, 6000\n")
    assert anatomy.warnings == ()
    assert "of the clear overwrites line 2 of the stone" in detail_sentences(anatomy)[0]


@pytest.mark.parametrize("name", ["88", "nano", "tiny", "94x", "lp"])
def test_any_core_will_do(name):
    rules = replace(Rules.named(name), cycles=min(Rules.named(name).cycles, 20_000))
    (stone,) = anatomy_of("add #4, 3\nmov 2, @2\njmp -2\ndat #0, #0", rules).parts
    assert (stone.kind, stone.step_size, stone.speed) == (Kind.STONE, 4, 0.33)


@pytest.mark.parametrize(("passes", "dies"), [(799, 800), (800, None)])
def test_a_death_counts_only_within_the_round(passes, dies):
    rules = replace(Rules(), cycles=800)
    assert anatomy_of(f"djn 0, #{passes}", rules).dies == dies


def test_historic_machines_are_refused():
    with pytest.raises(CwideError, match="needs the '88 or '94 rules, not dewdney"):
        examine(assembled("mov 0, 1"), Rules.named("dewdney"))
