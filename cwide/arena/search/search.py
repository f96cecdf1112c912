"""Run a search for some time or some candidates, and keep it so that it survives any stop."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any, Generic

from cwide.arena.fingerprint import short_code
from cwide.arena.formats.searches import Checkpoint
from cwide.arena.request import files_of
from cwide.arena.roster import Roster
from cwide.arena.search.best_file import BestFile, provisional
from cwide.arena.search.race import race
from cwide.arena.search.request import SearchRequest
from cwide.arena.search.source import CandidateSource, Leader, State
from cwide.arena.search.state_files import best_file, is_damaged_state, usual_state_file
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.mars.scheduling.scheduler import Scheduler
from cwide.progress import ProgressMeter
from cwide.stored import DamagedFileError
from cwide.writing import OverwriteError, check_outputs, refuse_stored_work, same_file, stored_bytes

_SECONDS_BETWEEN_SAVES, _SECONDS_BETWEEN_REPORTS = 3.0, 0.5
_MOST_REMEMBERED = 100
_USUAL_SECONDS = 60


def gather_opponents(
    request: SearchRequest[Any], settings: MatchSettings, meter: ProgressMeter
) -> tuple[Roster, list[Path]]:
    """Return the opponents, and the search's own files that were set aside from among them."""
    collection = request.opponents.read(settings.rules, meter)
    own = request.output, request.state and best_file(request.state)
    sources, set_aside = collection.sources, []
    for path in own:
        if path and path.exists():
            others = tuple(source for source in sources if not same_file(path, Path(source.file)))
            if len(others) < len(sources):
                sources = others
                set_aside.append(path)
    check_outputs(request.writes, files_of(*sources))
    if set_aside and not sources:
        raise OverwriteError(f"{set_aside[0]} is an opponent, and would be lost: name another file")
    roster = request.opponents.opponents(settings, meter, replace(collection, sources=sources))
    return roster, set_aside


