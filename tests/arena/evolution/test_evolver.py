import json
import subprocess
import time
from dataclasses import replace

import pytest

import cwide as api
from cwide.arena.evolution.evolver import Evolver
from cwide.arena.evolution.mutation import mutate
from cwide.arena.evolution.random_code import RandomCode
from cwide.arena.evolution.request import EvolutionRequest
from cwide.arena.evolution.settings import EvolverSettings
from cwide.arena.formats.searches import EVOLUTION
from cwide.arena.lineup import Lineup
from cwide.arena.roster import enter
from cwide.arena.search.search import Search
from cwide.errors import CwideError
from cwide.mars.scheduling.scheduler import open_scheduler
from cwide.redcode.source import Source
from tests.arena.warriors import CWIDE, write
from tests.cli.real_pmars import PMARS
from tests.support import ROOT

NANO = api.Rules.named("nano")
SOURCES = [
    f";redcode-nano\n;assert 1\nadd #{step}, 3\nmov 2, @2\njmp -2, <{-step}\ndat 0"
    for step in range(4, 44, 4)
]


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "nano", {f"{at}.red": text for at, text in enumerate(SOURCES)})


PANEL = tuple(Source(f"{at}.red", text, f"{at}.red") for at, text in enumerate(SOURCES))
ENTRANTS = [enter(source, NANO.target(2)) for source in PANEL]


def bred(candidates, threads=2, seed=1, founders=(), state=None):
    request = EvolutionRequest(
        opponents=Lineup(sources=PANEL),
        rules=NANO,
        seed=seed,
        candidates=candidates,
        founders=tuple(Source("founder", text) for text in founders),
        state=state,
        fresh=state is None,
    )
    with open_scheduler(threads=threads) as scheduler:
        return request.run(scheduler).population


def test_it_betters_a_founder():
    first, *_, last = bred(1000, founders=["mov.i 0, 1"]).milestones
    assert last.score > first.score + 50


def test_it_breeds_a_warrior_that_beats_opponents_which_it_never_met():
    population = bred(7000)
    assert population.milestones[-1].held_out > 220
    assert len({population.ancestry(it)[-1].number for it in population.alive}) > 10


def test_the_threads_make_no_difference_and_the_seed_does():
    alone = bred(2500, threads=1)
    assert bred(2500, threads=3).alive == alone.alive != bred(2500, seed=2).alive


def test_the_reported_score_is_on_the_held_out_and_they_do_not_steer_the_search():
    evolver = Evolver(ENTRANTS, NANO, 1)
    held_out, population = evolver.course.held_out, bred(2000)
    assert len(held_out) == 2 and not set(held_out) & set(evolver.course.training)
    [score] = api.benchmark(
        [population.champion.program], [one.program for one in held_out], NANO, all_positions=True
    ).scores
    assert population.milestones[-1].held_out == pytest.approx(score)

    evolver.course = replace(evolver.course, held_out=held_out[:1])
    with open_scheduler() as scheduler:
        search = Search(EvolutionRequest(candidates=2000, fresh=True), evolver, scheduler)
        assert search.run().alive == population.alive


def test_a_search_made_with_other_constants_is_scored_anew_and_goes_on(tmp_path, scheduler):
    request = EvolutionRequest(candidates=500, state=tmp_path / "state.json")
    hasty = Evolver(ENTRANTS, NANO, 1, settings=EvolverSettings(full_rounds=100))
    before = Search(request, hasty, scheduler).run()
    usual = Evolver(ENTRANTS, NANO, 1)
    assert (hasty.key, hasty.method) != (usual.key, usual.method)
    after = Search(replace(request, candidates=1000), usual, scheduler).run()
    assert {one.number for one in before.alive} & {one.number for one in after.alive}
    for family in after.alive:
        whole = usual.course.whole_score(family.program, False, scheduler)
        assert len(family.points) < len(usual.course.stages) or family.score == whole


def test_leaders_join_the_opponents_and_the_reported_score_leaves_them_out(tmp_path, scheduler):
    def run(candidates, state):
        evolver = Evolver(ENTRANTS, NANO, 1, settings=EvolverSettings(season=2, full_rounds=400))
        request = EvolutionRequest(candidates=candidates, state=tmp_path / state)
        return evolver, Search(request, evolver, scheduler).run()

    evolver, whole = run(2500, "whole.json")
    assert len(whole.rivals) == 4 and len(evolver.course.training) == 8 + 4
    panel = Evolver(ENTRANTS, NANO, 1, settings=EvolverSettings(full_rounds=400)).course
    assert whole.milestones[-1].score == panel.whole_score(whole.champion.program, False, scheduler)
    run(1500, "resumed.json")
    assert run(2500, "resumed.json")[1].alive == whole.alive


