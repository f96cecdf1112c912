"""Each piece of advice is given where its figure calls for it, and quotes that figure."""

from cwide.arena.autopsy.groups import Section
from cwide.arena.autopsy.sentences import share
from tests.arena.autopsy.hybrids import LARGE_DUCK, STONE_AND_CLEAR, autopsy_of, quick_stone
from tests.arena.warriors import CLEAR, DUCK, IMP, stone, warrior


def advice(autopsy):
    return " ".join(autopsy.advice)


def test_a_share_is_never_rounded_to_none_or_all():
    shares = [share(part, 1000) for part in (0, 1, 10, 500, 999, 1000)]
    assert shares == ["0%", "under 1%", "1%", "50%", "over 99%", "100%"]


def test_a_few_rounds_give_no_advice(scheduler):
    found = autopsy_of(scheduler, stone(4), CLEAR, rounds=5)
    assert found.advice == ["Play at least 20 rounds to get advice."]


def test_a_few_losses_are_not_taken_for_the_absence_of_a_weakness(scheduler):
    found = autopsy_of(scheduler, stone(76), stone(124), rounds=20)
    assert 0 < found.total.tally.losses < 20
    assert found.advice[0].startswith("Too few rounds were lost")


def test_the_weakest_strategy_is_named_with_both_scores(scheduler):
    found = autopsy_of(scheduler, stone(76), IMP, LARGE_DUCK, rounds=40)
    imps, others = (group.tally.score for group in found.sections[Section.STRATEGY])
    assert f"weakest against imps, with a score of {imps:.0f} " in advice(found)
    assert f"allow it {others:.0f}. An imp outlives bombs" in advice(found)


def test_a_warrior_that_kills_itself_is_sent_to_its_anatomy(scheduler):
    found = autopsy_of(scheduler, warrior("Fool", "nop 0\ndat 0"), DUCK, rounds=20)
    assert found.advice[0].startswith("Begin with its anatomy, which has 1 warning. Line ")
    assert found.advice[1].startswith("In 100% of losses it dies untouched")


def test_a_part_that_wrecks_another_is_named(scheduler):
    found = autopsy_of(scheduler, STONE_AND_CLEAR, stone(4), rounds=200)
    assert "the clear hits the stone before the enemy has hit anything" in advice(found)


def test_ties_without_a_hit_call_for_a_wider_attack(scheduler):
    found = autopsy_of(scheduler, DUCK, DUCK, rounds=20)
    assert "It ties 100% of its rounds, and in 100% of those it never hits" in advice(found)


def test_a_quickscan_is_judged_by_what_its_rounds_score(scheduler):
    def against(aim, other):
        return advice(autopsy_of(scheduler, quick_stone(aim), other, rounds=400))

    padded_stone = stone(124).replace("loop add", "nop 1\n" * 15 + "loop add")
    assert "Keep the quickscan" in against(0, padded_stone)
    assert "The quickscan does not clearly pay" in against(40, padded_stone)
