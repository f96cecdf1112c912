"""Which copy of a line stands for it, and what is known once that copy is overwritten."""

import pytest

from cwide.debug.copies import CellInUse, Loss
from cwide.debug.snapshot import Snapshot
from cwide.mars.recording import NONE
from tests.debug.battles import DWARF, MACHINES, SITTER, Console, random_session
from tests.debug.test_moved_code import BOOTED_DWARF

SNIPER = """\
;name Sniper
        djn     0, #20
        mov     shot, {target}-404
        jmp     0
shot    spl     #0, #0
"""


def in_use(console, origin):
    return Snapshot.of(console.session).cells_in_use[origin]


def test_a_line_moves_to_its_booted_copy_and_not_to_the_bombs_that_it_drops():
    console = Console(BOOTED_DWARF, SITTER)
    assert in_use(console, 8) == CellInUse(8)
    console("goto 500")
    assert [in_use(console, origin).address for origin in (0, 5, 8)] == [0, 1000, 1003]


@pytest.mark.parametrize(("origin", "target"), [(7, 1002), (8, 1003)])
def test_a_bombed_copy_stays_the_line_s_cell_until_one_steps_back(origin, target):
    console = Console(BOOTED_DWARF, SNIPER.format(target=target))
    console("goto 90")
    assert in_use(console, origin) == CellInUse(target, Loss(target, 42, 1))
    console("goto 41")
    assert in_use(console, origin) == CellInUse(target)


def test_a_bomb_that_the_enemy_reads_does_not_stand_for_its_line():
    reader = ";name Reader\n add.f 7-403, 5\n jmp -1\n"
    console = Console(DWARF, reader)
    console("goto 300")
    assert in_use(console, 3) == CellInUse(3)


def test_an_edit_counts_as_an_overwrite_by_the_player():
    console = Console(BOOTED_DWARF, SITTER)
    console("goto 30", "set 1002 jmp 0", "step 9")
    assert in_use(console, 7) == CellInUse(1002, Loss(1002, 30, NONE))


@pytest.mark.parametrize("machine", MACHINES)
@pytest.mark.parametrize("seed", range(3))
def test_a_loss_names_the_step_at_which_the_cell_stopped_being_that_line(machine, seed):
    session = random_session(machine, seed)
    session.go_to(300)
    snapshot = Snapshot.of(session)
    for origin, (address, loss) in enumerate(snapshot.cells_in_use):
        assert (snapshot.stamps["origin"][address] == origin) == (loss is None)
        if loss:
            session.go_to(loss.step - 1)
            assert session.round.stamps["origin"][address] == origin
            assert session.round.turn.warrior == loss.warrior
            session.go_to(loss.step)
            assert session.round.stamps["origin"][address] != origin
