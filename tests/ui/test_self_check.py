"""The check that every bundle runs. It starts an application, so it gets a process of its own."""

import json
import os
import subprocess
import sys

from PIL import Image

from tests.support import ROOT


def self_check(folder, sabotage=""):
    program = f"{sabotage}\nfrom cwide.cli.main import main\nraise SystemExit(main())"
    return subprocess.run(
        [sys.executable, "-c", program, "self-check", folder],
        env=os.environ | {"CWIDE_HOME": str(folder.parent / "settings")},
        cwd=ROOT,
        capture_output=True,
        text=True,
    )


def test_it_stops_at_a_breakpoint_and_leaves_dumps_and_screenshots(tmp_path):
    folder = tmp_path / "new folder"
    ran = self_check(folder)
    assert ran.returncode == 0, ran.stderr
    dumped = json.loads((folder / "core.json").read_text())
    assert f"Paused at step {dumped['step']:,}: " in ran.stdout
    assert "breakpoint 1" in ran.stdout
    assert len(dumped["cells"]) == 8000
    for name in ("window", "lessons", "reference", "tune", "core"):
        with Image.open(folder / f"{name}.png") as picture:
            assert len(picture.getcolors(1 << 24)) > 20
    assert not (tmp_path / "settings").exists()


def test_a_module_missing_from_a_bundle_fails_it(tmp_path):
    ran = self_check(tmp_path / "out", "import sys; sys.modules['pyqtgraph'] = None")
    assert ran.returncode != 0
    assert "the self-check failed" in ran.stderr
    assert "pyqtgraph" in ran.stderr


def test_a_folder_that_cannot_be_made_is_named(cwide, tmp_path):
    (tmp_path / "file").touch()
    ran = cwide("self-check", tmp_path / "file" / "out")
    assert ran.status == 1
    assert str(tmp_path / "file" / "out") in ran.stderr
