"""The judgements on real warriors, whose comments are removed first."""

from dataclasses import replace

import pytest

from cwide.anatomy.examine import examine, strategies_of
from cwide.anatomy.model import FaultKind, Kind
from cwide.files import bundled
from cwide.mars.rules import Rules, rules_for_header
from cwide.redcode.header import read_header
from cwide.redcode.program import Opcode
from tests.anatomy import authors
from tests.anatomy.warriors import anatomy_of

RULES = Rules.named("94nop")


@pytest.fixture(scope="module")
def benchmark(shared):
    folder = shared / "corpus/warriors/fsh94nop"
    return {
        f"{file.parent.name}/{file.stem}": examine(authors.without_comments(file, RULES), RULES)
        for file in sorted(folder.glob("*/*.red"))
    }


def test_every_label_of_the_benchmark_is_found(benchmark):
    assert len(benchmark) == 102
    for name, anatomy in benchmark.items():
        assert authors.LABELS[name[:3]] <= set(anatomy.strategies), name


def test_plain_warriors_are_not_called_something_else(benchmark):
    for name, anatomy in benchmark.items():
        if name.startswith("pap"):
            assert not {Kind.STONE, Kind.SCANNER} & set(anatomy.strategies), name
        if name.startswith(("stn", "scn", "cds", "clr", "sai", "sbi")):
            assert Kind.PAPER not in anatomy.strategies, name


def test_only_real_faults_of_the_benchmark_get_a_warning(benchmark):
    warned = {
        name: [(fault.kind, fault.moment.planted) for fault in anatomy.warnings]
        for name, anatomy in benchmark.items()
        if anatomy.warnings
    }
    assert warned == {
        "clr/cereal": [(FaultKind.DIES_EARLY, None)],
        "pwi/decoys": [(FaultKind.PROBE_MISSES, 106), (FaultKind.PROBE_MISSES, 2094)],
    }


def test_tagging_agrees_with_the_whole_anatomy(benchmark):
    for name, anatomy in benchmark.items():
        assert strategies_of(anatomy.program, RULES) == anatomy.strategies, name


@pytest.mark.parametrize("name", ["pap/first", "pap/human", "pap/phat", "pws/halcyon"])
def test_a_real_paper_with_half_its_processes_is_incomplete(benchmark, name):
    program = benchmark[name].program
    cells = list(program.instructions)
    split = next(n for n, cell in enumerate(cells) if (cell.opcode, cell.a) == (Opcode.SPL, 1))
    cells[split] = cells[split]._replace(opcode=Opcode.NOP)
    anatomy = examine(replace(program, instructions=tuple(cells)), RULES)
    assert FaultKind.INCOMPLETE_COPY in {fault.kind for fault in anatomy.warnings}


def test_no_bundled_warrior_gets_a_warning():
    folders = ("94", "94nop", "nano", "tiny")
    files = [file for folder in folders for file in (bundled("warriors") / folder).rglob("*.red")]
    assert len(files) > 20
    for file in files:
        text = file.read_text()
        assert anatomy_of(text, rules_for_header(read_header(text))).warnings == (), file
