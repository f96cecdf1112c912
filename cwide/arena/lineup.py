"""Where a run's opponents or entrants come from: folders, archives, hills and single files."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from cwide.arena.folder_rules import rules_of
from cwide.arena.formats.hill import HILL_FILE
from cwide.arena.hill_file import is_hill, read_stored_hill
from cwide.arena.roster import Roster, gather
from cwide.errors import CwideError, FileError, Interrupted
from cwide.files import bundled
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules
from cwide.progress import ProgressMeter
from cwide.redcode.collection import MOST_WARRIORS, Collection, read_collection
from cwide.redcode.reading import SUFFIXES
from cwide.redcode.source import Source
from cwide.stored import recast
from cwide.wording import printable


@dataclass(frozen=True)
class Lineup:
    """The warriors of a run. With no paths and no sources, they are the default opponents."""

    paths: tuple[Path, ...] = ()
    weights: Mapping[str, float] = field(default_factory=dict)
    """The weights by folder name. The last that fits counts, and a weight of 0 leaves out."""
    sources: tuple[Source, ...] = ()
    _found: dict[Path, Collection] = field(default_factory=dict, init=False, compare=False)
    """What each path held when it was first read. A lineup serves one run."""

    def __str__(self) -> str:
        return ", ".join(path.name for path in self.paths) or "the default opponents"

    def choose_rules(self, meter: ProgressMeter) -> Rules:
        """Return the rules of the first hill that is named, or those that the warriors fit."""
        if self.paths and is_hill(self.paths[0]):
            return recast(read_stored_hill(self.paths[0]).settings.rules, Rules)
        rules, note = rules_of(source.whole_text for source in self._read("94", meter).sources)
        if note:
            meter.note(note)
        return rules

    def read(self, rules: Rules, meter: ProgressMeter) -> Collection:
        collection = self._read(rules.name, meter)
        if collection.note:
            meter.note(collection.note)
        return collection

    def opponents(
        self, settings: MatchSettings, meter: ProgressMeter, collection: Collection | None = None
    ) -> Roster:
        """Assemble and weigh the warriors. `collection` is for a caller that has read them."""
        roster = gather(collection or self.read(settings.rules, meter), settings.target(), meter)
        entrants = list(roster.entrants)
        for folder, weight in self.weights.items():
            inside = [at for at, one in enumerate(entrants) if f"/{folder}/" in f"/{one.label}"]
            if not inside:
                raise CwideError(f"no opponent is in a folder named '{folder}', to be weighted")
            for at in inside:
                entrants[at] = replace(entrants[at], weight=weight)
        counting = tuple(entrant for entrant in entrants if entrant.weight)
        return Roster(counting, roster.skipped).admitted(1, meter)

    def _read(self, rules_name: str, meter: ProgressMeter) -> Collection:
        if self.sources:
            return Collection(self.sources)
        paths = self.paths or (default_opponents(rules_name),)
        sources: dict[str, Source] = {}
        self._found.update(
            (path, _read_path(path, meter)) for path in paths if path not in self._found
        )
        parts = [self._found[path] for path in paths]
        for path, part in zip(paths, parts, strict=True):
            for source in part.sources:
                label = source.label
                if len(paths) > 1:
                    whole = path if Path(source.file) == path else path / label
                    label = printable(whole.as_posix())
                file = str(Path(source.file).resolve())
                sources.setdefault(file, replace(source, file=file, label=label))
        unreadable = tuple(skipped for part in parts for skipped in part.unreadable)
        if not (sources or unreadable):
            places = ", ".join(map(str, paths))
            raise FileError(f"there are no warriors ({', '.join(SUFFIXES)}) in {places}")
        if len(sources) > MOST_WARRIORS:
            raise FileError(f"the arena holds at most {MOST_WARRIORS:,} warriors; choose fewer")
        passed_over = sum(part.passed_over for part in parts)
        return Collection(tuple(sources.values()), unreadable, passed_over)


def _read_path(path: Path, meter: ProgressMeter) -> Collection:
    try:
        if not is_hill(path):
            return read_collection(path, meter)
    except Interrupted:
        raise
    except (CwideError, OSError) as error:
        raise FileError(str(error)) from error
    sources = []
    for member in read_stored_hill(path, meter).members:
        label = re.sub(r"[/\\]", "-", printable(f"{member.number} {member.name[:60]}.red"))
        sources.append(Source(str(path / HILL_FILE / label), member.text, label))
    return Collection(tuple(sources))


def parse_weights(words: Iterable[str]) -> dict[str, float]:
    weights = {}
    for word in words:
        if not (found := re.fullmatch(r"(.+?)/?=([0-9]{1,4}(?:\.[0-9]*)?|\.[0-9]+)", word)):
            raise CwideError(f"'{word}' is not a weight such as paper=2")
        weights[found[1].replace("\\", "/")] = float(found[2])
    return weights


def default_opponents(rules_name: str) -> Path:
    """Return the folder for a run that names none. On 8,000 cells it has strong, built warriors."""
    simple = sparring_set(rules_name)
    return simple.with_name("built") if simple.name == "94nop" else simple


def sparring_set(rules_name: str) -> Path:
    """Return the folder of the simple examples, which fill the first hill."""
    folder = bundled("warriors") / ("94nop" if rules_name in ("94", "94b", "94m") else rules_name)
    if not folder.is_dir():
        raise CwideError(
            f"no sparring set for the {rules_name} rules comes with cwide; choose a folder"
        )
    return folder
