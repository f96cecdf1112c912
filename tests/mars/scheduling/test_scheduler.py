import itertools
import threading

import numpy as np
import pytest

from cwide.errors import Interrupted
from cwide.mars.match import MatchSettings
from cwide.mars.scheduling.jobs import Job, JobQueue
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.progress import ProgressMeter
from tests.arena.warriors import IMP, SWITCHER, TINY, entrant, stone
from tests.support import outcomes


def job(rounds, *texts):
    settings = MatchSettings(TINY, rounds)
    return Job.whole(settings.match([entrant(text, settings).program for text in texts]))


def batches(job, threads):
    queue = JobQueue([(0, job)], len(job.rounds))
    return iter(lambda: queue.next_batch(threads), [])


@pytest.mark.parametrize("threads", [1, 3])
def test_cutting_and_packing_change_no_round(threads):
    jobs = [job(n, stone(4), other) for n in (1, 700) for other in (stone(124), SWITCHER)]
    with open_scheduler(threads=threads) as scheduler:
        for one, survivors in zip(jobs, scheduler.play_all(jobs), strict=True):
            assert np.array_equal(survivors, outcomes(one.match))


def test_a_match_is_cut_for_the_threads_unless_pspace_links_its_rounds():
    assert len(list(batches(job(2000, IMP, stone(4)), 4))) >= 8
    assert len(list(batches(job(2000, IMP, SWITCHER), 4))) == 1


def test_jobs_are_drawn_only_as_they_are_needed(scheduler):
    drawn, one = itertools.count(), job(1, IMP, stone(4))
    endless = ((next(drawn), one) for _ in itertools.repeat(None))
    assert next(scheduler.play(endless, 10**9))
    assert next(drawn) < 2000


def test_stopping_ends_even_a_match_that_cannot_be_cut_and_leaves_no_thread():
    meter = ProgressMeter(lambda _: meter.stop.set())
    with pytest.raises(Interrupted), open_scheduler(meter) as scheduler:
        scheduler.play_all([job(1_000_000, SWITCHER, IMP)] * 50)
    assert not [it for it in threading.enumerate() if it.name.startswith("cwide-rounds")]


def test_a_linked_match_carries_its_pspace_from_piece_to_piece(scheduler):
    whole = job(9000, SWITCHER, stone(4))
    late = Job(whole.match, range(5000, 5010))
    played, part = scheduler.play_all([whole, late])
    assert np.array_equal(played, outcomes(whole.match))
    assert np.array_equal(part, played[5000:5010])
