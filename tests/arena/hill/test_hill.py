import json
import subprocess
from itertools import combinations

import pytest

from cwide import assemble
from cwide.arena.hill.folder import locked, read_hill
from cwide.arena.hill.referee import Referee
from cwide.arena.lineup import Lineup
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.progress import ProgressMeter
from tests.arena.warriors import BROKEN, CLEAR, CWIDE, DUCK, HILL, IMP, entrant, stone, write
from tests.support import ROOT

TINY_FLAGS = "-s", 800, "-c", 8000, "-p", 800, "-l", 20, "-d", 20


@pytest.fixture
def own(cwide, tmp_path):
    """`own(*texts)` challenges a hill of three places, and gives the command's JSON."""
    folder = tmp_path / "own"
    cwide("hill", "new", folder, "--rules", "tiny", "--places", 3, "--rounds", 40, "--fixed", 300)

    def send(*texts, options=()):
        files = {f"w{number}.red": text for number, text in enumerate(texts)}
        paths = (write(tmp_path, files) / name for name in files)
        return json.loads(cwide("hill", "challenge", folder, *paths, "--json", *options).stdout)

    send.folder = folder
    return send


def ages(data):
    return {member["name"]: member["age"] for member in data["members"]}


def test_the_table_is_what_pmars_flags_give_for_the_same_matches(cwide, hill, tmp_path):
    folder, files = tmp_path / "own", [hill / name for name in HILL]
    cwide("hill", "new", folder, "--rules", "tiny", "--rounds", 50, "--fixed", 300)
    cwide("hill", "challenge", folder, *files)
    points = dict.fromkeys(files, 0)
    for member, challenger in combinations(files, 2):
        ran = cwide("pmars", *TINY_FLAGS, "-bkF", 300, "-r", 50, challenger, member)
        for file, line in zip((challenger, member), ran.stdout.splitlines(), strict=True):
            wins, ties = map(int, line.split())
            points[file] += (3 * wins + ties) * 100 / 50 / 4
    members = json.loads(cwide("hill", "show", folder, "--json").stdout)["members"]
    assert {it["name"]: it["score"] for it in members} == pytest.approx(
        {assemble(file.read_text()).name: score for file, score in points.items()}
    )


def test_the_lowest_is_pushed_off_and_only_a_success_ages_the_rest(own):
    assert ages(own(DUCK, stone(76), CLEAR)) == {"Duck": 2, "Stone 76": 1, "Clear": 0}
    data = own(stone(124))
    assert ages(data) == {"Stone 76": 2, "Clear": 1, "Stone 124": 0}
    assert data["challengers"][0]["pushed_off"] == "Duck"
    failed = own(DUCK)
    assert (ages(failed), failed["challenges"]) == (ages(data), 5)
    assert not failed["challengers"][0]["stays"]


def test_of_equals_the_newest_goes(own):
    assert [
        *ages(own(*(DUCK.replace("Duck", name).replace("cwide", name) for name in "ABCD")))
    ] == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("author", "password", "killed"),
    [("cwide", "pw", True), ("cwide", "no", False), ("x", "pw", False)],
)
def test_kill_removes_only_the_authors_own(own, author, password, killed):
    own(stone(4) + ";password pw\n", IMP)
    killer = CLEAR.replace("cwide", author) + f";kill Stone\n;password {password}\n"
    assert ("Stone 4" not in ages(own(killer))) == killed


def test_a_trial_gives_the_challenges_result_and_changes_nothing(own):
    own(DUCK, IMP, stone(4))
    before = {path: path.read_bytes() for path in own.folder.iterdir()}
    trial = own(CLEAR, options=["--trial"])
    assert {path: path.read_bytes() for path in own.folder.iterdir()} == before
    assert own(CLEAR) == trial | {"trial": False}


def test_a_challenge_plays_only_its_own_matches(own):
    own(DUCK, IMP, stone(4))
    told = []
    with open_scheduler(ProgressMeter(told.append), 1) as scheduler:
        hill = read_hill(own.folder)
        Referee(scheduler).challenge(hill, entrant(CLEAR, hill.settings))
        assert (told[-1].done, told[-1].total) == (3 * 40, 3 * 40)


