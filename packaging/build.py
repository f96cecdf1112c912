"""Build cwide's installers into dist/. See docs/releasing.md."""

import argparse
import subprocess
import sys
from pathlib import Path

from bundling import linux, macos, windows
from bundling.job import ROOT, BuildError, Job, size_of

SYSTEMS = {"linux": linux.build, "windows": windows.build, "macos": macos.build}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument("--check", action="store_true", help="unpack or install, and run the check")
    parser.add_argument(
        "--clean-root",
        action="store_true",
        help="linux: also install and check the .deb in a minimal Debian (needs root)",
    )
    parser.add_argument("--fast", action="store_true", help="compress less")
    parser.add_argument("--work", type=Path, default=ROOT / "build", help="by default build/")
    options = parser.parse_args()
    if options.clean_root and options.system != "linux":
        parser.error("--clean-root is for linux")
    work = options.work.resolve() / options.system
    job = Job(work, ROOT / "dist", options.fast, options.check, options.clean_root)
    for folder in (job.work, job.dist):
        folder.mkdir(parents=True, exist_ok=True)
    try:
        files = SYSTEMS[options.system](job)
    except (BuildError, subprocess.SubprocessError) as error:
        sys.exit(f"build.py: {error}")
    print(f"Installed, it takes {size_of(job.frozen / 'cwide') / 1e6:.0f} MB.")
    for file in files:
        print(f"{file}: {file.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
