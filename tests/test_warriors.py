"""The bundled warriors assemble cleanly, and do what their comments say."""

import json
import shutil
import subprocess
from itertools import pairwise

import pytest

from cwide import Battle, Opcode, Rules, assemble, fight
from tests.support import ROOT

WARRIORS = ROOT / "warriors"
NAMES = sorted(
    path.relative_to(WARRIORS).with_suffix("").as_posix()
    for path in WARRIORS.rglob("*.red")
    if WARRIORS / "built" not in path.parents  # tests/arena/building has those
)
HILLS = ("94", "94nop", "nano", "tiny")
PMARS = shutil.which("pmars") or shutil.which("/usr/games/pmars")


def path(name):
    return WARRIORS / f"{name}.red"


def rules_of(name):
    return name.split("/")[0] if "/" in name else "94"


def program(name):
    return assemble(path(name).read_text())


def alone(name):
    return Battle([program(name)], rules_of(name), at=[0])


@pytest.mark.parametrize("name", NAMES)
def test_a_warrior_has_its_header_fits_the_editor_and_assembles_cleanly(cwide, name):
    lines = path(name).read_text().splitlines()
    assert lines[0] == f";redcode-{rules_of(name)}"
    assert {";name", ";author", ";strategy", ";assert"} <= {line.split(" ")[0] for line in lines}
    assert max(map(len, lines)) <= 72
    ran = cwide("asm", path(name), *["--pct", "on"] * (name == "cw30/turtle"))
    assert (ran.status, ran.stderr) == (0, "")


@pytest.mark.skipif(not PMARS, reason="pMARS is not installed")
@pytest.mark.parametrize("name", [name for name in NAMES if rules_of(name) in HILLS])
def test_pmars_assembles_the_same_code(name):
    rules = Rules.named(rules_of(name))
    flags = f"-r 0 -s {rules.core_size} -l {rules.length} -d {rules.distance}".split()
    ran = subprocess.run([PMARS, *flags, path(name)], capture_output=True, text=True, check=True)
    assert ran.stderr == ""
    theirs, ours = assemble(ran.stdout.split("\n", 1)[1], rules), program(name)
    assert (ours.start, ours.instructions) == (theirs.start, theirs.instructions)


