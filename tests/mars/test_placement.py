from dataclasses import replace
from itertools import combinations, product
from random import Random

import pytest

from cwide import Rules, assemble
from cwide.mars.match import Match, Placement
from cwide.mars.placement import checksum, placements

IMP = assemble("mov 0, 1")


class PlainSeries:
    """pMARS's placements for three or more warriors, from their description."""

    def __init__(self, state, size, distance, warriors):
        self.state, self.size, self.distance, self.warriors = state, size, distance, warriors
        self.fallbacks = 0

    def draw(self, modulus):
        self.state = self.state * 16807 % (2**31 - 1)
        return self.state % modulus

    def round(self):
        places, retries, returns = [], 20, 0
        while len(places) < self.warriors - 1:
            place = self.distance + self.draw(self.size - 2 * self.distance + 1)
            clashes = [i for i, other in enumerate(places) if abs(place - other) < self.distance]
            if not clashes:
                places.append(place)
            elif returns == 4:
                return self.fallback()
            elif retries:
                retries -= 1
            else:
                places, retries, returns = places[: clashes[0]], 20, returns + 1
        return [0, *places]

    def fallback(self):
        self.fallbacks += 1
        room = self.size - self.distance * self.warriors + 1
        drawn = sorted(self.draw(room) for _ in range(1, self.warriors))
        places = [0, *(number + self.distance * i for i, number in enumerate(drawn, 1))]
        for i in range(1, self.warriors):
            other = i + self.draw(self.warriors - i)
            places[i], places[other] = places[other], places[i]
        return places


def rows(match):
    return placements(match, 0, match.rounds).tolist()


def test_two_warriors_follow_the_fixed_series_and_take_turns_to_start():
    match = Match((IMP, IMP), Rules(), 50, Placement(fixed=4000))
    states = [3900 * pow(16807, n, 2**31 - 1) % (2**31 - 1) for n in range(50)]
    assert rows(match) == [[0, 100 + state % 7801, n % 2] for n, state in enumerate(states)]


def test_the_checksum_of_a_worked_example():
    match = Match((assemble("add.f }3, #-1"), IMP), Rules())
    numbers = [8 * 1 + 4, 132, 0, 3, 7999, 8 * 0 + 6, 1, 1, 0, 1]
    assert checksum(match.programs) == sum(number ^ index for index, number in enumerate(numbers))
    assert rows(match)[0][1] == 100 + checksum(match.programs) * 16807 % (2**31 - 1) % 7801


def test_three_to_36_warriors_follow_the_plain_series_and_its_fallback():
    random, fallbacks = Random(0), []
    for warriors in range(3, 37):
        size, fixed = 100 * warriors + random.choice((0, 90, 900, 9000)), random.randint(101, 999)
        plain = PlainSeries(fixed - 100, size, 100, warriors)
        match = Match((IMP,) * warriors, Rules(core_size=size), 10, Placement(fixed=fixed))
        assert rows(match) == [[*plain.round(), number % warriors] for number in range(10)]
        fallbacks.append(plain.fallbacks)
    assert 0 < sum(fallbacks) < 10 * len(fallbacks)


@pytest.mark.parametrize("placement", [{}, {"seed": 3}, {"fixed": 9}])
def test_all_positions_come_once_before_any_comes_again(placement):
    match = Match((IMP, IMP), Rules.named("nano"), 284, Placement(all_positions=True, **placement))
    every = [[0, *pair] for pair in product(range(5, 76), (0, 1))]
    assert sorted(rows(match)[:142]) == sorted(rows(match)[142:]) == every


@pytest.mark.parametrize("lengths", [(9, 2), (2, 9), (3, 9, 1), (4,) * 7])
def test_without_a_distance_programs_only_keep_from_overlapping(lengths):
    rules = replace(Rules.named("cw30"), core_size=30)
    programs = tuple(assemble("hlt\n" * length, rules) for length in lengths)
    for row in rows(Match(programs, rules, 200, Placement(seed=1))):
        loads = [{(at + i) % 30 for i in range(n)} for at, n in zip(row, lengths, strict=False)]
        assert all(one.isdisjoint(other) for one, other in combinations(loads, 2))


@pytest.mark.parametrize(("warriors", "every"), [(2, False), (2, True), (5, False)])
def test_a_series_can_be_entered_at_any_round(warriors, every):
    match = Match((IMP,) * warriors, Rules(), 70_003, Placement(seed=1, all_positions=every))
    assert placements(match, 70_000, 3).tolist() == rows(match)[-3:]