class Search(Generic[State]):
    """One run of a search. Making it checks all its files, before anything is played or written."""

    def __init__(
        self,
        request: SearchRequest[Any],
        source: CandidateSource[State, Any],
        scheduler: Scheduler,
        set_aside: Sequence[Path] = (),
    ) -> None:
        self._request, self._source, self._meter = request, source, scheduler.meter
        self._scheduler = scheduler.without_progress()
        # The last leader is judged and written even if the search has been cancelled.
        self._judging = scheduler.without_progress(stoppable=False)
        self.state_file = request.state or usual_state_file(source.stored.name, source.key)
        self._saved = stored_bytes(self.state_file)
        self._checkpoint = self._load()
        self._written = self._checkpoint.written if self._checkpoint else []
        self._method = self._checkpoint.method if self._checkpoint else source.method
        if request.fresh:
            self._checkpoint, self._method = None, source.method
        self._refusal = ""
        for path in set_aside:
            if BestFile(path, source.course.rules).code not in self._written:
                raise OverwriteError(f"{path} is an opponent, and would be lost: name another file")
        self.output = self._open_output(request.output) if request.output else None
        self.beside_state = self._open_beside_state()

    def run(self) -> State:
        request, source, began = self._request, self._source, monotonic()
        state = kept = self._resume() or source.begin(self._scheduler)
        most = math.inf if request.candidates is None else request.candidates
        by_time, seconds = request.candidates is None, request.seconds
        if seconds is None:
            seconds = _USUAL_SECONDS if by_time else math.inf
        total = round(seconds if by_time else most)
        self._meter.begin(source.activity, total, "seconds" if by_time else "candidates")
        saved, reported, done = -math.inf, -math.inf, 0
        try:
            while (tried := source.tried(state)) < most:
                if tried and monotonic() - began >= seconds:
                    break
                if self._method != source.method:
                    state = kept = source.rescore(state, self._scheduler)
                    self._method = source.method
                count = int(min(source.batch_size, most - tried))
                if not (batch := source.propose(state, count, self._scheduler.meter)):
                    break
                race(source.course, batch, self._scheduler)
                state = source.accept(state, batch, self._scheduler)
                if source.keeps_short_batches or count == source.batch_size:
                    kept = state
                if monotonic() - saved > _SECONDS_BETWEEN_SAVES:
                    self._keep(kept, source.leader(state))
                    saved = monotonic()
                if request.watch and monotonic() - reported > _SECONDS_BETWEEN_REPORTS:
                    request.watch(state)
                    reported = monotonic()
                reached = min(int(monotonic() - began) if by_time else source.tried(state), total)
                self._meter.advance(reached - done)
                done = reached
        except KeyboardInterrupt:
            if self.beside_state and source.tried(state):
                best = self.beside_state.path
                self._meter.note(
                    f"the same command goes on from here. The best so far is in {best}"
                )
            raise
        finally:
            if source.tried(state):
                if request.watch:
                    request.watch(state)
                self._keep(kept, source.leader(state))
        return state

    def conclude(
        self, state: State, winner: Leader, encode: Callable[[str], bytes] = str.encode
    ) -> None:
        """Write the warrior that the final has chosen."""
        self._write(state, winner, encode(winner.text), is_provisional=False)

    @property
    def defence(self) -> str:
        """Why the result is not in the output file. It is empty if the result is there."""
        return self._refusal or (self.output.defence if self.output else "")

    def _keep(self, state: State, leader: Leader) -> None:
        if self._source.has_final:
            leader = provisional(leader)
        self._write(state, leader, leader.text.encode(), is_provisional=self._source.has_final)

    def _write(self, state: State, leader: Leader, data: bytes, is_provisional: bool) -> None:
        """Save the state first, so that it knows every warrior that the search may have written."""
        if stored_bytes(self.state_file) not in (self._saved, b""):
            raise CwideError(f"another run has gone on with the search in {self.state_file}")
        code, source = short_code(leader.program), self._source
        held = [file.code for file in (self.output, self.beside_state) if file]
        still_own = [other for other in held if other in self._written]
        self._written = [*dict.fromkeys([code, *still_own, *self._written])][:_MOST_REMEMBERED]
        checkpoint = Checkpoint(source.key, self._method, self._written, state)
        self._saved = source.stored.write(self.state_file, checkpoint)
        if self.beside_state:
            self.beside_state.offer(leader, data)
        output = self._current_output()
        if output and not (is_provisional and output.incumbent):
            output.offer(leader, data)

    def _current_output(self) -> BestFile | None:
        """Return the output file as it is now, unless what was put there cannot be compared."""
        self._refusal = ""
        if self.output and self.output.has_changed:
            try:
                self.output = self._open_output(self.output.path)
            except OverwriteError as error:
                self._refusal = f"The result was not written, since {error}."
                return None
        return self.output

    def _load(self) -> Checkpoint[Any] | None:
        path, stored = self.state_file, self._source.stored
        if not path.exists():
            return None
        try:
            checkpoint = stored.read(path)
        except DamagedFileError as error:
            if not is_damaged_state(path, stored.name):
                raise
            if self._request.fresh:
                return None
            raise CwideError(f"{error}. Begin it anew with --fresh, or another seed") from error
        if checkpoint.key != self._source.key and not self._request.fresh:
            raise CwideError(
                f"{path} is of another search: its source, opponents, rules or seed differ"
            )
        return checkpoint

    def _resume(self) -> State | None:
        if not self._checkpoint:
            return None
        try:
            state = self._source.restore(self._checkpoint.state)
        except ValueError as error:
            raise CwideError(f"{self.state_file} is damaged: {error}") from error
        self._meter.note(f"going on with the search in {self.state_file}")
        return state

    def _open_output(self, path: Path) -> BestFile:
        refuse_stored_work(path)
        file = BestFile(path, self._source.course.rules)
        is_own = file.code in self._written and self._checkpoint is not None
        if file.code not in self._written:
            file.require_comparable()
        if not (is_own and file.is_provisional):
            # Between two leaders of one search, the opponents that are held out must not choose.
            score = self._source.course.whole_score
            file.defend(partial(score, with_held_out=not is_own, scheduler=self._judging))
        return file

    def _open_beside_state(self) -> BestFile | None:
        """Open the best file beside the state, if it is new or holds what this search wrote."""
        path, request = best_file(self.state_file), self._request
        file = BestFile(path, self._source.course.rules)
        named = (*request.reads, *request.writes, request.export)
        if any(other and same_file(path, other) for other in named):
            return None
        return file if not path.exists() or file.code in self._written else None
