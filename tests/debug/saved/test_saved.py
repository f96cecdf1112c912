import contextlib
import json
import random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cwide.debug.saved import schema
from cwide.debug.saved.reading import SavedBattleError, open_battle
from cwide.errors import CwideError
from tests.debug.battles import DWARF, MACHINES, SITTER, Console, random_session, whole_state
from tests.support import ROOT

SAMPLE = ROOT / "tests" / "samples" / "battle-1.cwbattle"


@pytest.mark.parametrize("machine", MACHINES)
@settings(max_examples=6)
@given(seed=st.integers(0, 9999), edit=st.integers(0, 200), on=st.integers(0, 50_000))
def test_saving_and_loading_changes_nothing(machine, seed, edit, on, tmp_path_factory):
    file = tmp_path_factory.getbasetemp() / "any.cwbattle"
    first = Console(session=random_session(machine, seed, rounds=3))
    first(f"goto {edit}", "set 700:703 JMP -1", "setqueue 2 701", "watch 20 if step > 9999999")
    first("display pc.b, 700:702, [20]", "undisplay 1")
    first(*["round 2"] * (seed % 2), f"step {on}", f"save {file}")
    second = Console(session=open_battle(file))
    assert second.session.warnings == []
    for line in ("breaks", "score", "step 500", "back 777", "round 1", f"goto {edit + 1}"):
        assert whole_state(second.session) == whole_state(first.session)
        assert second(line) == first(line)


def test_the_sample_of_version_1_opens_whole():
    console = Console(session=open_battle(SAMPLE))
    assert console.session.warnings == []
    assert (console.session.number, console.step) == (1, 40)
    assert console.session.match.sources[0].text == DWARF
    assert console("breaks").splitlines() == [
        "Breakpoint 1: w1.red:3 if step > 100",
        "Watchpoint 2: change 403 (disabled)",
    ]
    assert "Dwarf: 1 won" in console("score")
    assert "[7]=42" in console("pspace")
    assert "Sitter: 11 processes" in console("queue")
    assert (console.cell(600), console.cell(3)) == ("SPL.B #0, #0", "DAT.F #7, #28")
    console("goto 0")
    assert (console.cell(600), console.cell(3)) == ("DAT.F $0, $0", "DAT.F #0, #0")


def test_a_melee_of_version_1_is_played_again_and_says_so():
    """It was saved as a win for A at step 31."""
    console = Console(session=open_battle(SAMPLE.with_name("melee-1.cwbattle")))
    assert console.step == 30
    assert "Late: 0 won, 0 lost, 1 tied" in console("score")
    reassembled, replayed = console.session.warnings
    assert "c.red now assembles to other code" in reassembled and "played again" in replayed


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[: len(data) // 2], "truncated"),
        (lambda data: data.replace(b"Dwarf", b"Dwerf"), "checksum"),
        (lambda data: data.replace(b'"version":1', b'"version":99'), "newer cwide"),
        (lambda data: b"\x80\x04pickle", "not a saved battle"),
        (lambda data: b"[" * 100_000, "not a saved battle"),
    ],
)
def test_a_damaged_or_newer_file_is_refused_with_the_cause(tmp_path, damage, cause):
    (tmp_path / "b.cwbattle").write_bytes(damage(SAMPLE.read_bytes()))
    with pytest.raises(SavedBattleError, match=cause):
        open_battle(tmp_path / "b.cwbattle")


def test_a_failed_save_names_the_cause(tmp_path):
    with pytest.raises(CwideError, match="folder does not exist"):
        Console(DWARF, SITTER)(f"save {tmp_path}/missing/b.cwbattle")


def _write_version_1(file, battle):
    body = json.dumps(battle).encode()
    whole = schema.Envelope(schema.FORMAT, 1, schema.digest(body), msgspec.Raw(body))
    file.write_bytes(msgspec.json.encode(whole))


def test_a_replay_that_differs_from_the_saved_state_is_reported_and_not_hidden(tmp_path):
    battle = json.loads(SAMPLE.read_bytes())["battle"]
    battle["state"]["cells"]["3"] = "DAT.F #1, #1"
    _write_version_1(tmp_path / "b.cwbattle", battle)
    console = Console(session=open_battle(tmp_path / "b.cwbattle"))
    (warning,) = console.session.warnings
    assert "a difference in the core." in warning
    assert console.cell(3) == "DAT.F #7, #28"


def _leaves(value):
    for key, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield value, key
        if isinstance(item, dict | list):
            yield from _leaves(item)


def test_no_content_crashes_the_reader(tmp_path):
    """The checksum is made to fit, so that the damage gets past it."""
    odd = [0, 1, -1, 2, 7999, 8000, 1 << 40, 1 << 70, "", "x", "MOV 1", None, True, [], [9], {}]
    rng, file, opened = random.Random(1), tmp_path / "b.cwbattle", 0
    for _ in range(1200):
        battle = json.loads(SAMPLE.read_bytes())["battle"]
        holder, key = rng.choice(list(_leaves(battle)))
        holder[key] = rng.choice(odd)
        _write_version_1(file, battle)
        with contextlib.suppress(CwideError):
            Console(session=open_battle(file))("list", "why pc", "breaks", "step 9", "back 30")
            opened += 1
    assert 100 < opened < 1100


def test_the_sample_of_version_2_opens_whole():
    console = Console(session=open_battle(SAMPLE.with_name("battle-2.cwbattle")))
    assert console.step == 40
    assert console("breaks").splitlines() == [
        "Watchpoint 1: change dwarf.red:18",
        "Watchpoint 2: pspace 3",
    ]
    assert "atchpoint 1" in console("run")
