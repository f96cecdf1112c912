"""The .deb and the portable archive."""

import os
import platform
import re
import shutil
import subprocess
import sys
from ctypes.util import find_library
from pathlib import Path

from bundling import apt, debian_root, notices
from bundling.freezing import environment, freeze, keep_up
from bundling.job import PACKAGING, ROOT, VERSION, BuildError, Job, emptied, require, run, size_of
from bundling.trial import Installed, try_out, virtual_screen

_FILES = PACKAGING / "linux"
_SUITE = "bookworm"
_HOME = "opt/cwide"
_PROGRAMS = ("cwide", "cwide-pmars")
_UNSTRIPPED = ("*/libpython*", "*/python*/lib-dynload/*", "*/llvmlite/binding/*.so")


def build(job: Job) -> list[Path]:
    if sys.platform != "linux":
        raise BuildError("the Linux bundle is built on Linux")
    apt.install_for_qt()
    # Debian's own Python keeps the library that PyInstaller needs in another package.
    library = f"python{sys.version_info.major}.{sys.version_info.minor}"
    if sys.base_prefix == "/usr" and not find_library(library):
        apt.install([f"lib{library}"])
    require(objdump="binutils", xz="xz-utils", **{"dpkg-deb": "dpkg"})
    if job.clean_root:
        debian_root.require_root_tools()
    os.umask(0o022)
    freeze(job, [environment(job.environment)])
    bundle = job.frozen / "cwide"
    # Only some libraries are stripped, since strip breaks those that were patched for a wheel.
    libraries = [path for pattern in _UNSTRIPPED for path in bundle.glob(pattern)]
    subprocess.run(["strip", "--strip-unneeded", *libraries], check=True)
    (bundle / "cwide-pmars").symlink_to("cwide")
    (bundle / "_internal" / notices.FILE).rename(bundle / notices.FILE)
    archive, deb = _archive(job), make_deb(job, bundle)
    if job.check:
        _check_archive(job, archive)
    if job.clean_root:
        _check_deb(job, deb)
    return [deb, archive]


def _level(job: Job) -> int:
    return 0 if job.fast else 6


def _archive(job: Job) -> Path:
    archive = job.dist / f"cwide-{VERSION}-linux-{platform.machine()}.tar.xz"
    options = ("--owner=0", "--group=0", f"--use-compress-program=xz -T0 -{_level(job)}")
    run("tar", "-cf", archive, *options, "-C", job.frozen, "cwide")
    return archive


def make_deb(job: Job, bundle: Path) -> Path:
    tree = emptied(job.work / "deb")

    def place(name: str) -> Path:
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        return tree / name

    shutil.copytree(bundle, place(_HOME), symlinks=True, copy_function=os.link)
    for program in _PROGRAMS:
        place(f"usr/bin/{program}").symlink_to(f"/{_HOME}/{program}")
    for name, source in {
        "applications/cwide.desktop": _FILES / "cwide.desktop",
        "mime/packages/cwide.xml": _FILES / "cwide.xml",
        "icons/hicolor/scalable/apps/cwide.svg": ROOT / "resources" / "icon.svg",
        "icons/hicolor/256x256/apps/cwide.png": job.icons / "cwide.png",
        "doc/cwide/copyright": bundle / notices.FILE,
    }.items():
        shutil.copyfile(source, place(f"usr/share/{name}"))
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    control = (_FILES / "control").read_text("utf-8")
    place("DEBIAN/control").write_text(
        control.format(
            version=VERSION,
            architecture=architecture,
            glibc=platform.libc_ver()[1],
            kibibytes=size_of(tree) // 1024,
        ),
        "utf-8",
    )
    deb = job.dist / f"cwide_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{_level(job)}", "--build", tree, deb)
    return deb


def _check_archive(job: Job, archive: Path) -> None:
    folder = emptied(job.work / "unpacked")
    run("tar", "-xf", archive, "-C", folder)
    cwide, pmars = ([folder / "cwide" / program] for program in _PROGRAMS)
    with virtual_screen():
        try_out(Installed(cwide, cwide, pmars), job.work / "check")


def _check_deb(job: Job, deb: Path) -> None:
    """Try the package in a root that has only its dependencies. Even the X server is outside."""
    pristine, root, results = job.work / "minimal", job.work / "installed", job.work / "check-deb"
    keep_up(pristine, _SUITE, lambda: debian_root.bootstrap(pristine, _SUITE))
    run("cp", "-a", f"{pristine}/.", emptied(root))
    debian_root.install(root, [deb], [job.dist])
    admin = debian_root.inside(root, [])
    # The GTK theme is loaded only on desktops that have GTK.
    libraries = ("find", f"/{_HOME}", "-type", "f", "-name", "*.so*", "!", "-name", "libqgtk3.so")
    ldd = [*admin, f"LD_LIBRARY_PATH=/{_HOME}/_internal", *libraries, "-exec", "ldd", "{}", "+"]
    if missing := set(re.findall(r"(\S+) => not found", subprocess.check_output(ldd, text=True))):
        raise BuildError(f"the package's dependencies lack {', '.join(sorted(missing))}")
    run(*admin, "useradd", "--create-home", "player")
    player = [*debian_root.inside(root, [results], "player"), "HOME=/home/player"]
    cwide, pmars = ([*player, "PATH=/usr/bin", program] for program in _PROGRAMS)
    with virtual_screen():
        try_out(Installed(cwide, cwide, pmars), results)
    run(*admin, "dpkg", "--purge", "cwide")
    if (root / _HOME).exists():
        raise BuildError(f"removing the package left files in /{_HOME}")
