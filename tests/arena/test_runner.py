import itertools
import threading

import numpy as np
import pytest

from cwide.arena.terms import Terms
from cwide.errors import Interrupted
from cwide.mars.scheduling.jobs import Job, batches
from cwide.mars.scheduling.play import outcomes
from cwide.mars.scheduling.scheduler import open_runner
from cwide.progress import Meter
from tests.arena.stable import IMP, SWITCHER, TINY, entrant, stone


def job(rounds, *texts):
    terms = Terms(TINY, rounds)
    return Job.whole(terms.match([entrant(text, terms) for text in texts]))


@pytest.mark.parametrize("threads", [1, 3])
def test_cutting_and_packing_change_no_round(threads):
    jobs = [job(n, stone(4), other) for n in (1, 700) for other in (stone(124), SWITCHER)]
    with open_runner(threads=threads) as runner:
        for one, masks in zip(jobs, runner.play_all(jobs), strict=True):
            assert np.array_equal(masks, outcomes(one.match))


def test_a_match_is_cut_for_the_threads_unless_pspace_links_its_rounds():
    assert len(list(batches([(0, job(2000, IMP, stone(4)))], 2000, 4))) >= 8
    assert len(list(batches([(0, job(2000, IMP, SWITCHER))], 2000, 4))) == 1


def test_jobs_are_drawn_only_as_they_are_needed(runner):
    drawn, one = itertools.count(), job(1, IMP, stone(4))
    endless = ((next(drawn), one) for _ in itertools.repeat(None))
    assert next(runner.play(endless, 10**9))
    assert next(drawn) < 2000


def test_stopping_ends_even_a_match_that_cannot_be_cut_and_leaves_no_thread():
    meter = Meter(lambda _: meter.stop.set())
    with pytest.raises(Interrupted), open_runner(meter) as runner:
        runner.play_all([job(1_000_000, SWITCHER, IMP)] * 50)
    assert not [it for it in threading.enumerate() if it.name.startswith("cwide-arena")]
