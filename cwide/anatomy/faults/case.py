"""What the checks look at: one run alone, and the parts that its lines belong to."""

from collections.abc import Mapping
from dataclasses import dataclass

from cwide.anatomy.groups import Group
from cwide.anatomy.model import Part
from cwide.anatomy.ownership import Owners
from cwide.anatomy.runs import Run, Steps, Subject


@dataclass(frozen=True, eq=False)
class Case:
    subject: Subject
    run: Run
    hits: Steps
    """The steps at which a MOV changed a cell that was in use."""
    owners: Owners
    parts: Mapping[Group, Part]

    @property
    def groups(self) -> list[Group]:
        """Return the parts that were first seen in this run."""
        return [group for group in self.owners.groups if group.run.setting == self.run.setting]

    def owner(self, line: int) -> Group | None:
        return self.owners.of.get(int(line))

    def name(self, line: int) -> str:
        """Name an instruction for a message, as in "line 12 of the stone"."""
        owner = self.owner(line)
        return self.subject.name(line) + (f" of the {owner.kind}" if owner else "")
