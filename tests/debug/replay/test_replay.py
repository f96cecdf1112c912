"""A replay shows what the debugger shows. `tests/browser` plays the page itself."""

import re
from html import unescape

import pytest
from PIL import Image

from cwide.debug.battle_setup import BattleSetup
from cwide.debug.edits import FillCells
from cwide.debug.names import CellRange
from cwide.debug.replay.export import export_replay
from cwide.debug.replay.recording import ReplayRequest, frame_steps
from cwide.debug.reports.colours import SCHEMES
from cwide.debug.session import FOREVER, Session
from cwide.debug.snapshot import Snapshot
from cwide.errors import Interrupted
from cwide.mars.match import Placement
from cwide.mars.rules import Rules
from cwide.progress import ProgressMeter
from cwide.redcode.source import Source
from tests.debug.battles import COUNTER, DWARF, IMP, MACHINES, SITTER, match_of, random_session
from tests.debug.replay.pages import HOSTILE, MARKUP, played, recorded, written
from tests.support import ROOT


def assert_frames_are_the_sessions(path, session, scheme="owner"):
    round = recorded(path)
    frames = list(played(round))
    for frame, layers in (frames[0], frames[len(frames) // 2], frames[-1]):
        session.go_to(frame["step"])
        snapshot = Snapshot.of(session)
        colours = SCHEMES[scheme].paint(snapshot).rgb().tolist()
        waiting = {address for queue in snapshot.queues for address in queue.addresses.tolist()}
        assert [round["palette"][index] for index in layers["colour"]] == colours
        texts = [round["texts"][index] for index in layers["text"]]
        assert texts == list(map(snapshot.text, range(snapshot.size)))
        assert {address for address, busy in enumerate(layers["waiting"]) if busy} == waiting
        assert frame["processes"] == session.round.process_counts()


@pytest.mark.parametrize(
    ("machine", "scheme"), list(zip(MACHINES, [*SCHEMES, "owner"], strict=True))
)
def test_every_machine_and_scheme_is_recorded_as_it_is_played(machine, scheme, tmp_path):
    session = random_session(machine, 1)
    request = ReplayRequest.of(session, steps=20, scheme=scheme)
    assert_frames_are_the_sessions(written(request, tmp_path / "round.html"), session, scheme)
    with Image.open(written(request, tmp_path / "round.gif")) as image:
        assert image.n_frames == session.round.step + 1
        image.seek(image.n_frames - 1)
        shown = {colour for _, colour in image.convert("RGB").getcolors()}
    assert set(map(tuple, SCHEMES[scheme].paint(Snapshot.of(session)).rgb().tolist())) <= shown


def test_a_later_round_has_its_pspace_its_edits_and_the_scores_so_far(tmp_path):
    session = Session(match_of(COUNTER, SITTER, rounds=5, core_size=800, cycles=50), number=2)
    session.go_to(30)
    session.edit(FillCells(CellRange(403, 403), int(session.round.cells[700])))
    path = written(ReplayRequest.of(session), tmp_path / "round.html")
    assert session.round.step == 30
    assert_frames_are_the_sessions(path, session)
    page = path.read_text("utf-8")
    assert "Round 3 of 5" in page
    assert "Counter wins against Sitter" in page
    assert re.findall(r'class="score \w+"><b>(.*?)</p>', page) == [
        "2 points</b> 0 won, 0 lost, 2 tied",
        "5 points</b> 1 won, 0 lost, 2 tied",
        "2 points</b> 0 won, 0 lost, 2 tied",
        "2 points</b> 0 won, 1 lost, 2 tied",
    ]


def test_a_full_round_of_two_papers_is_under_ten_megabytes(tmp_path):
    paper = (ROOT / "warriors/94nop/paper/paper.red").read_text("utf-8")
    path = written(ReplayRequest(match_of(paper, paper, at=(0, 4000))), tmp_path / "papers.html")
    frames = recorded(path)["frames"]
    assert (len(frames), frames[-1]["step"]) == (1500, 160_000)
    assert path.stat().st_size < 10_000_000


def test_names_and_sources_stay_text_and_no_folder_is_named(tmp_path):
    match = match_of(HOSTILE, IMP).renamed("w1.red", "/home/ann/<b>.red")
    page = written(ReplayRequest(match, steps=1), tmp_path / "round.html").read_text("utf-8")
    assert not any(text in page for text in ("<img", "<b>.red", "<!--", "/home/ann"))
    assert page.count("</script>") == 2
    assert f"<h2>{MARKUP}</h2>" in unescape(page)


def test_an_instruction_from_an_included_file_leads_to_its_own_line(tmp_path):
    (tmp_path / "boot.inc").write_text("; a remark\nspl 7\n")
    text = ';name Host\nnop 1\n;include "boot.inc"\njmp 2\n'
    source = Source(str(tmp_path / "host.red"), text).with_includes_read()
    match = BattleSetup((source,), Rules(), 1, Placement()).assemble()
    path = written(ReplayRequest(match, steps=1), tmp_path / "round.html")
    rows = re.findall("<li.*?</li>", path.read_text("utf-8"))
    listed = [
        (re.sub("<.*?>", "", rows[origin["row"]]), origin["place"])
        for origin in recorded(path)["origins"]
    ]
    assert listed == [
        ("nop 1", "line 2 of Host"),
        ("spl 7", "line 2 of boot.inc"),
        ("jmp 2", "line 4 of Host"),
    ]


def test_the_most_warriors_fit_a_gifs_palette(tmp_path):
    match = match_of(*[IMP] * 36, seed=1)
    with Image.open(written(ReplayRequest(match, steps=1), tmp_path / "melee.gif")) as image:
        assert image.n_frames == 2


@pytest.mark.parametrize("last", [0, 1, 29, 30, 31, 1499, 1500, 1501, 160_000, 10**10])
@pytest.mark.parametrize("most", [30, 1500])
def test_frames_run_in_order_from_the_loading_to_the_last_steps(last, most):
    steps = frame_steps(last, most)
    assert steps == sorted(set(steps))
    assert (len(steps), steps[0]) == (min(last + 1, most), 0)
    assert steps[-3:] == list(range(last + 1)[-3:])


def test_an_export_that_is_stopped_leaves_the_old_file(tmp_path):
    path = tmp_path / "round.html"
    path.write_text("old")
    meter = ProgressMeter(lambda _: meter.stop.set())
    with pytest.raises(Interrupted):
        export_replay(ReplayRequest(match_of(DWARF, SITTER), steps=FOREVER), path, meter)
    assert path.read_text() == "old"
