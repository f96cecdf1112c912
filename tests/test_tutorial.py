"""Each number that the tutorial quotes, by the steps that it gives."""

import json

from tests.support import ROOT

TEXT = " ".join((ROOT / "docs" / "tutorial.md").read_text("utf-8").split())
WARRIORS = ROOT / "warriors" / "94nop"


def quoted(*phrases):
    return all(phrase in TEXT for phrase in phrases)


def test_the_airbag_walk(cwide):
    def answer(*commands):
        options = (f"-x{command}" for command in commands)
        return cwide("debug", WARRIORS / "stone" / "airbag.red", "--at", 0, *options).stdout

    assert quoted("`loop`, line 32", "step 22 in cell 6842", "`goto 122`", "cell 6843", "line 38")
    assert "step 22: Airbag Bomber is about to execute airbag.red:32 in cell 6842" in answer(
        "break airbag.red:32", "run"
    )
    hit = "goto 122", "set 6843 dat 0, 0", "break airbag.red:38", "run"
    trace = [line.split() for line in answer(*hit, "trace").splitlines()]
    later = [(int(it[0]), it[4]) for it in trace if it[1] == "Airbag" and it[0].isdigit()][-9:]
    assert quoted("Nine steps later, three processes", "steps 126 and 129")
    assert later[0][0] == 123
    assert [code for _, code in later].count("DAT.F") == 3
    assert [step for step, code in later if code == "JMZ.A"] == [126, 129]
    assert quoted("`bomb` down to -1", "found 2667")
    explained = answer(*hit, "goto 128", "explain", "list 6849")
    assert "B is cell 6849: DAT.F <2667" in explained
    assert "Cell 6850 becomes DAT.F $-1" in explained
    assert "6849 sweep" in " ".join(explained.split())
    assert "MOV.I" in answer(*hit, "goto 121", "list 6843").splitlines()[-1]


def test_the_autopsy_walk(cwide, tmp_path):
    def losses(file):
        ran = cwide("autopsy", file, "--against", WARRIORS / "oneshot" / "ambush.red", "--json")
        [opponent] = json.loads(ran.stdout)["opponents"]
        return [it for it in opponent["rounds"] if it["outcome"] == "loss"]

    booting = WARRIORS / "quickscan" / "quick-paper.red"
    lines = booting.read_text().split("\n")
    lines[32 - 1] = " jmp paper"
    (staying := tmp_path / "staying.red").write_text("\n".join(lines))
    lost = losses(staying)
    early = sum((it["booted"] or 1601) <= it["hit"]["step"] <= 1600 for it in lost)
    cleared = sum(it["hit"]["by_line"] in (31, 32) for it in lost)
    assert quoted(
        "change line 32 to `jmp paper`",
        f"It loses {len(lost)} rounds of 200",
        f"{early} of those begin early, by step 1,600",
        f"lines 31 and 32, for {cleared}",
        f"It loses {len(losses(booting))}.",
    )
