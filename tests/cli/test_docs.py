"""The manual's examples and tables are what cwide does."""

import re
from importlib import import_module

import click
import pytest

from cwide import assemble, strategies
from cwide.cli.main import SUBCOMMANDS
from cwide.mars.rules import PRESETS
from tests.support import ROOT

DOCS = ROOT / "docs"


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", (DOCS / page).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize(
    "block",
    [
        block
        for page in ("command-line.md", "pmars.md", "workshop.md")
        for block in blocks(page, "console")
    ],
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
        name: [rules.core_size, rules.cycles, rules.processes, rules.length, rules.distance]
        for name, rules in PRESETS.items()
    }


def options_of(command):
    subcommands = command.commands.values() if isinstance(command, click.Group) else ()
    own = [option.opts for option in command.params if isinstance(option, click.Option)]
    return own + [names for subcommand in subcommands for names in options_of(subcommand)]


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_every_command_is_listed_and_every_option_is_shown(name):
    assert f"`cwide {name}" in (DOCS / "command-line.md").read_text("utf-8")
    manual = " ".join(page.read_text("utf-8") for page in DOCS.rglob("*.md"))
    shown = set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", manual))
    command = import_module(f"cwide.cli.commands.{name.replace('-', '_')}").command
    assert [names for names in options_of(command) if shown.isdisjoint(names)] == []


def test_the_anatomys_example_is_its_report(cwide, monkeypatch):
    monkeypatch.chdir(ROOT)
    command, report = blocks("anatomy.md", "sh")[0], blocks("anatomy.md", "text")[0]
    assert cwide(*command.split()[1:]).stdout == report


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    for page in DOCS.rglob("*.md"):
        assert f"]({page.relative_to(ROOT).as_posix()})" in readme


def test_the_glossarys_examples_have_their_strategies():
    text = (DOCS / "glossary.md").read_text("utf-8")
    examples = re.findall(r"^### (\S+)\n.*?See\s`(.*?)`", text, re.M | re.S)
    assert len(examples) == text.count("\n### ") > 0
    for heading, file in examples:
        strategy = "scanner" if heading == "One-shot" else heading.lower()
        assert strategy in strategies(assemble((ROOT / "warriors" / file).read_text("utf-8")))


def test_the_first_warrior_of_the_page_on_files_gets_no_warning(cwide):
    assembled = cwide("asm", "-", stdin=blocks("redcode.md", "redcode")[0])
    assert "MOV.I" in assembled.stdout and assembled.stderr == ""
