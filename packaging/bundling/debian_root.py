"""A minimal Debian in a folder. Its mounts are private to each command, and end with it."""

import os
import shlex
from collections.abc import Sequence
from pathlib import Path

from bundling.freezing import keep_up
from bundling.job import BuildError, Word, require, run


def require_root_tools() -> None:
    if os.geteuid():
        raise BuildError("a Debian root can be made and entered only by root")
    require(debootstrap="debootstrap", unshare="util-linux")


def bootstrap(root: Path, suite: str, packages: Sequence[str] = ()) -> None:
    command = ["unshare", "--mount", "debootstrap", "--variant=minbase"]
    command += [f"--include={','.join(packages)}"] * bool(packages)
    keep_up(root, f"{suite} {packages}", lambda: run(*command, suite, root))


def inside(root: Path, shared: Sequence[Path], user: str = "root") -> list[Word]:
    """The words that go before a command. The shared folders keep their paths."""
    steps = []
    for folder in (Path("/proc"), Path("/dev"), *shared):
        point = root / folder.relative_to("/")
        point.mkdir(parents=True, exist_ok=True)
        steps.append(shlex.join(["mount", "--bind", str(folder), str(point)]))
    script = " && ".join([*steps, 'exec "$@"'])
    chroot = ("chroot", f"--userspec={user}", root, "env", "-u", "TMPDIR", "LC_ALL=C.UTF-8")
    return ["unshare", "--mount", "sh", "-c", script, "sh", *chroot]
