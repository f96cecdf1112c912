"""The two entry points, which find a warrior's whole anatomy or its strategies alone."""

from dataclasses import replace

from cwide.anatomy.description import describe
from cwide.anatomy.evidence import probes as probing
from cwide.anatomy.faults.case import Case
from cwide.anatomy.faults.check import find_faults
from cwide.anatomy.groups import Group
from cwide.anatomy.model import Anatomy, Kind, Part, Reaction
from cwide.anatomy.ownership import Owners
from cwide.anatomy.parts import make_part, make_timeline, start_of
from cwide.anatomy.runs import FIRST_ROUND, Run, Subject
from cwide.anatomy.self_hits import Hits, find_hits, hits_on_used_cells
from cwide.anatomy.survey import Survey
from cwide.mars.machine import CancelFlag
from cwide.mars.rules import Rules
from cwide.redcode.program import Program

MOST_LOGGED_STEPS = 500_000
"""A longer round is played to its end for `dies`, but nothing else is learnt from the rest."""
_SPANS = 20


def strategies_of(
    program: Program, rules: Rules, cancel: CancelFlag | None = None
) -> tuple[Kind, ...]:
    """Return the strategies that `examine` would, in a fraction of its time."""
    return Survey(Subject(program, rules, cancel)).strategies


def examine(program: Program, rules: Rules, cancel: CancelFlag | None = None) -> Anatomy:
    """Run a warrior alone and against planted cells, and describe it from what it does.

    The rules must be those of '88 or '94. Setting `cancel` ends the work with `Interrupted`.
    """
    subject = Subject(program, rules, cancel)
    whole = subject.run(rules.cycles + 1, logged=MOST_LOGGED_STEPS)
    survey = Survey(subject, whole)
    tests = survey.branches[FIRST_ROUND].tests
    answers = [probing.answer(subject, whole, test) for test in tests]
    probes = [probing.measure(*pair, whole) for pair in zip(tests, answers, strict=True)]
    probes.sort(key=lambda probe: probe.cell)
    owners = Owners(survey, answers)
    groups = _in_order(owners)
    timeline = make_timeline(whole, groups, owners)
    spans = timeline.edges(min(_SPANS, timeline.steps))
    whole_shares, shares = timeline.shares(spans[[0, -1]])[0], timeline.shares(spans).T
    runs = {
        setting: branch.run
        for setting, branch in survey.branches.items()
        if branch.groups or branch.run.dies
    }
    runs[FIRST_ROUND] = whole
    hits = {setting: hits_on_used_cells(run) for setting, run in runs.items()}
    parts = dict[Group, Part]()
    for index, group in enumerate(groups):
        setting, found = group.run.setting, Hits()
        if (group.sweeps or group.kind is Kind.LOOP) and setting in runs:
            found = find_hits(subject, runs[setting], hits[setting], group, owners)
        parts[group] = replace(
            make_part(group, owners.lines_of(group), found),
            share=float(whole_shares[index]),
            shares=tuple(shares[index].tolist()),
        )
    cases = [Case(subject, run, hits[setting], owners, parts) for setting, run in runs.items()]
    scans = len(probes) >= probing.LEAST_PROBES
    anatomy = Anatomy(
        program,
        rules,
        survey.strategies,
        tuple(parts.values()),
        dies=_death(whole, rules),
        runs=tuple(probing.count_runs(subject, whole)),
        probes=tuple(probes),
        coverage=probing.coverage([probe.cell for probe in probes], rules) if scans else None,
        reactions=_reactions(survey, groups),
        warnings=find_faults(cases, probes, rules),
        spans=tuple(spans.tolist()),
        timeline=timeline,
    )
    return replace(anatomy, description=describe(anatomy))


def _death(run: Run, rules: Rules) -> int | None:
    return run.dies if run.dies and run.dies <= rules.cycles else None


def _in_order(owners: Owners) -> list[Group]:
    """Put the groups of the first round first, then those that a find or a result starts."""

    def order(group: Group) -> tuple[bool, bool, int]:
        start = start_of(group)
        if start is None:
            return True, True, 1 << 31
        return bool(start.pspace), start.planted is not None, start.step

    return sorted(filter(owners.lines_of, owners.groups), key=order)


def _reactions(survey: Survey, groups: list[Group]) -> tuple[Reaction, ...]:
    """Return each change in the working parts that a row of equal results brings about."""
    reactions: list[Reaction] = []
    for choice in survey.choices:
        parts = tuple(index for index, group in enumerate(groups) if group.loop & choice.lines)
        last = reactions[-1] if reactions else None
        if choice.times and not (last and (last.result, last.parts) == (choice.result, parts)):
            reactions.append(Reaction(choice.result, choice.times, parts, choice.run.setting))
    return tuple(reactions)
