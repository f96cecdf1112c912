"""Installed outside the checkout, cwide runs and finds the folders that it bundles."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import ROOT

PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
FOLDERS = ("docs", "resources", "warriors")
PROJECT = ("cwide", *FOLDERS, "pyproject.toml", "README.md", "LICENSE", ".gitignore")
LOOK_AROUND = f"""
import cwide.ui.app
from cwide.files import bundled
print(cwide.__file__, *map(bundled, {FOLDERS}), sep="\\n")
"""


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture
def project(tmp_path):
    """A copy, so that what is tested is the files as they are, committed or not."""
    copy = tmp_path / "project"
    copy.mkdir()
    for name in PROJECT:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, copy / name)
    return copy


def wheel(project):
    run(sys.executable, "-m", "build", "--outdir", project / "dist", project)  # by way of the sdist
    return next((project / "dist").glob("*.whl"))


def git_url(project):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    git = ("git", "-C", project, "-c", "user.name=cwide", "-c", "user.email=cwide@example.org")
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        run(*git, *arguments)
    return f"git+{project.as_uri()}"


def files_below(folder):
    return {path.relative_to(folder) for path in Path(folder).rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("source", "command", "says"), [(wheel, "fight", "of dewdney"), (git_url, "asm", "MOV 0 1")]
)
def test_an_installed_copy_runs_and_has_all_its_files(source, command, says, project, tmp_path):
    target = tmp_path / "installed"
    run(*PIP, "install", "--no-deps", "--target", target, source(project))
    elsewhere = {"PYTHONPATH": str(target), "CWIDE_CACHE": str(tmp_path / "cache")}
    outside = {"cwd": tmp_path, "env": os.environ | elsewhere}

    package, *folders = run(sys.executable, "-c", LOOK_AROUND, **outside).splitlines()
    assert all(Path(it).resolve().is_relative_to(target) for it in (package, *folders))
    assert [files_below(it) for it in folders] == [files_below(project / it) for it in FOLDERS]
    warriors = folders[-1]
    assert (target / "cwide" / "py.typed").exists()

    cwide, pmars = (shutil.which(name, path=target / "bin") for name in ("cwide", "cwide-pmars"))
    assert "MOV.I" in run(pmars, "-A", Path(warriors, "imp.red"), **outside)
    assert says in run(cwide, command, Path(warriors, "dewdney", "imp.red"), **outside)
