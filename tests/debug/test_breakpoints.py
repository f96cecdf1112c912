import pytest

from cwide.errors import CwideError
from tests.debug.battles import BOOTER, DWARF, MACHINES, SITTER, Console, random_session

SPLITTER = ";name Splitter\n spl 0\n jmp -1\n"


def test_a_breakpoint_stops_before_and_says_why():
    console = Console(DWARF, SITTER)
    answer = console("break loop+1", "run")
    assert "step 2: Dwarf is about to execute cell 1 (breakpoint 1)" in answer
    assert console.cell(7) == "DAT.F $0, $0"


def test_a_breakpoint_on_the_first_instruction_stops_once():
    console = Console(DWARF, SITTER)
    assert "step 0" in console("break 0", "run")
    assert "step 6" in console("run")


@pytest.mark.parametrize(
    ("watch", "step", "words"),
    [
        ("watch 11", 9, "wrote to watched cell 11"),
        ("watch write 8:20", 9, "wrote to watched cell 11"),
        ("watch change bomb", 1, "changed watched cell 3"),
        ("watch read bomb if step > 1", 3, "read watched cell 3"),
        ("watch 7990:7", 1, "wrote to watched cell 3"),
    ],
)
def test_a_watchpoint_stops_after_the_instruction(watch, step, words):
    console = Console(DWARF, SITTER)
    assert words in console(watch, "run")
    assert console.step == step


def test_writing_the_same_value_is_no_change():
    console = Console(" mov 2, 3\n jmp -1\n", cycles=100)
    assert "survives" in console("watch change 3", "run")
    assert "step 1:" in console("restart", "watch write 3", "run")


@pytest.mark.parametrize(
    ("command", "step"),
    [
        ("break 0 if bomb.b == 12", 18),
        ("break 0 if cell3.b > 4 && step > 20", 24),
        ("watch bomb if b == 8", 7),
        ("break 0:7999 by Sitter", 1),
        ("break 0:7999 if warrior == 2 && pc == w2.sit && step > 4", 5),
        ("break 1 hit 3", 14),
        ("break death", 598),
        ("break w1.red:4", 4),
    ],
)
def test_conditions_filters_and_hit_counts(command, step):
    console = Console(DWARF, SITTER)
    assert "point 1)" in console(command, "run")
    assert console.step == step


def test_a_stop_on_a_process_count():
    console = Console(SPLITTER, SITTER)
    assert "Splitter has 5 processes" in console("break processes 5", "run")
    assert console.session.round.process_counts() == [5, 1]


def test_running_back_visits_the_same_stops_and_counts_no_hit_twice():
    console = Console(DWARF, SITTER, at=(0, 402))
    console("watch 7999", "break 2 if bomb.b == 400")
    forward = [console("run") for _ in range(12)]
    hits = console("breaks")
    assert [console("reverse") for _ in range(11)] == forward[-2::-1]
    assert "is ready" in console("reverse")
    assert console("run", "run", "breaks") == hits


def test_disabled_and_deleted_breakpoints_do_not_stop():
    console = Console(DWARF, SITTER)
    assert "cell 2 (breakpoint 2)" in console("break 1", "break 2", "disable 1", "run")
    assert "cell 1 (breakpoint 1)" in console("enable 1", "run")
    assert "Dwarf wins" in console("delete all", "run")


def test_a_source_breakpoint_follows_copies_of_copies():
    assert "w1.red:5 in cell 201" in Console(BOOTER)("break w1.red:5", "run")


def test_break_and_trace_comments():
    console = Console(" nop 0\n;break\n nop 1\n nop 2\n;trace\n nop 3\n nop 4\n;trace off\n jmp 0")
    assert [(console("run"), console.step)[1] for _ in range(4)] == [1, 3, 4, 80000]


def test_stepping_one_warrior_one_process_and_to_a_place():
    console = Console(SPLITTER, DWARF)
    console("step 20")
    before = console.session.round.turn
    assert (console("step warrior"), console.step)[1] == 22
    console("goto 20", "step process")
    assert console.session.round.turn.process == before.process
    assert console.step > 22
    assert "cell 405" in console("until w2.loop+2")
    assert console("breaks") == "No breakpoints."


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("break nowhere", "nowhere"),
        ("break 1 if stepp > 1", "stepp"),
        ("break 1 if b = 4", "compares with =="),
        ("break 1 by Nobody", "no warrior 'Nobody'"),
        ("break w1.red:99", "no instruction from w1.red:99"),
        ("delete 4", "no breakpoint 4"),
    ],
)
def test_a_breakpoint_that_cannot_work_is_refused(command, cause):
    with pytest.raises(CwideError, match=cause):
        Console(DWARF, SITTER)(command)


@pytest.mark.parametrize("machine", MACHINES)
def test_every_machine_stops_for_breakpoints_and_watchpoints(machine):
    console = Console(session=random_session(machine, 5))
    console("goto 300")
    round = console.session.round
    written = int(round.stamps["written_at"].argmax())
    when, running = int(round.stamps["written_at"][written]), round.turn.address
    assert f"watched cell {written}" in console("goto 301", f"watch {written}", "reverse")
    assert console.step == when
    assert f"cell {running}" in console("delete all", "goto 299", f"break {running}", "run")
