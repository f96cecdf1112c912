"""Listings, several warriors in one text, and asserts with a lone `=`."""

from dataclasses import replace

import pytest

from cwide.redcode.assembler.assemble import assemble
from cwide.redcode.target import Target

PEBBLE = ";name Pebble\n;author Ann\nsub.ab #7, 2\nstart jmp -1\nend start\n"
LISTING = """\
Program "Pebble" (length 2) by "Ann"

       ORG      START
       SUB.AB #     7, $     2    T
START  JMP.B  $    -1, $     0

"""


def essence(text):
    program = assemble(text, Target()).program
    return program.name, program.author, program.start, program.instructions


def messages(text):
    return [found.format("f") for found in assemble(text, Target()).diagnostics]


@pytest.mark.parametrize(
    "text",
    [
        LISTING,
        f";redcode-94\n; saved from pMARS\n{LISTING}",
        f"{LISTING}Pebble by Ann scores 0\n",
        f"{LISTING}0 1\n",
        LISTING + LISTING.replace("Pebble", "Rock") + "Pebble by Ann scores 1\nResults: 0 0 1\n",
        ";name Pebble\n;author Ann\norg 1\n00000   SUB.AB #  7, $  2\n00001   JMP.B $ -1, $ 0\n",
        ";name Pebble\n;author Ann\n7999: sub #7, 2\n0000: go jmp -1\nend go\n",
    ],
)
def test_a_saved_listing_is_the_warrior_that_it_lists(text):
    assert essence(text) == essence(PEBBLE)
    assert assemble(text, replace(Target(), as_pmars=True)).program is None


def test_a_gap_in_the_addresses_is_not_closed():
    assert messages("10 mov 0, 2\n12 jmp 0") == [
        "f:2:1: error: the address 11 should come here: list every cell, or remove the addresses"
    ]


def test_a_number_is_no_address_among_lines_that_have_none():
    assert "'1' cannot stand" in messages("mov 0, 1\n1 jmp 0")[-1]


def test_each_warrior_that_is_not_read_is_named():
    text = ";redcode\n;assert 1\njmp 0\n;redcode\n;name Second\ndat 0\n;redcode\ndat 1\n"
    advice = "begins here and is not read: give it a file of its own"
    assert messages(text) == [
        f"f:4:1: warning: another warrior, 'Second', {advice}",
        f"f:7:1: warning: another warrior {advice}",
    ]
    assert "'Rock'" in messages(LISTING + LISTING.replace("Pebble", "Rock"))[-1]


# The verdicts are those of pMARS 0.9.2.
@pytest.mark.parametrize(
    ("claim", "refused"),
    [
        ("CORESIZE=8000", True),
        ("CORESIZE = 8000", True),
        ("(CORESIZE=8000)", True),
        ("10=10", True),
        ("CORESIZE==8000 && MAXLENGTH=100", True),
        ("1=1", False),
        ("CORESIZE%4=0", False),
        ("CORESIZE=>8000", False),
        ("CORESIZE==8000 || CORESIZE=800", False),
    ],
)
def test_a_lone_equals_sign_is_an_error_where_the_hills_refuse_it(claim, refused):
    assembly = assemble(f";assert {claim}\njmp 0", Target())
    assert (assembly.program is None) == refused
    [problem] = assembly.diagnostics
    assert problem.fix.text == "=="
