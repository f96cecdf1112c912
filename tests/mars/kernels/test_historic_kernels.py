"""Each historic kernel, held to its plain interpreter on seeded random programs."""

from collections import Counter
from dataclasses import astuple, replace
from random import Random

import pytest

from cwide import Instruction, Mode, Opcode, Program, Rules
from cwide.mars.machines import machine_for
from cwide.mars.match import Match, Placement
from cwide.mars.placement import placements
from cwide.redcode.dialects import GRAMMARS, mode_signs
from tests.mars.oracles.plain30 import Plain30
from tests.mars.oracles.plain84 import Plain84
from tests.mars.oracles.plain86 import Plain86
from tests.mars.oracles.random_code import assert_agree, no_traps
from tests.support import outcomes

EXTREMES = (-(1 << 31), (1 << 31) - 1, -(1 << 28), 0, 1)


def random_instruction(random, rules):
    target, cw30 = rules.target(), rules.name == "cw30"
    opcode = random.choice(GRAMMARS[rules.dialect].opcodes)
    modes = [mode for mode in Mode if mode.sign in mode_signs(target)]
    a_mode, b_mode = (random.choice(modes + modes[1:] * 2) for _ in "ab")
    a, b = (random.randint(-reach, reach - 1) for reach in random.choices((2, 4, 4, 2048), k=2))
    if cw30 and opcode is Opcode.DAT:
        b = random.choice((b, random.choice(EXTREMES), random.randint(*EXTREMES[:2])))
    return Instruction(opcode, None, a_mode, a, b_mode, b)


def random_match(random, name, most_warriors, **changes):
    warriors, length = random.randint(1, most_warriors), random.randint(4, 12)
    size, cycles = warriors * length + random.randint(0, 4), random.randint(1, 40)
    rules = replace(Rules.named(name), core_size=size, cycles=cycles, distance=0, **changes)
    programs = (
        Program(tuple(random_instruction(random, rules) for _ in range(length)))
        for _ in range(warriors)
    )
    placement = Placement(seed=random.randrange(1 << 30))
    return Match(tuple(map(machine_for(rules).admit, programs)), rules, 2, placement)


@pytest.mark.parametrize(
    ("name", "interpreter", "warriors", "processes"),
    [
        ("dewdney", Plain84, 2, 1),
        ("bjorke", Plain84, 2, 1),
        ("icws86", Plain86, 4, 4),
        ("acorn", Plain86, 4, 4),
    ],
)
def test_machines_with_queues(name, interpreter, warriors, processes):
    random = Random(name)
    for _ in range(400):
        match = random_match(random, name, warriors, processes=random.randint(1, processes))
        placement = placements(match, 1, 1)[0].tolist()
        round, plain = machine_for(match.rules).load(match, 1), interpreter(match, placement)
        while plain.turns:
            round.run(steps := random.randint(1, 8), no_traps(match))
            assert_agree(match, round, plain.run(steps))
        assert outcomes(match, 1).tolist() == [plain.survivors], match


def follow_cw30(random, match):
    round = machine_for(match.rules).load(match, 1)

    def draw(address, bound):
        assert min(bound, 0) <= round.cells[address] <= max(bound, 0), match
        return int(round.cells[address])

    plain = Plain30(match, placements(match, 1, 1)[0].tolist(), draw)
    while plain.turns:
        if random.random() < 0.05:
            name, on = random.choice(("pct", "pci")), random.random() < 0.7
            round.set_switch(name, on)
            plain.switches[name.upper()] = on
        round.run(1, no_traps(match))
        assert_agree(match, round, plain.run(1))
    assert [astuple(replace(it, status=it.status.value)) for it in round.process_table()] == [
        (it.id, it.parent, it.warrior, it.pc, it.steps, it.status, it.lost_to) for it in plain.table
    ], match
    return plain


@pytest.mark.parametrize("auto_mode", ["off", "<", ">"])
def test_cw30_with_its_switches_thrown_in_mid_round(auto_mode):
    random, seen = Random(auto_mode), Counter()
    for _ in range(250):
        switches = {name: random.random() < 0.8 for name in ("pct", "pci")}
        slots = random.randint(2, 7)
        match = random_match(
            random, "cw30", slots, processes=slots, auto_mode=auto_mode, **switches
        )
        plain = follow_cw30(random, match)
        seen.update(process.status for process in plain.table)
        seen.update(protected=len(plain.protected))
        seen.update(turned=sum(process.increment != 1 for process in plain.table))
    assert min(seen[what] for what in ("Running", "Lost", "Killed", "protected", "turned")) >= 10