def test_rivals_never_make_a_worse_warrior_the_champion(tmp_path, scheduler):
    def run(candidates):
        hasty = EvolverSettings(season=1, full_rounds=400, most_families=3)
        evolver = Evolver(ENTRANTS[:2], NANO, 1, settings=hasty)
        request = EvolutionRequest(candidates=candidates, output=tmp_path / "best.red")
        return Search(request, evolver, scheduler).run()

    population = run(5000)
    scores = [mark.score for mark in population.milestones]
    assert scores == sorted(scores) and population.champion in population.ancestors
    assert population.champion.number not in {family.number for family in population.alive}
    assert (tmp_path / "best.red").read_text() == population.source(population.champion)
    assert population.ancestry(population.champion)[-1].parent is None
    assert run(5500).milestones[-1].score >= scores[-1]


def test_a_rival_is_not_reported_or_watched_as_an_opponent(scheduler, monkeypatch):
    hasty = EvolverSettings(season=1, full_rounds=400)
    monkeypatch.setattr("cwide.arena.evolution.evolver.settings_for", lambda _: hasty)
    request = EvolutionRequest(opponents=Lineup(sources=PANEL), rules=NANO, candidates=1500)
    evolution = request.run(scheduler)
    assert evolution.population.rivals and "against 8 opponents" in evolution.effort
    assert {opponent.text for opponent in evolution.course.training} < set(SOURCES)


def test_a_search_that_is_stopped_and_resumed_ends_as_one_that_was_not(tmp_path):
    bred(1500, state=tmp_path / "state.json")
    assert bred(3000, state=tmp_path / "state.json").alive == bred(3000).alive


def test_it_resumes_after_a_kill_and_the_file_holds_a_warrior_meanwhile(cwide, folder, tmp_path):
    state, output = tmp_path / "state.json", tmp_path / "best.red"
    arguments = "evolve", "--against", folder, "-o", output, "--state", state
    hasty = "import cwide.arena.search.search as s; s._SECONDS_BETWEEN_SAVES = 0; " + CWIDE[2]
    with subprocess.Popen([*CWIDE[:2], hasty, *arguments]) as process:
        while not output.exists():
            assert process.poll() is None
            time.sleep(0.02)
        process.kill()
    assert api.assemble(output.read_text()).instructions
    goal = EVOLUTION.read(state).state.candidates + 1000
    resumed = json.loads(cwide(*arguments, "--candidates", goal, "--json").stdout)
    whole = bred(goal, seed=0)
    assert resumed["source"] == output.read_text() == whole.source(whole.champion)


def test_the_state_of_another_search_is_refused_and_kept(tmp_path):
    bred(1000, state=(state := tmp_path / "state.json"))
    before = state.read_bytes()
    with pytest.raises(CwideError, match="another search"):
        bred(1000, seed=2, state=state)
    assert state.read_bytes() == before


def test_a_founder_is_the_first_ancestor_and_no_opponent_is_one():
    text = (ROOT / "warriors" / "nano" / "broom.red").read_text()
    founder, population = api.assemble(text), bred(1000, founders=[text])
    line = population.ancestry(population.champion)
    assert line[-1].code == founder.instructions
    assert len(line) > 1
    assert [it.parent for it in line] == [*(it.number for it in line[1:]), None]
    roots = {population.ancestry(family)[-1].code for family in population.alive}
    assert roots == {founder.instructions}


def test_no_instruction_is_taken_from_an_opponent():
    disguised = [
        enter(replace(one, text=f"{one.text[:-5]}dat 77, 0"), NANO.target(2)) for one in PANEL
    ]
    generations = []
    for panel in (ENTRANTS, disguised):
        evolver = Evolver(panel, NANO, 1)
        children = evolver.propose(evolver.begin(None), 200, None)
        generations.append([child.program for child in children])
    assert generations[0] == generations[1] and len(set(generations[0])) > 190


@pytest.mark.parametrize("name", ["nano", "tiny", "88", "94nop"])
def test_every_mutant_is_clean_redcode_under_its_rules(cwide, name):
    rules = api.Rules.named(name)
    draw = RandomCode(rules, "1")
    program = draw.warrior()
    for _ in range(150):
        program = mutate(program if draw.chance() < 0.9 else draw.warrior(), draw)
        again = api.assemble(api.disassemble(program, rules), rules)
        assert (again.instructions, again.start) == (program.instructions, program.start)


def test_the_result_has_its_assert_and_pmars_takes_it(cwide, folder, tmp_path):
    output = tmp_path / "best.red"
    ran = cwide("evolve", "--against", folder, "-o", output, "--candidates", 500)
    assert "against those held out" in ran.stdout
    assert ";assert CORESIZE == 80" in output.read_text()
    assert cwide("asm", output).stderr == ""
    if not PMARS.exists():
        pytest.skip("pMARS is not installed")
    flags = ["-r", "0", "-s", "80", "-p", "80", "-c", "800", "-l", "5", "-d", "5"]
    assert subprocess.run([PMARS, *flags, output], capture_output=True, check=True).stderr == b""


def test_a_founder_is_not_overwritten_and_a_historic_machine_is_refused(cwide, folder, tmp_path):
    first = folder / "0.red"
    assert "would be lost" in cwide("evolve", "--from", first, "-o", first).stderr
    assert first.read_text() == SOURCES[0]
    assert "not for cw30" in cwide("evolve", "--rules", "cw30", "-o", tmp_path / "a.red").stderr