@pytest.mark.parametrize("name", [name for name in NAMES if rules_of(name) != "nano"])
def test_a_warrior_left_alone_does_not_kill_itself(name):
    battle = alone(name)
    battle.step(Rules.named(rules_of(name)).cycles // 4)
    assert battle.survivors == (0,)


@pytest.mark.parametrize(
    ("winner", "loser"),
    [
        ("paper/paper", "stone/stone"),
        ("stone/stone", "scanner/tracker"),
        ("scanner/tracker", "paper/paper"),
        ("oneshot/oneshot", "paper/paper"),
        ("clear/clear", "imp/spiral"),
    ],
)
def test_each_strategy_beats_its_prey(winner, loser):
    pair = [program(f"94nop/{name}") for name in (winner, loser)]
    standing = fight(pair, "94nop", rounds=100, seed=1).warriors[0]
    assert standing.wins > standing.losses


AIRBAG = "94nop/stone/airbag"
LOOP = ("loop", "throw", "arm", "check")


def booted_airbag():
    """The battle just after the boot, and the address of each label in the booted copy."""
    battle, labels = alone(AIRBAG), program(AIRBAG).labels
    while min(battle.queue(0)) <= labels["bomb"]:
        battle.step()
    shift = battle.queue(0)[0] - labels["aim"]
    return battle, {label: offset + shift for label, offset in labels.items()}


def test_the_airbags_five_processes_run_the_booted_loop_like_one():
    battle, at = booted_airbag()
    assert at["aim"] > 100
    battle.step()
    for line in LOOP * 100:
        assert (len(battle.queue(0)), battle.queue(0)[0]) == (5, at[line])
        battle.step()
    assert sum(battle.owner(cell) == 0 for cell in range(8000)) > 200


@pytest.mark.parametrize("line", LOOP)
@pytest.mark.parametrize("step", range(200, 204))
def test_a_dat_in_the_airbags_loop_starts_the_clear_unless_it_hits_check(
    cwide, tmp_path, line, step
):
    _, at = booted_airbag()
    dump = tmp_path / "core.json"
    commands = [f"step {step}", f"set {at[line]} dat 0, 0", "step 200", f'dump json "{dump}"']
    ran = cwide("debug", path(AIRBAG), "--at", 0, *(f"-x{command}" for command in commands))
    assert ran.status == 0, ran.stderr
    core = json.loads(dump.read_text())
    running = set(core["warriors"][0]["queue"])
    if line == "check":
        assert not running
    else:
        assert running == set(range(at["clear"], at["sweep"]))
        sweep = core["cells"][at["sweep"]]["text"]
        assert [cell["text"] for cell in core["cells"]].count(sweep) > 50


def test_the_airbags_last_bomb_hits_its_own_loop_and_starts_the_clear():
    battle, at = booted_airbag()
    while at["clear"] not in battle.queue(0):
        assert not battle.over
        battle.step()
    assert battle.steps > 1000
    assert [line for line in LOOP if battle.cell(at[line]).opcode is Opcode.DAT] == ["loop"]


@pytest.mark.parametrize("memory", range(3))
@pytest.mark.parametrize(("result", "change"), [(0, 1), (1, 0), (2, 0)])
def test_the_switcher_changes_strategy_after_a_loss_and_only_then(cwide, memory, result, change):
    strategies = ("look", "breed", "boot")
    commands = [f"setpspace 1 0 {result}", f"setpspace 1 7 {memory}"]
    commands += [*(f"break {label}" for label in strategies), "run", "pspace"]
    ran = cwide("debug", path("94/switcher"), "--at", 0, *(f"-x{it}" for it in commands))
    chosen = (memory + change) % 3
    assert f"(breakpoint {chosen + 1})" in ran.stdout
    assert (f"[7]={chosen}" in ran.stdout) if chosen else ("[7]" not in ran.stdout)


@pytest.mark.parametrize("name", ["stone-imp", "clear-imp"])
def test_the_pump_grows_a_spiral(name):
    battle = alone(f"94nop/hybrid/{name}")
    battle.step(5000)
    assert [(b - a) % 8000 for a, b in pairwise(battle.queue(0))].count(2667) >= 15


@pytest.mark.parametrize("name", ["quick-paper", "quick-stone"])
def test_the_quickscan_bombs_whichever_of_its_26_cells_is_not_empty(name):
    scanner = program(f"94nop/quickscan/{name}")
    cells = {
        (at + number) % 8000
        for at, cell in enumerate(scanner.instructions)
        if cell.opcode is Opcode.SEQ
        for number in (cell.a, cell.b)
    }
    assert len(cells) == 26
    for cell in cells:
        battle = Battle([scanner, assemble("jmp 0, 1")], "94nop", at=[0, cell])
        battle.step(2 * 20)
        assert battle.survivors == (0,), cell


def test_the_spiral_runs_at_three_points_of_the_core():
    battle = alone("94nop/imp/spiral")
    battle.step(1000)
    queue = battle.queue(0)
    assert len(queue) == 16
    # The one other gap lies between the spiral's head and its tail.
    assert [(b - a) % 8000 for a, b in pairwise(queue)].count(2667) >= 14


def test_every_fang_leads_to_the_pit():
    battle = alone("94nop/vampire/vampire")
    battle.step(300)
    fangs = [at for at in range(100, 8000) if battle.cell(at).opcode is Opcode.JMP]
    assert len(fangs) > 90
    assert {(at + battle.cell(at).a) % 8000 for at in fangs} == {0}


@pytest.mark.parametrize("machine", ["dewdney", "bjorke", "cw30"])
def test_the_hopper_moves_into_a_copy_of_itself(machine):
    battle = alone(f"{machine}/hopper")
    code = [battle.cell(at) for at in range(2, 8)]
    battle.step(3 * 29)
    assert battle.queue(0) == (3 * 137 + 2,)
    assert [battle.cell(3 * 137 + at) for at in range(2, 8)] == code


@pytest.mark.parametrize("machine", ["icws86", "acorn"])
def test_spores_spread_over_the_core(machine):
    battle = alone(f"{machine}/spores")
    battle.step(3000)
    assert len(set(battle.queue(0))) > 50


@pytest.mark.parametrize(
    ("machine", "options", "protected"),
    [("acorn", [], [3, 4, 5]), ("cw30", ["--pct", "on"], [1, 3]), ("cw30", [], [])],
)
def test_the_turtle_protects_its_loop(cwide, machine, options, protected):
    ran = cwide(
        "dump", path(f"{machine}/turtle"), "--at", 0, "--steps", 50, "--format", "json", *options
    )
    cells = json.loads(ran.stdout)["cells"]
    assert [cell["address"] for cell in cells if cell["protected"]] == protected