def test_a_broken_warrior_is_refused_with_its_errors_and_the_next_plays(cwide, own, tmp_path):
    write(tmp_path, {"bad.red": BROKEN, "imp.red": IMP})
    ran = cwide("hill", "challenge", own.folder, tmp_path / "bad.red", tmp_path / "imp.red")
    assert ran.status == 3 and "'nowhere' is not defined" in ran.stderr
    assert [it.name for it in read_hill(own.folder).history] == ["Imp"]


def test_challenges_at_the_same_time_all_count(own, tmp_path):
    files = {f"{step}.red": stone(step) for step in range(4, 100, 8)}
    paths = [write(tmp_path, files) / name for name in files]
    commands = ([*CWIDE, "hill", "challenge", own.folder, *paths[at::2]] for at in (0, 1))
    running = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for command in commands]
    assert [process.wait() for process in running] == [0, 0]
    assert [it.number for it in read_hill(own.folder).history] == list(range(1, 13))


def test_a_crash_in_mid_challenge_leaves_the_hill_as_it_was_and_unlocked(own, tmp_path):
    before = own(IMP, CLEAR)
    crash = "import os; os.replace = lambda *_: os._exit(9); " + CWIDE[2]
    command = [*CWIDE[:2], crash, "hill", "challenge", own.folder, tmp_path / "w0.red"]
    assert subprocess.run(command).returncode == 9
    assert len(read_hill(own.folder).history) == before["challenges"]
    assert own(DUCK)["challenges"] == 3


def test_names_stay_text_in_the_page_the_terminal_and_the_spreadsheet(cwide, own, tmp_path):
    own(stone(4, name="=<script>\x1b[2J"), IMP)
    ran = cwide("hill", "show", own.folder, "--history", "-o", tmp_path / "table.csv")
    assert "%W/ %L/ %T" in ran.stdout and "\x1b" not in ran.stdout
    assert "<script>" not in (own.folder / "index.html").read_text("utf-8")
    assert ",=<" not in (tmp_path / "table.csv").read_text("utf-8")


def test_a_hill_is_not_made_over_another_and_a_damaged_one_is_named(cwide, own):
    own(IMP)
    assert "is a hill already" in cwide("hill", "new", own.folder).stderr
    file = own.folder / "hill.json"
    file.write_bytes(file.read_bytes()[:-20])
    ran = cwide("hill", "show", own.folder)
    assert ran.status == 1 and "hill.json is damaged" in ran.stderr


def test_the_same_code_replaces_itself_and_costs_nobody_a_place(own):
    before = ages(own(DUCK, IMP, CLEAR))
    data = own(*[CLEAR] * 5, CLEAR.replace("Clear", "Renamed") + "; a new comment\n")
    assert ages(data) == {"Renamed" if name == "Clear" else name: n for name, n in before.items()}
    assert all(challenger["stays"] for challenger in data["challengers"])
    assert "a new comment" in read_hill(own.folder).members[-1].text


def test_the_fallen_keep_their_source(cwide, own):
    own(DUCK, stone(76), CLEAR, stone(124), IMP + ";kill Clear\n")
    listed = cwide("hill", "show", own.folder, "--fallen").stdout.splitlines()
    assert [line.split()[1] for line in listed[1:]] == ["Clear", "Duck"]
    assert cwide("hill", "show", own.folder, "--fallen", "--source", 2).stdout == DUCK


def test_a_reset_brings_the_sparring_set_back_and_loses_no_source(cwide, own):
    own(CLEAR)
    members = json.loads(cwide("hill", "reset", own.folder, "--json").stdout)["members"]
    assert len(members) == 3 and "Clear" not in [member["name"] for member in members]
    assert read_hill(own.folder).fallen[0].text == CLEAR


@pytest.mark.parametrize(
    ("author", "order"), [("", ";kill"), ("", ";kill Stone"), (";author cwide", ";kill")]
)
def test_a_bare_kill_or_one_with_no_author_removes_nobody(own, author, order):
    texts = stone(4), stone(76), f"{CLEAR}{order}\n"
    assert len(ages(own(*(text.replace(";author cwide", author) for text in texts)))) == 3


def files_with(word, folder):
    return [path.name for path in folder.iterdir() if word in path.read_bytes()]


def test_a_password_is_in_no_file_of_the_hill(own):
    own(DUCK + ";password sesame\n", stone(76) + ";PASSWORD sesame\n", CLEAR, stone(124))
    assert read_hill(own.folder).fallen and not files_with(b"sesame", own.folder)


