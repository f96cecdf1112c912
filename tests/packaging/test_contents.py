import tomllib

import pytest
from bundling import contents, freezing, notices
from bundling.job import ROOT, BuildError
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from cwide.cli.main import SUBCOMMANDS


def kept(platform, *entries):
    return [place for place, _, _ in contents.pruned(entries, platform)]


def wheel(place):
    return place, f"/env/site-packages/{place}", "BINARY"


@pytest.mark.parametrize(
    "system, machine",
    [("linux", "x86_64"), ("win32", "AMD64"), ("darwin", "arm64"), ("darwin", "x86_64")],
)
def test_each_dependency_has_one_pin_that_satisfies_it(system, machine):
    lines = freezing.REQUIREMENTS.read_text().splitlines()
    pins = [Requirement(line) for line in lines if line and not line.startswith("#")]
    where = {"sys_platform": system, "platform_machine": machine}
    pins = [pin for pin in pins if not pin.marker or pin.marker.evaluate(where)]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    for needed in map(Requirement, project["dependencies"]):
        name = canonicalize_name(needed.name)
        found = [pin for pin in pins if canonicalize_name(pin.name) == name]
        assert len(found) == 1, f"packaging/requirements.txt should pin {name} once"
        assert str(found[0].specifier).removeprefix("==") in needed.specifier


def test_subcommands_are_collected_though_nothing_imports_them():
    wanted = {f"cwide.cli.commands.{name.replace('-', '_')}" for name in SUBCOMMANDS}
    assert wanted | {"cwide", "cwide.ui"} <= set(contents.own_modules())


@pytest.mark.parametrize(
    "platform, used, unused",
    [
        ("linux", "PySide6/Qt/lib/libQt6Gui.so.6", "PySide6/Qt/lib/libQt6Quick.so.6"),
        (
            "linux",
            "PySide6/Qt/plugins/platforms/libqxcb.so",
            "PySide6/Qt/plugins/platforms/libqvnc.so",
        ),
        ("win32", r"PySide6\Qt6Gui.dll", r"PySide6\Qt6Network.dll"),
        ("win32", r"PySide6\plugins\platforms\qwindows.dll", r"PySide6\opengl32sw.dll"),
        (
            "darwin",
            "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus",
            "PySide6/Qt/lib/QtPdf.framework/Versions/A/QtPdf",
        ),
        (
            "darwin",
            "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
            "PySide6/Qt/plugins/imageformats/libqpdf.dylib",
        ),
    ],
)
def test_unused_parts_of_qt_are_pruned(platform, used, unused):
    assert kept(platform, wheel(used), wheel(unused)) == [used]


def test_links_go_with_what_they_lead_to():
    gui, pdf = (f"PySide6/Qt/lib/{it}.framework/Versions/A/{it}" for it in ("QtGui", "QtPdf"))
    inner = "PySide6/Qt/lib/QtGui.framework/QtGui"
    links = [("QtGui", gui), ("QtPdf", pdf), (inner, "Versions/Current/QtGui")]
    entries = [wheel(gui), wheel(pdf), *((*link, "SYMLINK") for link in links)]
    assert kept("darwin", *entries) == [gui, "QtGui", inner]


def test_the_desktops_own_libraries_are_left_to_it():
    names = ("libfontconfig.so.1", "libstdc++.so.6", "libxcb-cursor.so.0", "libpython3.12.so.1.0")
    assert kept("linux", *((it, f"/usr/lib/{it}", "BINARY") for it in names)) == list(names[2:])


def test_notices_cover_qt_python_and_the_libraries_in_the_bundle():
    text = notices.compose(["cwide", "PySide6", "click", "json"])
    for wanted in ("GNU LESSER GENERAL PUBLIC LICENSE", "Python Software Foundation", "Pallets"):
        assert wanted in text
    assert "\nnumba " not in text


def test_a_library_without_a_licence_stops_the_build(tmp_path, monkeypatch):
    record = tmp_path / "bare-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: bare\nVersion: 1\n")
    (record / "top_level.txt").write_text("bare\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(BuildError, match="bare"):
        notices.compose(["bare"])
