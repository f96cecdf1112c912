"""The per-user installer, built on Windows or, through Wine, on Debian."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path, PureWindowsPath

from bundling import conda_forge, notices, wine
from bundling.freezing import environment, freeze, keep_up
from bundling.job import PACKAGING, VERSION, BuildError, Job, Word, emptied, run, size_of
from bundling.trial import Installed, try_out

_NSIS = "nsis=3.11"
_CLASSES = r"HKCU\Software\Classes"
_KEYS = (
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\cwide",
    rf"{_CLASSES}\cwide.warrior\shell\open\command",
    rf"{_CLASSES}\cwide.battle\shell\open\command",
    rf"{_CLASSES}\.cwbattle",
)


def build(job: Job) -> list[Path]:
    if sys.platform == "win32":
        return _build(job, [], [environment(job.environment)], str)
    if sys.platform != "linux":
        raise BuildError("the Windows installer is built on Windows or Debian")
    with wine.started(job) as (runner, python):
        return _build(job, runner, python, wine.spell)


def _build(
    job: Job, runner: Sequence[Word], python: Sequence[Word], spell: Callable[[Path], str]
) -> list[Path]:
    nsis = job.work / "nsis"
    keep_up(nsis, _NSIS, lambda: conda_forge.install(job, nsis, _NSIS))
    freeze(job, python, spell)
    bundle, removal = job.frozen / "cwide", job.work / "removal.nsh"
    (bundle / "_internal" / notices.FILE).rename(bundle / notices.FILE)
    removal.write_text(removal_script(bundle), "utf-8")
    installer = job.dist / f"cwide-{VERSION}-windows-x64-setup.exe"
    definitions = {
        "VERSION": VERSION,
        "COMPRESSOR": "zlib" if job.fast else "lzma",
        "FILES": bundle / "*",
        "KIBIBYTES": size_of(bundle) // 1024,
        "ICON": job.icons / "cwide.ico",
        "REMOVAL": removal,
        "OUTPUT": installer,
    }
    flags = [f"-D{name}={value}" for name, value in definitions.items()]
    makensis = nsis / "NSIS" / "makensis.exe"  # it has this name on Linux too
    run(makensis, "-V2", "-WX", *flags, PACKAGING / "windows" / "installer.nsi")
    if job.check:
        _check(job, installer, runner, python, spell)
    return [installer]


def removal_script(bundle: Path) -> str:
    """Write a script that removes each file by name, so that a player's own files stay."""
    lines = []
    for path in sorted(bundle.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(bundle))).replace("$", "$$")
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def _check(
    job: Job,
    installer: Path,
    runner: Sequence[Word],
    python: Sequence[Word],
    spell: Callable[[Path], str],
) -> None:
    def registered() -> list[str]:
        queries = {key: [*runner, "reg", "query", key] for key in _KEYS}
        return [
            key
            for key, query in queries.items()
            if not subprocess.run(query, capture_output=True).returncode
        ]

    if runner == [] and registered():
        raise BuildError("the check would replace the cwide that is installed for this user")
    home = emptied(job.work / "installed")
    own = home / "_internal" / "cwide" / "_bundled" / "warriors" / "mine.red"
    # NSIS reads these last arguments to the end of the line, and they must not be quoted.
    install = (*runner, installer, "/S", *f"/D={spell(home)}".split(" "))
    run(*install)
    own.write_text("jmp 0\n", "utf-8")
    run(*install)  # Install a second time, as an upgrade does.
    if missing := set(_KEYS) - set(registered()):
        raise BuildError(f"the installer did not write {', '.join(missing)}")
    programs = ([*runner, home / f"{name}.exe"] for name in ("cwide", "cwide-ide", "cwide-pmars"))
    explorer = [
        *python,
        spell(PACKAGING / "windows" / "explorer.py"),
        spell(home / "cwide-ide.exe"),
    ]
    try_out(Installed(*programs, spell, explorer), job.work / "check")
    # Told where it is, the uninstaller runs to its end before it returns, but cannot delete itself.
    uninstaller = (home / "uninstall.exe").replace(job.work / "uninstall.exe")
    run(*runner, uninstaller, "/S", *f"_?={spell(home)}".split(" "))
    left = [*(path for path in home.rglob("*") if path.is_file()), *registered()]
    if left != [own]:
        raise BuildError(f"the uninstaller should leave only {own}, and left {left}")
    print("The uninstaller left only the player's own file.")
