"""The application in its disk image, for the processor of the Mac that builds it."""

import os
import platform
import subprocess
import sys
from pathlib import Path
from typing import Any

from bundling.freezing import REQUIREMENTS, environment, freeze
from bundling.job import PACKAGING, VERSION, BuildError, Job, emptied, run
from bundling.trial import Installed, try_out

BUNDLE_ID = "org.cwide.cwide"
IDENTITY = "MACOS_SIGNING_IDENTITY"
"""The environment variable that names a Developer ID in the keychain."""
_NOTARY_PROFILE = "MACOS_NOTARY_PROFILE"
_OLDEST = "12.0"
_DOCUMENTS = {
    "red": ("Redcode warrior", "public.source-code", "public.plain-text"),
    "cwbattle": ("Saved Core War battle", "public.data", "public.content"),
}


def info_plist() -> dict[str, Any]:
    return {
        "CFBundleVersion": VERSION,
        "LSApplicationCategoryType": "public.app-category.developer-tools",
        "LSMinimumSystemVersion": _OLDEST,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": name,
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconFile": "cwide.icns",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [f"{BUNDLE_ID}.{suffix}"],
            }
            for suffix, (name, *_) in _DOCUMENTS.items()
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": f"{BUNDLE_ID}.{suffix}",
                "UTTypeDescription": name,
                "UTTypeConformsTo": kinds,
                "UTTypeTagSpecification": {"public.filename-extension": [suffix]},
            }
            for suffix, (name, *kinds) in _DOCUMENTS.items()
        ],
    }


def build(job: Job) -> list[Path]:
    if sys.platform != "darwin":
        raise BuildError("the macOS application is built on a Mac")
    identity, profile = os.environ.get(IDENTITY), os.environ.get(_NOTARY_PROFILE)
    if profile and not identity:
        raise BuildError(f"{_NOTARY_PROFILE} needs {IDENTITY}: Apple notarises only what is signed")
    if subprocess.run(["xcode-select", "--print-path"], capture_output=True).returncode:
        run("xcode-select", "--install")
        raise BuildError("macOS is offering its command-line tools: accept, and then build again")
    machine = platform.machine()
    # Left alone, pip takes wheels that need a macOS as new as this one.
    wheels = ("--platform", f"macosx_{_OLDEST.replace('.', '_')}_{machine}")
    python = environment(job.environment, REQUIREMENTS, *wheels)
    freeze(job, [python])
    image = job.dist / f"cwide-{VERSION}-macos-{machine}.dmg"
    settings = ("-s", PACKAGING / "macos" / "disk_image.py", "-D", f"app={job.frozen}/cwide.app")
    run(python, "-m", "dmgbuild", *settings, "cwide", image)
    if identity:
        run("codesign", "--sign", identity, "--timestamp", image)
    if profile:
        run("xcrun", "notarytool", "submit", image, "--keychain-profile", profile, "--wait")
        run("xcrun", "stapler", "staple", image)
    if job.check:
        _check(job, image)
    return [image]


def _check(job: Job, image: Path) -> None:
    """Try the application from the mounted image, which is a read-only install."""
    volume = job.work / "volume"
    volume.mkdir(exist_ok=True)
    app, pmars = volume / "cwide.app", emptied(job.work / "bin") / "cwide-pmars"
    program = app / "Contents" / "MacOS" / "cwide"
    pmars.symlink_to(program)
    run("hdiutil", "attach", "-readonly", "-nobrowse", "-mountpoint", volume, image)
    try:
        run("codesign", "--verify", "--deep", "--strict", app)
        try_out(Installed([program], [program], [pmars]), job.work / "check")
    finally:
        run("hdiutil", "detach", "-force", volume)