@pytest.fixture
def old(own):
    """The file of `own`, in version 1 and with a password in clear."""
    data = json.loads((ROOT / "tests" / "samples" / "hill-1.json").read_text())
    data["members"][0]["text"] += ";password sesame\n"
    return write(own.folder, {"hill.json": json.dumps(data)}) / "hill.json"


@pytest.mark.parametrize(
    "words",
    [
        "bench MINE --against HILL --rounds 2",
        "autopsy MINE --against HILL --rounds 2",
        "tournament HILL --rounds 2",
        "tournament MINE HILL --rounds 2 --rules tiny",
        "hill challenge HILL MINE --trial",
        "hill reset HILL",
    ],
)
def test_every_command_that_opens_an_old_hill_removes_its_passwords(cwide, old, mine, words):
    files = {"MINE": mine, "HILL": old.parent}
    assert cwide(*(files.get(word, word) for word in words.split())).status == 0
    assert not files_with(b"sesame", old.parent)
    hill = read_hill(old.parent)
    assert any(member.password_hash for member in hill.members + hill.fallen)


def test_taking_only_the_rules_of_an_old_hill_removes_its_passwords(old):
    assert Lineup((old.parent,)).choose_rules(ProgressMeter()).name == "tiny"
    assert not files_with(b"sesame", old.parent)


def test_a_read_only_old_hill_is_used_with_a_warning(cwide, old, mine):
    before = old.read_bytes()
    old.chmod(0o444)
    for command in (("bench", mine, "--rounds", 2, "--against"), ("hill", "show")):
        ran = cwide(*command, old.parent)
        assert "Clear" in ran.stdout and ran.stderr.count("still holds passwords in clear") == 1
    assert old.read_bytes() == before


def test_an_old_hill_is_read_but_not_written_while_another_holds_its_lock(old):
    before = old.read_bytes()
    with locked(old.parent, ProgressMeter()):
        assert read_hill(old.parent).members
    assert old.read_bytes() == before


def test_an_old_hill_loses_its_passwords_when_opened_and_they_still_protect(cwide, own, old):
    assert "Clear" in cwide("hill", "show", own.folder).stdout
    assert not files_with(b"sesame", own.folder)
    assert "Clear" in ages(own(IMP + ";kill Clear\n;password guess\n"))
    assert "Clear" not in ages(own(IMP + ";kill Clear\n;password sesame\n"))


def test_a_trial_of_several_lets_each_meet_those_before_it(own):
    own(DUCK)
    trial = own(CLEAR, stone(76), IMP, options=["--trial"])
    assert own(CLEAR, stone(76), IMP) == trial | {"trial": False}


def test_a_member_that_no_longer_assembles_falls_and_blocks_nothing(cwide, own, tmp_path):
    own(DUCK, IMP)
    file = own.folder / "hill.json"
    file.write_text(file.read_text().replace("jmp 0", "jmp nowhere"))
    ran = cwide("hill", "challenge", own.folder, write(tmp_path, {"c.red": CLEAR}) / "c.red")
    assert ran.status == 0 and "Duck no longer assembles" in ran.stderr
    hill = read_hill(own.folder)
    assert [[one.name for one in side] for side in (hill.members, hill.fallen)] == [
        ["Imp", "Clear"],
        ["Duck"],
    ]


def test_a_hill_serves_as_a_folder_of_opponents(cwide, own, mine):
    own(DUCK, IMP)
    result = json.loads(cwide("bench", mine, "--against", own.folder, "--json").stdout)
    assert [opponent["name"] for opponent in result["opponents"]] == ["Duck", "Imp"]


@pytest.mark.parametrize(("challengers", "tables"), [(3, 2), (11, 0)])
def test_a_crowd_of_challengers_gets_only_the_ranking(cwide, tmp_path, challengers, tables):
    cwide("hill", "new", folder := tmp_path / "crowded", "--rules", "tiny", "--rounds", 2)
    crowd = write(tmp_path / "crowd", {f"{n}.red": stone(4 * n + 4) for n in range(challengers)})
    ran = cwide("hill", "challenge", folder, *crowd.iterdir())
    assert (ran.stdout.count("Losses"), ran.stdout.count("enters at")) == (tables, challengers)
