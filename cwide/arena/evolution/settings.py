"""The constants that steer the evolver. They are part of a search's method."""

from dataclasses import dataclass

from cwide.mars.rules import Rules


@dataclass(frozen=True)
class EvolverSettings:
    """Scores are in benchmark points. A family's age is its children, counted in generations."""

    generation_size: int = 500
    """The children that are drawn, and then raced, together."""
    full_rounds: int = 4000
    """The rounds of a whole race, over all opponents."""
    first_opponents: int = 12
    """The first stage plays only so many opponents, for about two rounds each."""
    growth: int = 3
    """Each later stage ends at this many times the rounds of the one before."""
    first_cut: float = 6
    """One in so many children may pass the first stage."""
    narrowing: float = 0.8
    """After that, the field narrows as this power of the rounds played."""
    caution: float = 60
    """A child may trail its goal by this, over the root of its rounds, and stay in the race."""
    twin_stages: int = 2
    """A child with exactly its parent's points for so many stages is taken to play the same."""
    drift: float = 0.03
    """The share of such children that may go on all the same."""
    most_families: int = 120
    """Beyond this many, the families that promise least die out."""
    contenders: int = 16
    """A new family has to promise as much as the last of so many leading families."""
    founding_generations: int = 10
    """In the first generations, every child is a new random warrior."""
    fresh_share: float = 0.15
    """After the founding generations, this share of the children is new and random."""
    offshoot_share: float = 0.25
    """This share of the children is changed so much that each may found a family of its own."""
    offshoot_changes: int = 3
    """An offshoot has at least so many changes."""
    offshoot_margin: float = 25
    """An offshoot has to score within this of the last contender."""
    season: int = 60
    """After every so many generations, leading families join the opponents as rivals."""
    new_rivals: int = 2
    """This many rivals join in each season."""
    most_rivals: int = 12
    """Beyond this many rivals, the oldest retire. With more, the search goes round in circles."""
    least_rival_score: float = 135
    """A family that scores less is too weak to teach the others anything."""
    young_age: float = 3
    """Until this age a family skips the last two stages, and merges with no other."""
    grown_age: float = 16
    """Until this age a family skips the last stage."""
    expected_gain: float = 32
    """A family of age 1 is expected to gain so many points yet."""
    fading: float = 0.35
    """That expectation shrinks as this power of the age."""
    real_gain: float = 0.5
    """A family is idle until a child gains this much."""
    staleness: float = 3
    """An idle family's promise falls by this, times the logarithm of its idle time."""
    spread: float = 2.5
    """A family that promises this much less than another has 1/e as many children."""


def settings_for(rules: Rules) -> EvolverSettings:
    """Return the settings. Where rounds are long, generations are smaller and races shorter."""
    if rules.cycles <= 2000:
        return EvolverSettings()
    if rules.cycles <= 20_000:
        return EvolverSettings(generation_size=250, full_rounds=2000)
    return EvolverSettings(generation_size=50, full_rounds=1200)
