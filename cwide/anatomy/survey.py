"""Find a warrior's working parts in all the runs that show them: alone, planted and switched."""

from dataclasses import dataclass, field

from cwide.anatomy.evidence.fangs import pit_of_attack
from cwide.anatomy.evidence.finds import Find, notices_company, plant_in_way
from cwide.anatomy.evidence.flow import Flow
from cwide.anatomy.evidence.probes import COUNTED_STEPS, LEAST_PROBES, Test, find_tests
from cwide.anatomy.evidence.sweeps import SweepKind
from cwide.anatomy.evidence.switching import Choice, find_choices
from cwide.anatomy.groups import Group, find_groups, sweeping_group
from cwide.anatomy.model import STRATEGIES, Kind, Moment
from cwide.anatomy.runs import FIRST_ROUND, Run, Subject

SURVEYED_CORES = 4
"""Parts are looked for during this many steps for each cell of the core."""
_MOST_SURVEYED_STEPS = 250_000
MOST_BRANCHES = 8
"""At most this many of a switcher's choices are surveyed."""
_ATTACK_REACH = 20


@dataclass(eq=False)
class Branch:
    """One way that a round can go. Only a switcher has more than one."""

    run: Run
    flow: Flow
    tests: list[Test]
    groups: list[Group] = field(default_factory=list)


class Survey:
    """The working parts of a warrior. This is all that is needed to name its strategies."""

    def __init__(self, subject: Subject, first_round: Run | None = None) -> None:
        """A caller that has run the whole first round already can pass it in."""
        self.subject = subject
        self.groups: list[Group] = []
        """The groups that do some work, each once."""
        self.choices: list[Choice] = find_choices(subject)
        self.branches: dict[Moment, Branch] = {FIRST_ROUND: self._branch(FIRST_ROUND, first_round)}
        seen, surveyed = set(self.branches[FIRST_ROUND].flow.runs), 1
        for choice in self.choices:
            setting = choice.run.setting
            if choice.busy_lines - seen and surveyed < MOST_BRANCHES:
                self.branches[setting], surveyed = self._branch(setting), surveyed + 1
            elif choice.lines - seen:  # Only the way to a known part is new.
                tests = find_tests(subject, choice.run)
                self.branches[setting] = Branch(choice.run, Flow(choice.run), tests)
            else:
                continue
            seen.update(self.branches[setting].flow.runs)

    @property
    def strategies(self) -> tuple[Kind, ...]:
        kinds = {kind for group in self.groups for kind in group.kinds}
        if any(len(branch.tests) >= LEAST_PROBES for branch in self.branches.values()):
            kinds.add(Kind.QUICKSCAN)
        if self.choices:
            kinds.add(Kind.SWITCHER)
        return tuple(kind for kind in STRATEGIES if kind in kinds)

    def _branch(self, setting: Moment, whole: Run | None = None) -> Branch:
        subject = self.subject
        steps = min(max(SURVEYED_CORES * subject.size, COUNTED_STEPS), subject.rules.cycles + 1)
        steps = min(steps, _MOST_SURVEYED_STEPS)
        run = whole.up_to(steps) if whole else subject.run(steps, setting)
        branch = Branch(run, Flow(run), find_tests(subject, run))
        groups = [self._tried(group) for group in find_groups(subject, run, branch.flow)]
        branch.groups = [self._admit(group) if group.kinds else group for group in groups]
        for group in groups:
            if group.find:
                self._follow(group, group.find)
        return branch

    def _tried(self, group: Group) -> Group:
        """A loop of tests is a scanner only if it takes notice of a planted cell."""
        if Kind.SCANNER not in group.kinds:
            return group
        for scan in group.sweeps:
            if scan.kind is SweepKind.TESTS:
                group.find = plant_in_way(self.subject, group.run, scan)
                if group.find:
                    return group
        if notices_company(self.subject, group.run, group.sweeps[0]):
            return group
        lines = {line: group.run.first_runs[line] for line in sorted(group.lines)}
        return sweeping_group(self.subject, group.run, lines, scans=False)

    def _admit(self, group: Group) -> Group:
        """Add a group, unless an earlier run has shown it. Return the one that stands for it."""
        for known in self.groups:
            if known.loop & group.loop:
                known.lines |= group.lines - {line for g in self.groups for line in g.lines}
                return known
        self.groups.append(group)
        return group

    def _follow(self, scanner: Group, find: Find) -> None:
        """Add what a find sets going: the scanner's attack, and any part that it starts."""
        run = find.run
        for group in find_groups(self.subject, run, Flow(run)):
            if (group.kinds and group.first_work > find.step) or group.loop & scanner.loop:
                self._admit(group)
        for _line, steps in run.first_runs.items():
            attacks = steps[run.distance(run["b"][steps], run.setting.planted) <= _ATTACK_REACH]
            pit = pit_of_attack(self.subject, run, int(attacks[0])) if len(attacks) else None
            if pit is not None and Kind.VAMPIRE not in scanner.kinds:
                scanner.kinds.append(Kind.VAMPIRE)
                scanner.data |= pit
