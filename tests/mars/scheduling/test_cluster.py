"""A real scheduler and two workers, each a process of its own on loopback."""

import json
import socket
import subprocess
import sys
import time
from contextlib import ExitStack
from types import SimpleNamespace

import numpy as np
import pytest

from cwide.arena.roster import match_for
from cwide.errors import CwideError
from cwide.mars.match import MatchSettings
from cwide.mars.scheduling import cluster as cluster_module
from cwide.mars.scheduling.jobs import Job
from cwide.mars.scheduling.scheduler import open_scheduler
from tests.arena.warriors import TINY, entrant, stone, write

distributed = pytest.importorskip("distributed")

LOOPBACK = ("--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The tests use it up in their order: first a worker goes, and then the scheduler."""
    folder = tmp_path_factory.mktemp("cluster")
    file = folder / "scheduler.json"
    with ExitStack() as stack:

        def start(*arguments):
            command = [sys.executable, "-m", "dask", *arguments, "--scheduler-file", file]
            process = subprocess.Popen([*command, *LOOPBACK], cwd=folder, stderr=subprocess.DEVNULL)
            stack.callback(process.wait)
            stack.callback(process.kill)
            return process

        scheduler = start("scheduler", "--port", "0")
        alone = "--no-nanny", "--nthreads", "1", "--local-directory", folder
        workers = {name: start("worker", *alone, "--name", name) for name in ("first", "second")}
        while not (file.exists() and file.read_text().endswith("}")):
            assert scheduler.poll() is None
            time.sleep(0.05)
        address = json.loads(file.read_text())["address"]
        with distributed.Client(address, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
        yield SimpleNamespace(address=address, scheduler=scheduler, workers=workers)


@pytest.fixture(scope="module")
def jobs():
    settings = MatchSettings(TINY, 2000)
    stones = [entrant(stone(4 * n), settings) for n in range(1, 32)]
    return [Job.whole(match_for((stones[0], other), settings)) for other in stones[1:]]


def test_every_command_gives_the_local_result(cwide, cluster, hill, tmp_path):
    mine = write(tmp_path, {"mine.red": stone(400, ";tune 4..796 by 4")}) / "mine.red"
    cwide("hill", "new", tmp_path / "own", "--rules", "tiny", "--sparring", "--rounds", 20)
    for arguments in (
        ("bench", mine, "--against", hill),
        ("tournament", hill, "--no-store"),
        ("tournament", hill, "--no-store", "--melee"),
        ("tune", mine, "--against", hill / "stone", "--candidates", 6, "--fresh"),
        ("autopsy", mine, "--against", hill, "--rounds", 20),
        ("hill", "challenge", tmp_path / "own", mine, "--trial"),
    ):
        remote = cwide(*arguments, "--json", "--scheduler", cluster.address)
        assert remote.status == 0, remote.stderr
        assert remote.stdout == cwide(*arguments, "--json").stdout
    evolve = (
        "evolve",
        "--against",
        hill,
        "--candidates",
        300,
        "--fresh",
        "-o",
        tmp_path / "best.red",
    )
    assert "Tried 300" in (local := cwide(*evolve).stdout)
    assert cwide(*evolve, "--scheduler", cluster.address).stdout == local


def test_a_search_for_parts_gives_the_local_result(cwide, cluster, hill, tmp_path):
    build = "build", "--against", hill, "--candidates", 4, "--rounds", 10, "--fresh", "--json"
    remote = cwide(*build, "-o", tmp_path / "remote.red", "--scheduler", cluster.address)
    assert remote.status == 0, remote.stderr
    assert remote.stdout == cwide(*build, "-o", tmp_path / "local.red").stdout


def test_a_worker_of_another_version_is_refused(cwide, cluster, mine, hill, monkeypatch):
    monkeypatch.setattr(cluster_module, "__version__", "0.0.0")
    ran = cwide("bench", mine, "--against", hill, "--scheduler", cluster.address)
    assert ran.status == 2
    assert "a worker has cwide" in ran.stderr


def test_another_version_of_dask_is_named(cwide, cluster, mine, hill, monkeypatch):
    packages = distributed.versions.get_package_info
    monkeypatch.setattr(
        distributed.versions,
        "get_package_info",
        lambda *given: packages(*given) | {"distributed": "1999.1.0"},
    )
    ran = cwide("bench", mine, "--against", hill, "--scheduler", cluster.address)
    assert ran.status == 2
    assert "the scheduler has Dask" in ran.stderr and "this machine 1999.1.0" in ran.stderr


def test_killing_a_worker_in_mid_run_changes_no_round(cluster, jobs, scheduler):
    results, victim = {}, cluster.workers["first"]
    with open_scheduler(address=cluster.address) as remote:
        for complete in remote.play(enumerate(jobs), 2000 * len(jobs)):
            results |= complete
            if results and victim.poll() is None:
                victim.kill()
                victim.wait()
                assert len(results) < len(jobs) / 2
    for index, survivors in enumerate(scheduler.play_all(jobs)):
        assert np.array_equal(results[index], survivors)


def test_losing_the_scheduler_is_an_error_and_no_hang(cluster, jobs, caplog):
    with (
        pytest.raises(CwideError, match="lost the scheduler"),
        open_scheduler(address=cluster.address) as remote,
    ):
        for _ in remote.play(enumerate(jobs), 2000 * len(jobs)):
            cluster.scheduler.kill()
    assert not [record for record in caplog.records if record.exc_info]


def test_an_address_where_no_scheduler_listens_is_named(cwide, mine, hill, monkeypatch):
    monkeypatch.setattr(cluster_module, "_CONNECT_SECONDS", 0.3)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        ran = cwide("bench", mine, "--against", hill, "--scheduler", address)
    assert ran.status == 2
    assert f"cannot reach the scheduler at {address}" in ran.stderr
