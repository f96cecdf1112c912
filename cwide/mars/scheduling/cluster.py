"""Play batches on the workers of a Dask scheduler, which reruns those of a worker that dies."""

import logging
import pickle
import time
import warnings
from collections.abc import Mapping, Sequence
from concurrent.futures import CancelledError, Future
from typing import Any

from cwide import __version__
from cwide.errors import CwideError
from cwide.mars.machine import CancelFlag
from cwide.mars.scheduling.executors import Executor
from cwide.mars.scheduling.jobs import Piece, PieceResult, play_batch
from cwide.progress import ProgressMeter

_CONNECT_SECONDS = 10
_RECOUNT_SECONDS = 2


def play_remotely(version: str, packed: bytes) -> list[PieceResult]:
    if version != __version__:
        raise CwideError(f"a worker has cwide {__version__}, and this is {version}")
    return play_batch(pickle.loads(packed), CancelFlag())


class DaskExecutor(Executor):
    def __init__(self, address: str, meter: ProgressMeter) -> None:
        try:
            from distributed import Client
        except ImportError:
            raise CwideError("a scheduler needs Dask: pip install 'dask[distributed]'") from None
        if not address.strip():
            raise CwideError("the scheduler's address is empty")
        self._address = address
        # Dask logs tracebacks of what is reported here in a line.
        for name in ("distributed", "distributed.client", "tornado", "tornado.application"):
            logging.getLogger(name).setLevel(logging.CRITICAL + 1)
        try:
            # Dask warns of differing versions, which are checked below.
            with warnings.catch_warnings(action="ignore"):
                self._client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError, TypeError) as error:
            raise CwideError(f"cannot reach the scheduler at {address}: {error}") from error
        self._executor = self._client.get_executor(pure=False)
        self._threads, self._counted = 0, -float("inf")
        try:
            self._check_versions()
            self._await_workers(meter)
            self._check_versions()
        except BaseException:
            self.close()
            raise

    def _check_versions(self) -> None:
        """Refuse differing versions, with which Dask drops the connection at the first task."""
        try:
            found = self._client.get_versions()
        except OSError as error:
            raise self._lost() from error
        own = _versions(found["client"])
        others = [("the scheduler", found["scheduler"])]
        others += [("a worker", worker) for worker in found["workers"].values()]
        for who, report in others:
            for name, version in _versions(report).items():
                if version != own[name]:
                    raise CwideError(
                        f"{who} has {name} {version}, and this machine {own[name]}: "
                        "install the same version everywhere"
                    )

    def _await_workers(self, meter: ProgressMeter) -> None:
        meter.begin(f"Waiting for a worker at {self._address}", 1, "workers")
        while not self._count_threads():
            meter.advance(0)
            time.sleep(0.2)

    @property
    def threads(self) -> int:
        """Count the workers' threads anew, since workers may come and go during a run."""
        if time.monotonic() - self._counted > _RECOUNT_SECONDS:
            self._threads, self._counted = self._count_threads(), time.monotonic()
        return max(self._threads, 1)

    def _count_threads(self) -> int:
        self._require_scheduler()
        try:
            return sum(self._client.nthreads().values())
        except OSError as error:
            raise self._lost() from error

    def submit(self, batch: Sequence[Piece]) -> Future[list[PieceResult]]:
        self._require_scheduler()
        # Given the pieces themselves, Dask would search every instruction for futures.
        future: Future[list[PieceResult]] = self._executor.submit(
            play_remotely, __version__, pickle.dumps(batch)
        )
        return future

    def result(self, future: Future[list[PieceResult]]) -> list[PieceResult]:
        try:
            return future.result()
        except CancelledError as error:
            raise self._lost() from error
        except CwideError:
            raise
        except Exception as error:
            raise CwideError(
                f"the cluster at {self._address} failed: {error}. "
                f"Its scheduler and every worker need cwide {__version__}."
            ) from error

    def close(self) -> None:
        """The scheduler drops the tasks of a client that has left."""
        self._client.close()

    def _require_scheduler(self) -> None:
        if self._client.status != "running":
            raise self._lost()

    def _lost(self) -> CwideError:
        return CwideError(f"lost the scheduler at {self._address}")


def _versions(report: Mapping[str, Any]) -> dict[str, str]:
    packages = report["packages"]
    python = ".".join(packages["python"].split(".")[:2])
    return {"Python": python, "Dask": packages["distributed"]}
