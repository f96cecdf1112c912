"""The library's sets of warriors, read in the background, and the strategies found in them."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from cwide.anatomy.model import Kind
from cwide.errors import CwideError
from cwide.files import bundled
from cwide.mars.descriptions import is_historic
from cwide.progress import ProgressMeter
from cwide.redcode.assembler.assemble import assemble
from cwide.ui.background import BackgroundWorker
from cwide.ui.declared_settings import LIBRARY_FOLDERS
from cwide.ui.panels.library.index import LibraryEntry, scan
from cwide.ui.settings import Settings

BUNDLED = bundled("warriors")
_BATCH = 40

_Findings = dict[LibraryEntry, tuple[Kind, ...]]


class Catalogue(QObject):
    changed = Signal()
    examined = Signal()
    """The strategies of some more warriors are known."""
    failed = Signal(str)

    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self._reader = BackgroundWorker(self, "library")
        self._examiner = BackgroundWorker(self, "strategies")
        self.sets: dict[Path, list[LibraryEntry]] = {}
        """The sets by their folder or archive, beginning with the bundled warriors."""
        self.faults: dict[Path, str] = {}
        """Why a set could not be read."""
        self._strategies: _Findings = {}
        self._wanted: dict[LibraryEntry, None] = {}
        self._examining = QTimer(self, singleShot=True)
        self._examining.timeout.connect(self._examine_some)
        self.read_again()

    @property
    def entries(self) -> list[LibraryEntry]:
        """The warriors of all sets. A file that is in two sets appears once."""
        every = {entry.source.file: entry for found in self.sets.values() for entry in found}
        return list(every.values())

    @property
    def reading(self) -> bool:
        return self._reader.busy

    @property
    def examining(self) -> bool:
        return bool(self._wanted)

    def add(self, place: Path) -> None:
        """Keep a folder or an archive for good, unless it is unreadable or has no warriors."""

        def keep(entries: list[LibraryEntry]) -> None:
            if entries:
                self._take(place, entries)
                self._store()
            else:
                refuse(CwideError(f"there are no warriors in {place}"))

        def refuse(error: CwideError) -> None:
            self.changed.emit()
            self.failed.emit(str(error))

        self._reader.submit(partial(scan, place), keep, refuse, key=place)
        self.changed.emit()

    def forget(self, place: Path) -> None:
        self._reader.drop(place)
        del self.sets[place]
        self._store()
        self.changed.emit()

    def read_again(self) -> None:
        self._examiner.drop()
        self._strategies, self._wanted = {}, {}
        self.sets = {place: [] for place in (BUNDLED, *map(Path, self._settings[LIBRARY_FOLDERS]))}
        for place in self.sets:
            take, fail = partial(self._take, place), partial(self._note_fault, place)
            self._reader.submit(partial(scan, place), take, fail, key=place)
        self.changed.emit()

    def strategies(self, entry: LibraryEntry) -> tuple[Kind, ...]:
        """Return what the warrior is known to do. Asking has it examined, if it is yet to be."""
        if entry not in self._strategies:
            self._wanted[entry] = None
            self._examining.start()
        return self._strategies.get(entry, ())

    def shut_down(self) -> None:
        self._examining.stop()
        self._reader.shut_down()
        self._examiner.shut_down()

    def _store(self) -> None:
        self._settings[LIBRARY_FOLDERS] = [str(place) for place in self.sets if place != BUNDLED]

    def _take(self, place: Path, entries: list[LibraryEntry]) -> None:
        self.sets[place] = entries
        self.faults.pop(place, None)
        self.changed.emit()

    def _note_fault(self, place: Path, error: CwideError) -> None:
        """Note why a set is unreadable. It stays, since its disk may only be unplugged."""
        self.faults[place] = str(error)
        self.changed.emit()

    def _examine_some(self) -> None:
        if self._wanted and not self._examiner.busy:
            batch = list(islice(self._wanted, _BATCH))
            self._examiner.submit(partial(_examine, batch), self._take_strategies)

    def _take_strategies(self, findings: _Findings) -> None:
        self._strategies |= findings
        for entry in findings:
            del self._wanted[entry]
        self._examine_some()
        self.examined.emit()


def _examine(entries: Sequence[LibraryEntry], meter: ProgressMeter) -> _Findings:
    """Examine warriors, each under its own rules. One that does not assemble has no strategy."""
    from cwide.anatomy.examine import strategies_of

    findings: _Findings = dict.fromkeys(entries, ())
    for entry in entries:
        meter.check()
        if not is_historic(entry.rules):
            assembly = assemble(entry.source.whole_text, entry.rules.target(warriors=2))
            if assembly.program:
                findings[entry] = strategies_of(assembly.program, entry.rules)
    return findings
