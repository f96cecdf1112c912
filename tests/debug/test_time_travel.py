import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cwide.debug import history
from cwide.debug.reports.timeline import TimelineSampler
from cwide.debug.session import Session
from cwide.debug.stops import RunGoal
from cwide.errors import Interrupted
from tests.debug.battles import (
    COUNTER,
    DWARF,
    IMP,
    MACHINES,
    SITTER,
    Console,
    match_of,
    random_session,
    run,
    whole_state,
)


@pytest.mark.parametrize("machine", MACHINES)
@settings(max_examples=15)
@given(seed=st.integers(0, 9999), on=st.integers(1, 300) | st.integers(1, 90_000), data=st.data())
def test_n_steps_on_and_k_back_equal_a_fresh_run(machine, seed, on, data):
    session = random_session(machine, seed)
    reached = run(session, RunGoal(step=on)).step
    back = data.draw(st.integers(0, reached))
    session.go_to(reached - back)
    fresh = Session(session.match)
    fresh.round.run(reached - back, fresh.breakpoint_traps().traps)
    assert whole_state(session) == whole_state(fresh)


def test_history_stays_within_its_budget(monkeypatch):
    monkeypatch.setattr(history, "MEMORY_BUDGET", 4 << 20)
    session = Session(match_of(IMP, IMP, cycles=1_000_000))
    run(session, RunGoal())
    states = session.history.checkpoints.values()
    assert len(states) > 2
    assert sum(part.nbytes for state in states for part in state.values()) <= 4 << 20
    for step in (1_234_567, 1_234_565, 1_200_001):
        session.go_to(step)
        assert session.round.queue(0).addresses.tolist() == [(step + 1) // 2 % 8000]


def test_a_round_played_in_passing_skips_its_checkpoints_and_can_still_be_gone_back_in():
    session = Session(match_of(IMP, IMP, rounds=2))
    while session.round.step < 100_000:
        assert session.advance(RunGoal(through_rounds=True), 50_000) is None
    assert list(session.history.checkpoints) == [0]
    session.go_to(70_000)
    fresh = Session(session.match)
    fresh.go_to(70_000)
    assert whole_state(session) == whole_state(fresh)
    assert list(session.history.checkpoints) == [0, 32_768, 65_536]


def test_the_way_to_a_far_round_can_be_interrupted():
    session = Session(match_of(COUNTER, SITTER, rounds=1 << 30))
    session.interrupt.set()
    with pytest.raises(Interrupted):
        session.go_to_round(1 << 29)


def test_a_later_round_has_the_pspace_that_the_earlier_ones_left():
    console = Console(COUNTER, SITTER, rounds=9, cycles=50)
    assert "Counter: [0]=2 [5]=6" in console("round 7", "pspace")
    assert "Counter: [0]=2 [5]=2" in console("round 3", "pspace")
    assert "[5]=3" in console("run", "pspace")
    assert "[5]=2" in console("goto 0", "pspace")


def test_an_edit_of_pspace_reaches_later_rounds():
    console = Console(COUNTER, SITTER, rounds=9, cycles=50)
    assert "[5]=103" in console("round 2", "setpspace 1 5 100", "round 5", "pspace")


def test_stepping_back_undoes_an_edit_and_going_on_makes_it_again():
    console = Console(DWARF, SITTER)
    console("step 10", "set 500:502 spl #1, <2", "step 5", "back 6")
    assert console.cell(501) == "DAT.F $0, $0"
    console("step")
    assert console.cell(501) == "SPL.B #1, <2"


def test_an_edit_drops_the_future():
    console = Console(DWARF, SITTER)
    assert "Dwarf wins" in console("run")
    assert "tie" in console("goto 4", "set 1 nop 0", "run")
    assert "Dwarf: 0 won, 0 lost, 1 tied" in console("score")


def test_the_timeline_has_processes_territory_and_deaths():
    session = Session(match_of(DWARF, SITTER))
    timeline = TimelineSampler(session).extend()
    assert session.round.step == 0
    assert timeline.deaths == ((1, 598),)
    assert timeline.processes[[0, -1]].tolist() == [[1, 1], [1, 0]]
    assert timeline.territory[[0, -1]].tolist() == [[4, 1], [104, 0]]


def test_a_checkpoint_holds_the_processes_there_are_and_history_keeps_its_budget(monkeypatch):
    monkeypatch.setattr("cwide.debug.history.MEMORY_BUDGET", 3 << 20)
    session = Session(match_of(*["spl 0\njmp -1"] * 3, processes=1 << 22))
    session.go_to(240_000)
    end, states = whole_state(session), session.history.checkpoints.values()
    assert sum(part.nbytes for state in states for part in state.values()) <= 3 << 20
    session.go_to(100_000)
    session.go_to(240_000)
    assert whole_state(session) == end
