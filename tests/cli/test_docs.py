"""The manual's examples and tables are what cwide does."""

import re

import pytest

from cwide.mars.rules import PRESETS
from tests.support import ROOT

DOCS = ROOT / "docs"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "block", blocks("command-line.md", "console") + blocks("pmars.md", "console")
)
def test_commands_print_what_is_shown(cwide, monkeypatch, block):
    monkeypatch.chdir(ROOT)
    line, _, shown = block.partition("\n")
    assert cwide(*line.split()[2:]).stdout == shown


@pytest.mark.parametrize("machine", ["dewdney", "bjorke", "cw30", "icws86", "acorn"])
def test_each_machines_example_assembles_cleanly_and_survives(cwide, machine):
    (source,) = blocks(f"machines/{machine}.md", "redcode")
    assert cwide("asm", "-", stdin=source).stderr == ""
    title, result = cwide("fight", "-", "--cycles", 500, stdin=source).stdout.splitlines()
    assert (title.split()[3], result.split()[1]) == (machine, "1")


def test_the_object_file_is_the_example_above_it(cwide):
    (source,), (numbers,) = (blocks("machines/cw30.md", kind) for kind in ("redcode", "text"))
    assert cwide("asm", "-", stdin=numbers) == cwide("asm", "-", stdin=source)


def test_the_tables_of_rules_are_the_presets():
    rows = re.findall(
        r"^\| \[?`(\w+)`\S* \|((?: \d+ \|){5})", (DOCS / "rules.md").read_text("utf-8"), re.M
    )
    assert {name: [*map(int, numbers.split()[::2])] for name, numbers in rows} == {
        name: [it.core_size, it.cycles, it.processes, it.length, it.distance]
        for name, it in PRESETS.items()
    }
