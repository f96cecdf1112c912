"""A minimal Debian in a folder. Its mounts are private to each command, and end with it."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from bundling.job import BuildError, Word, require, run


def require_root_tools() -> None:
    if os.geteuid():
        raise BuildError("a Debian root can be made and entered only by root: use sudo")
    require(debootstrap="debootstrap", unshare="util-linux")


def bootstrap(root: Path, suite: str) -> None:
    run("unshare", "--mount", "debootstrap", "--variant=minbase", suite, root)


def install(root: Path, packages: Sequence[Word], shared: Sequence[Path] = ()) -> None:
    apt = [*inside(root, shared), "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    run(*apt, "update")
    run(*apt, "install", "--no-install-recommends", *packages)


def inside(root: Path, shared: Sequence[Path], user: str = "root") -> list[Word]:
    """Return the words that go before a command. The shared folders keep their paths."""
    steps = []
    for folder in (Path("/proc"), Path("/dev"), *shared):
        point = root / folder.relative_to("/")
        point.mkdir(parents=True, exist_ok=True)
        steps.append(shlex.join(["mount", "--bind", str(folder), str(point)]))
    script = " && ".join([*steps, 'exec "$@"'])
    chroot = ("chroot", f"--userspec={user}", root, "env", "-u", "TMPDIR", "LC_ALL=C.UTF-8")
    return ["unshare", "--mount", "sh", "-c", script, "sh", *chroot]
