import pytest

from cwide.debug.revision import patch, replay_with
from cwide.errors import CwideError
from cwide.redcode.line_map import follow
from cwide.redcode.source import Source, SourceLine
from tests.debug.battles import BOOTER, DWARF, SITTER, Console, match_of


def test_a_replay_keeps_the_round_the_step_and_the_placement():
    old = Console(DWARF, SITTER, seed=7, rounds=5)
    old("round 3", "step 31")
    edited = match_of(DWARF.replace("#4", "#8") + " dat 1", SITTER, seed=7, rounds=5)
    new = Console(session=replay_with(old.session, edited))
    assert (new.session.number, new.step) == (2, 31)
    assert new.session.round.addresses == old.session.round.addresses
    assert new.cell(3) == "DAT.F #0, #48"


def test_a_patch_changes_every_copy_and_only_what_was_edited():
    console = Console(DWARF, SITTER)
    console("step 12")
    said = patch(console.session, match_of(DWARF.replace("dat     #0", "dat     #7"), SITTER))
    assert said == "Patched 1 instruction in 3 cells"
    assert [console.cell(at) for at in (3, 7)] == ["DAT.F #7, #8", "DAT.F #7, #4"]


@pytest.mark.parametrize(
    ("edited", "cause"),
    [
        (BOOTER + " dat 0", "from 4 to 5 instructions"),
        (BOOTER + " end spin", "its start"),
        (BOOTER + "; only a comment", "nothing to patch"),
    ],
)
def test_a_patch_says_why_it_cannot(edited, cause):
    with pytest.raises(CwideError, match=cause):
        patch(Console(BOOTER).session, match_of(edited))


def test_a_line_is_found_again_after_edits():
    line = SourceLine(Source("w.red", "a\nb\nc\nd"), 3)
    assert follow(line, "new\na\nb\nc\nd\nnew") == 4
    assert follow(line, "a\nb\nc edited\nd") == 3
    assert follow(line, "a\nb\nd") is None
