import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cwide.errors import CwideError
from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.language import navigation
from cwide.redcode.language.completion import complete
from cwide.redcode.language.formatter import format_source
from cwide.redcode.language.hover import explain
from cwide.redcode.language.lexer import RedcodeLexer
from cwide.redcode.language.parsed import ParsedSource
from cwide.redcode.language.submission import prepare
from cwide.redcode.listing import load_file
from cwide.redcode.reading import NotSourceError, decode_source
from cwide.redcode.source import Source
from cwide.redcode.target import Dialect, Target
from tests.redcode.assembler.hostile import HOSTILE

WORDS = """mov dat jmp spl hlt ldp equ for rof end org pin space a b i x1 CURLINE CORESIZE
0 1 2 9999999999 + - * / % ( ) , , : & . .i # @ < > { = == ! && || \\ ; --
;assert ;redcode ;break ;name \x1a \0 \u2212 \U0001f600"""
STARTS = ["\na equ", "\nb equ a", "\ni for 2\n", "\nrof\n", "\nx1 mov 0, 1", "\ndat"]
PIECES = [*WORDS.split(), *STARTS, "\xa0", *"\n" * 9]


@pytest.mark.parametrize("name", HOSTILE)
def test_a_source_past_a_limit_is_refused_with_the_cause(name):
    text, cause = HOSTILE[name]
    assembly = assemble(text, Target())
    assert assembly.program is None
    assert any(cause in error.message for error in assembly.errors)


def test_binary_and_huge_files_are_refused_with_the_cause(cwide, tmp_path):
    binary, huge = tmp_path / "binary.red", tmp_path / "huge.red"
    binary.write_bytes(random.Random(1).randbytes(50_000))
    with huge.open("wb") as file:
        file.truncate(100_000_000)
    assert "is binary" in cwide("asm", binary).stderr
    assert "larger than 1 MiB" in cwide("asm", huge).stderr


def soup(seed):
    draw = random.Random(seed)
    pieces = draw.choices(PIECES, k=draw.randrange(1, 24))
    return "".join(it + " " * draw.randrange(3) for it in pieces), Target(draw.choice([*Dialect]))


def test_no_soup_of_words_breaks_the_assembler(seeds=range(1500)):
    for text, target in map(soup, seeds):
        assembly = assemble(text, target)
        assert (assembly.program is None) == bool(assembly.errors), text
        assert all(1 <= it.span.line <= text.count("\n") + 1 for it in assembly.diagnostics), text


def test_no_soup_of_words_breaks_the_language_help(seeds=range(200)):
    for text, target in map(soup, seeds):
        source = ParsedSource(Source("w.red", text), target)
        tokens = RedcodeLexer(target.dialect).get_tokens_unprocessed(text)
        assert "".join(value for _, _, value in tokens) == text
        navigation.outline(source)
        assert prepare(text, "94", Target()).checks
        for number, line in enumerate(text.split("\n"), 1):
            for column in range(1, len(line) + 2):
                explain(line, number, column, source.assembly, target)
                complete(line[:column], source.assembly, target)
        try:
            navigation.apply_fix(source, 1, 1)
        except CwideError as error:
            assert "No problem" in str(error)
        assert "".join(format_source(source).split()) == "".join(text.split()), text


def test_no_damage_breaks_the_reader_of_object_files(seeds=range(2000)):
    target = Target(Dialect.CW30)
    program = assemble("dat 5\nadd #4, -1\nspl @2\nhlt", target).program
    words = "\n".join(load_file(program, target)).replace("\n", " \n ").split(" ")
    for draw in map(random.Random, seeds):
        damaged = list(filter(None, words))
        for _ in range(draw.randrange(1, 4)):
            junk = draw.choice(["", "\n", "x", "\x1a", "9" * 30, str(draw.randrange(-9, 20))])
            damaged[draw.randrange(len(damaged))] = junk
        assembly = assemble(" ".join(damaged), target)
        assert (assembly.program is None) == bool(assembly.errors), damaged


@settings(max_examples=200)
@given(st.binary(max_size=60))
def test_any_bytes_are_refused_or_kept(data):
    try:
        file = decode_source(data)
    except NotSourceError:
        return
    assert file.encode(file.text) == data
    assert assemble(file.text, Target()).diagnostics
