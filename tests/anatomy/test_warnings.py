"""Each kind of warning, on its line, and with a moment that shows it in the debugger."""

import pytest

from cwide.anatomy.model import FaultKind
from tests.anatomy import warriors
from tests.anatomy.warriors import anatomy_of


@pytest.fixture
def shown(cwide, tmp_path):
    """Return a warrior's one warning of a kind, and what the debugger says at its moment."""

    def show(text, kind, *questions):
        anatomy = anatomy_of(text)
        (fault,) = [fault for fault in anatomy.warnings if fault.kind is kind]
        file = tmp_path / "w.red"
        file.write_text(text)
        commands = [word for line in (*fault.moment.commands, *questions) for word in ("-x", line)]
        ran = cwide("debug", file, "--at", "0", *commands)
        return anatomy.line(fault.offset), fault.message, ran.stdout

    return show


def test_a_probe_whose_attack_lands_elsewhere(shown):
    text = warriors.quickscan(aims={2100: 2400})
    line, message, told = shown(text, FaultKind.PROBE_MISSES, "list 2400")
    assert line == 4
    assert "in cell 2100, the attack begins at cell 2400" in message
    assert "nearer than 300 cells. The attack lands well for 5 of the 6 probes." in message
    assert "DAT.F #1, #1" in told.splitlines()[-1]


def test_most_probes_may_miss():
    cells = range(300, 6300, 300)
    aims = {cell: cell + 150 for cell in cells[:12]}
    assert len(anatomy_of(warriors.quickscan(cells, aims)).warnings) == 12


def test_a_decoder_that_never_lands_gets_one_warning():
    cells = range(300, 3300, 300)
    (fault,) = anatomy_of(warriors.quickscan(cells, dict.fromkeys(cells, 7000))).warnings
    assert "lands well for 0 of the 10 probes" in fault.message


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (warriors.stone(1333), 2, "dies at step 20, because this line overwrote line 2"),
        ("nop 0\njmp 50", 2, "this line leads into cell 51, which holds no code"),
        ("nop 0\ndat 1, 1", 1, "this line leads to the DAT of line 2"),
        ("dat 1, 1\njmp 0", 1, "it runs this DAT"),
        ("nop 0\ndiv #0, 1", 2, "this line divides by zero"),
    ],
)
def test_an_early_death(shown, text, line, words):
    at, message, told = shown(text, FaultKind.DIES_EARLY)
    assert (at, words in message) == (line, True), message
    assert "w.red is dead" in told


def test_a_late_death_is_no_fault():
    anatomy = anatomy_of("djn 0, #6000")
    assert (anatomy.dies, anatomy.warnings) == (6001, ())


def test_a_stone_that_ends_itself_early_beside_another_part(shown):
    text = (
        "spl idle\nloop add #2379, throw\nthrow mov 2, loop-2379*40\njmp loop\ndat 1, 1\nidle jmp 0"
    )
    line, message, _ = shown(text, FaultKind.HITS_ITSELF)
    assert line == 3
    assert "hits its own line 2 at step 238, and stops bombing after only 40 passes" in message


def test_a_part_that_destroys_another(shown):
    text = f"spl wipe\n{warriors.stone()}wipe mov.i 2, >2\njmp wipe\ndat 1, 7950\n"
    line, message, told = shown(text, FaultKind.DESTROYS_PART, "why 1")
    assert line == 6
    assert message.startswith("The clear destroys the stone")
    assert message.endswith("overwrites line 2.")
    assert "w.red:6" in told


def test_a_boot_that_lands_on_another(shown):
    text = f"""\
        mov.i   loop, loop+3000
        mov.i   loop+1, loop+3001
        mov.i   loop+2, loop+3002
        mov.i   bomb, bomb+3000
        mov.i   guard, loop+3002
        mov.i   guard+1, loop+3003
        spl     loop+3002
        jmp     loop+3000
{warriors.stone()}
guard   jmp     0, <-9
        dat     1, 1
"""
    line, message, _ = shown(text, FaultKind.DESTROYS_PART)
    assert line == 5
    assert "overwrites the copy of line 11" in message


def test_a_scanner_that_finds_itself(shown):
    line, message, told = shown(warriors.one_shot(4, 800), FaultKind.FINDS_ITSELF, "trace")
    assert line == 5
    assert "at step 20: cell 4 holds line 5 of the scanner" in message
    assert "covered only 12%" in message
    assert "JMZ" in told.splitlines()[-1]
    assert len(anatomy_of(warriors.one_shot(4, 800)).warnings) == 1


def test_a_paper_with_fewer_processes_than_lines(shown):
    line, message, told = shown(warriors.paper(splits=1), FaultKind.INCOMPLETE_COPY, "trace")
    assert line == 3
    assert message.startswith("The paper's copies are incomplete: line 4 is not copied")
    assert "DAT.F $0, $0" in told.splitlines()[-1]


def test_a_boot_that_copies_too_little(shown):
    line, message, _ = shown(warriors.booted(lines_copied=2), FaultKind.INCOMPLETE_COPY)
    assert line == 3
    assert "line 8 is not copied" in message


@pytest.mark.parametrize(
    ("step", "launched", "words"),
    [
        (2666, 2666, "one of 3 points needs 2667"),
        (2668, 2667, "one of 3 points needs 2667"),
        (2000, 2000, "the points times the step size must come to 1"),
        (1143, 1143, "needs 7 processes"),
    ],
)
def test_an_imp_whose_ring_does_not_close(shown, step, launched, words):
    line, message, told = shown(warriors.imp(step, launched), FaultKind.OPEN_RING, "trace")
    assert (line, words in message) == (9, True), message
    assert "DAT.F $0, $0" in told.splitlines()[-1]


def test_a_fault_after_a_loss_is_shown_with_that_p_space(shown):
    text = warriors.switcher("nop 0\njmp 70", warriors.stone())
    _, message, told = shown(text, FaultKind.DIES_EARLY)
    assert message.endswith("This happens in a later round.")
    assert "w.red is dead" in told
