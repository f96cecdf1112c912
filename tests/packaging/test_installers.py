"""What can be told without building. `build.py --check` tries the real installers."""

import plistlib
import re
import shutil
import subprocess
import sys
from unittest.mock import Mock

import dev
import pytest
from bundling import contents, freezing, linux, macos, notices, trial, windows
from bundling.freezing import REQUIREMENTS
from bundling.job import VERSION, BuildError, Job

from cwide.debug.saved.schema import SUFFIX
from cwide.ui.system_libraries import QT, X11


@pytest.mark.skipif(not shutil.which("dpkg-deb"), reason="dpkg-deb is not installed")
def test_the_deb_has_the_commands_the_desktop_files_and_qts_dependencies(tmp_path):
    job, bundle = Job(tmp_path, tmp_path, True, False, False), tmp_path / "bundle"
    for file in (bundle / "cwide", bundle / notices.FILE, job.icons / "cwide.png"):
        file.parent.mkdir(exist_ok=True)
        file.write_text("content")
    deb = linux.make_deb(job, bundle)
    listing = subprocess.check_output(["dpkg-deb", "--contents", deb], text=True)
    assert "./usr/bin/cwide -> /opt/cwide/cwide\n" in listing
    for name in ("applications/cwide.desktop", "packages/cwide.xml", "apps/cwide.svg", "copyright"):
        assert name in listing
    fields = subprocess.check_output(["dpkg-deb", "--field", deb, "Version", "Depends"], text=True)
    assert f"Version: {VERSION}\n" in fields
    depends = fields.replace(",", " ").split()
    for library, package in (QT | X11).items():
        assert (package in depends) != bool(contents.pruned([(library, "", "BINARY")], "linux"))


def test_the_uninstaller_names_each_file_before_its_folder(tmp_path):
    (tmp_path / "a").mkdir()
    (tmp_path / "a" / "$b.red").touch()
    assert (
        windows.removal_script(tmp_path) == 'Delete "$INSTDIR\\a\\$$b.red"\nRMDir "$INSTDIR\\a"\n'
    )


def test_the_finder_is_told_of_both_kinds_of_document():
    plist = plistlib.loads(plistlib.dumps(macos.info_plist()))
    suffixes = {
        kind["UTTypeIdentifier"]: kind["UTTypeTagSpecification"]["public.filename-extension"]
        for kind in plist["UTExportedTypeDeclarations"]
    }
    opened = [suffixes[it["LSItemContentTypes"][0]] for it in plist["CFBundleDocumentTypes"]]
    assert opened == [["red"], [SUFFIX[1:]]]


def test_an_environment_is_made_again_only_if_its_recipe_changed_or_it_was_cut_short(tmp_path):
    made = []
    with pytest.raises(ZeroDivisionError):
        freezing.keep_up(tmp_path / "it", "one", lambda: 1 / 0)
    for recipe in ("one", "one", "two"):
        freezing.keep_up(tmp_path / "it", recipe, lambda recipe=recipe: made.append(recipe))
    assert made == ["one", "two"]


def test_a_bundle_that_fails_is_reported_with_its_own_words(tmp_path):
    broken = [sys.executable, "-c", "raise SystemExit('no Qt here')"]
    with pytest.raises(BuildError, match="no Qt here"):
        trial.try_out(trial.Installed(broken, broken, broken), tmp_path / "check")


def test_the_release_workflow_tests_the_libraries_that_it_ships(tmp_path, monkeypatch):
    workflow = (dev.ROOT / ".github/workflows/release.yml").read_text("utf-8")
    (arguments,) = set(re.findall(r"packaging/dev\.py (.*)", workflow))
    commands = []
    monkeypatch.setattr(dev.sys, "argv", ["dev.py", *arguments.split()])
    monkeypatch.setattr(dev, "ENVIRONMENT", tmp_path)
    monkeypatch.setattr(dev, "apt", Mock())
    monkeypatch.setattr(dev, "venv", Mock())
    monkeypatch.setattr(dev.subprocess, "call", lambda command, cwd: commands.append(command))
    dev.main()
    pip, tests = commands
    assert dev.ROOT / pip[pip.index("--constraint") + 1] == REQUIREMENTS
    assert tests[0].name == "pytest"
