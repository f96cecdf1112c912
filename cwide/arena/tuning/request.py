"""Search for better constants, and measure the gain on placements that the search never saw."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from cwide.arena.constants.following import with_values
from cwide.arena.constants.marks import find_constants, find_marks, named
from cwide.arena.fingerprint import of_code
from cwide.arena.limits import (
    DEFAULT_CANDIDATES,
    DEFAULT_CHECK_ROUNDS,
    MOST_CANDIDATES,
    MOST_ROUNDS,
)
from cwide.arena.request import files_of
from cwide.arena.roster import Entrant, enter
from cwide.arena.scoring import summarise
from cwide.arena.search.check import check_on_unseen
from cwide.arena.search.request import SearchRequest
from cwide.arena.search.search import Search, gather_opponents
from cwide.arena.search.source import Leader
from cwide.arena.tuning.export import FORMATS
from cwide.arena.tuning.trials import TuningResult, TuningState
from cwide.arena.tuning.tuner import Tuner
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.mars.rules import Rules, require_range
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.redcode.reading import FileContents, UnencodableError, read_if_source, read_source
from cwide.redcode.source import Source
from cwide.writing import same_file, write_atomically


@dataclass(frozen=True, kw_only=True)
class TuningRequest(SearchRequest[TuningResult]):
    formats = FORMATS

    warrior: Source
    rules: Rules
    candidates: int = DEFAULT_CANDIDATES
    rounds: int = DEFAULT_CHECK_ROUNDS
    """The rounds against each opponent in the check."""
    only: tuple[str, ...] = ()
    """The names of the constants to vary. By default all are."""

    @property
    def settings(self) -> MatchSettings:
        require_range("the number of rounds", self.rounds, 1, MOST_ROUNDS)
        return MatchSettings(self.rules, self.rounds)

    @property
    def in_place(self) -> bool:
        """Whether the output is the warrior's own file, which is not written before the check."""
        return self.output is not None and same_file(self.output, Path(self.warrior.file))

    @property
    def reads(self) -> Iterable[Path | None]:
        own, *included = files_of(self.warrior)
        return *super().reads, *included, None if self.in_place else own

    def _run(self, scheduler: Scheduler) -> TuningResult:
        require_range("the number of candidates", self.candidates, 1, MOST_CANDIDATES)
        request, settings = replace(self, output=None) if self.in_place else self, self.settings
        self._check_included_marks()
        self.warrior.assemble_or_fail(settings.target())  # its errors name the files as written
        warrior = enter(self.warrior.flattened(), settings.target())
        file = read_if_source(Path(warrior.file)) or FileContents()
        roster, set_aside = gather_opponents(request, settings, scheduler.meter)
        tuner = Tuner(warrior, roster.entrants, settings, self.seed, self.only)
        search = Search(request, tuner, scheduler, set_aside)
        state = search.run()
        if not tuner.tried(state):
            cause = tuner.refusal or "the marked constants do not change the code"
            raise CwideError(f"no other values give a warrior to try: {cause}")
        trials = tuner.play_final(state, scheduler)
        best = tuner.entrant(trials[0])
        checked = [best, warrior] if trials[0].number else [warrior]
        matches = check_on_unseen(tuner.course, checked, self.rounds, scheduler)
        played = replace(settings, rounds=len(matches[0][0].survivors))
        check = summarise(played, roster, *matches)
        marks = zip(*(find_marks(one.text, self.rules) for one in (warrior, best)), strict=True)
        followers = tuple((old, new.written) for old, new in marks if old.formula)
        result = TuningResult(tuner.constants, check, tuple(trials), state.refused, followers)
        kept = best if result.improves else warrior
        search.conclude(state, Leader(kept.text, kept.program), partial(_encode, file))
        if search.output and not search.defence and search.output.text == kept.text:
            self._keep_include_lines(search.output.path, kept.text, file)
        return replace(result, delivery=self._deliver(result, warrior, search))

    def _check_included_marks(self) -> None:
        """Refuse to tune an included file in place, since other warriors may rely on its values."""
        for source in self.warrior.files if self.warrior.includes else ():
            try:
                names = {constant.name for constant in find_constants(source.text, self.rules)}
            except CwideError as error:
                raise CwideError(f"{source.file_name}, {error}") from error
            varied = names.intersection(self.only or names)
            if varied and self.in_place and source is not self.warrior:
                raise CwideError(
                    f"'{min(varied)}' is marked in {source.file_name}, which other warriors may "
                    "include: write to another file, or choose other constants with --only"
                )

    def _keep_include_lines(self, output: Path, whole_text: str, file: FileContents) -> None:
        """Put the `;include` lines back into an output that lies beside the warrior."""
        tuned, own = self.warrior.with_whole_text(whole_text), Path(self.warrior.file).resolve()
        is_beside = same_file(output.resolve().parent, own.parent)
        if is_beside and tuned.includes and tuned.includes == self.warrior.includes:
            write_atomically(output, file.encode(tuned.text))

    def _deliver(self, result: TuningResult, original: Entrant, search: Search[TuningState]) -> str:
        if not self.output:
            return ""
        if search.defence:
            return search.defence
        if not result.improves:
            return f"There is no gain beyond the noise, so {self.output} has the old values."
        if self.in_place and not self._write_in_place(result, original):
            beside = search.beside_state
            place = f" The tuned version is in {beside.path}." if beside else ""
            cause = "was changed during the search"
            if self.warrior.includes:
                cause += " or needs new values in a file that it includes"
            return f"{self.output} {cause}, and is left as it is.{place}"
        return f"The gain is beyond the noise, so {self.output} has the new values."

    def _write_in_place(self, result: TuningResult, original: Entrant) -> bool:
        """Write the new values into the warrior's file, keeping edits made meanwhile.

        If those changed the code, the check no longer holds.
        """
        path = Path(self.warrior.file)
        try:
            file = read_source(path)
            now = replace(self.warrior, text=file.text).with_includes_read()
            edited = enter(now, self.settings.target())
            values = named(result.constants, result.values or ())
            text = with_values(now.whole_text, values, self.rules, edited.program.labels)
        except CwideError:
            return False
        tuned = now.with_whole_text(text)
        if of_code(edited.program) != of_code(original.program) or tuned.includes != now.includes:
            return False
        write_atomically(path, file.encode(tuned.text))
        return True


def _encode(file: FileContents, whole_text: str) -> bytes:
    """Encode the text, whose included files may have letters that the warrior's encoding lacks."""
    try:
        return file.encode(whole_text)
    except UnencodableError:
        return file.as_utf8().encode(whole_text)
