"""Provenance, post-mortems, explanations and the trace."""

import csv

import pytest

from cwide.debug.reports.explanation import explain
from cwide.debug.reports.post_mortem import post_mortem
from cwide.debug.reports.prose import CellLink, StepLink
from cwide.redcode.source import SourceLine
from tests.debug.battles import (
    BOOTER,
    DWARF,
    MACHINES,
    SITTER,
    Console,
    random_session,
    whole_state,
)


def test_why_names_the_writer_the_moment_and_the_source():
    answer = Console(DWARF, SITTER)("step 20", "why 11")
    assert "by Dwarf at step 9, with MOV.I $2, @2 in cell 1 (w1.red:3)" in answer
    assert "It comes from w1.red:5 of Dwarf" in answer


def test_a_cell_keeps_its_line_through_copies_and_changed_fields():
    console = Console(BOOTER.replace("jmp     199", "add #1, 199"))
    assert "comes from w1.red:5" in console("step 3", "why 201")
    assert console.cell(201) == "JMP.B $0, $1"


def test_why_tells_of_loaded_untouched_and_edited_cells():
    console = Console(DWARF, SITTER)
    assert "Loaded there as part of Sitter" in console("why sit")
    assert "Nobody has written" in console("why 50")
    assert "You edited it at step 4" in console("step 4", "set 50 nop 1", "step", "why 50")


def test_why_counts_one_execution_in_the_singular():
    assert "Executed 1 time," in Console(DWARF)("step", "why 0")


def test_the_history_of_writes_is_newest_first_and_bounded():
    console = Console(DWARF, SITTER)
    writes = console("goto 500", "history bomb").splitlines()
    assert len(writes) == 50
    assert writes[0].startswith("DAT.F #0, #336 by Dwarf at step 499")
    assert writes[1].startswith("DAT.F #0, #332 by Dwarf at step 493")
    assert console.step == 500


def test_a_post_mortem_has_a_link_for_each_fact():
    console = Console(DWARF, SITTER)
    assert "Sitter died at step 598 in cell 403, on DAT.F #0, #400." in console("run")
    [death] = console.debugger.provenance.deaths()
    parts = [part for sentence in post_mortem(console.session.match, death) for part in sentence]
    dwarf = console.session.match.sources[0]
    for link in (StepLink(598, 403), StepLink(597, 403), CellLink(403), CellLink(1)):
        assert link in parts
    assert SourceLine(dwarf, 3) in parts
    assert SourceLine(dwarf, 5) in parts


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (" mov 2, 1\n jmp -1\n dat 1, 1", "It bombed itself"),
        (" jmp 50", "ran into empty core"),
        (" nop 0\n dat 0", "loaded from w1.red:2"),
        (" div.ab #0, 1", "on DIV.AB #0, $1"),
    ],
)
def test_a_post_mortem_names_the_kind_of_death(text, words):
    assert words in Console(text, SITTER)("run")


def test_the_next_instruction_is_explained_with_its_side_effects():
    console = Console(" mov.i }2, <3\n dat 0\n dat 2, 0\n dat 0, 7\n spl 1, 2")
    answer, explanation = console("explain"), explain(console.session)
    assert (explanation.a_address, explanation.b_address) == (4, 9)
    assert explanation.written == (2, 3, 9)
    assert "Cell 3 becomes DAT.F $0, $6" in answer
    assert "Cell 9 becomes SPL.B $1, $2" in answer
    assert "new process starts at cell 5" in console("setqueue 1 4", "explain")


@pytest.mark.parametrize("machine", MACHINES)
def test_asking_changes_nothing_on_any_machine(machine):
    console = Console(session=random_session(machine, 3))
    console("goto 250")
    before = whole_state(console.session)
    for question in ("explain", "why pc", "history pc+1", "trace", "queue", "list", "postmortem"):
        assert console(question)
    assert whole_state(console.session) == before


def test_the_trace_is_filtered_and_exported(tmp_path):
    console = Console(DWARF.replace("Dwarf", "=1+1"), SITTER)
    lines = console("step 12", "trace mov").splitlines()
    assert [line.split()[0] for line in lines] == ["3", "9"]
    console(f'dump trace "{tmp_path / "t.csv"}" add')
    with (tmp_path / "t.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["step"], row["warrior"], row["b"]) for row in rows] == [
        ("1", "'=1+1", "3"),
        ("7", "'=1+1", "3"),
    ]
