"""Programs that PyPI lacks, from conda-forge. py-rattler fetches them, so no conda is needed."""

import asyncio
import sys
from pathlib import Path

from bundling.freezing import environment
from bundling.job import PACKAGING, Job, run

_RATTLER = PACKAGING / "windows" / "requirements.txt"


def helper(job: Job) -> Path:
    """Return a Python for this system, with pip and py-rattler."""
    return environment(job.work / "helper", _RATTLER)


def install(job: Job, folder: Path, package: str, *platform: str) -> None:
    """Install a package. `platform` is conda's name for a system other than this one."""
    arguments = (job.work / "downloads", folder, package, *platform)
    run(helper(job), "-m", __name__, *arguments, cwd=PACKAGING)


async def _install(cache: str, folder: str, package: str, other: str = "") -> None:
    import rattler  # Only the helper's environment has this package.

    platform = rattler.Subdir(other) if other else rattler.Subdir.current()
    records = await rattler.solve(
        ["conda-forge"],
        [package],
        rattler.Gateway(cache),
        platforms=[platform, "noarch"],
        virtual_packages=[] if other else rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, folder, cache, platform=platform, show_progress=False)


if __name__ == "__main__":
    asyncio.run(_install(*sys.argv[1:]))
