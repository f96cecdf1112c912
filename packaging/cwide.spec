# PyInstaller's description of the bundle, for every system. build.py runs it.
import os
import sys
from pathlib import Path

sys.path.append(SPECPATH)

from bundling import contents, icons, macos, notices
from bundling.job import PACKAGING, ROOT, VERSION

work = Path(workpath)
icons.draw(ROOT / "resources" / "icon.svg", work)

folders = [ROOT / "docs", ROOT / "resources", ROOT / "warriors", work.parent / "kernels"]
analysis = Analysis(
    [str(PACKAGING / "launcher.py")],
    pathex=[str(ROOT)],
    hiddenimports=[*contents.own_modules(), *contents.NEVER_IMPORTED_BY_NAME],
    excludes=contents.UNUSED_MODULES,
    datas=[(str(folder), f"cwide/_bundled/{folder.name}") for folder in folders],
    # cwide names its caches after its sources.
    module_collection_mode={"cwide": "pyz+py"},
)
files = contents.pruned(analysis.binaries + analysis.datas)
modules = {name.partition(".")[0] for name, _, _ in analysis.pure}
(work / notices.FILE).write_text(notices.compose(modules), "utf-8")
files.append((notices.FILE, str(work / notices.FILE), "DATA"))

programs, options = {"cwide": True}, {}
if sys.platform == "win32":
    from bundling.version_resource import version_resource

    programs |= {"cwide-ide": False, "cwide-pmars": True}
    options = {"icon": str(work / "cwide.ico"), "version": version_resource()}
elif sys.platform == "darwin":
    programs = {"cwide": False}
    if identity := os.environ.get(macos.IDENTITY):
        entitlements = PACKAGING / "macos" / "entitlements.plist"
        options = {"codesign_identity": identity, "entitlements_file": str(entitlements)}

# Output that is sent to a file is then UTF-8 on Windows too.
program = (PYZ(analysis.pure), analysis.scripts, [("X utf8", None, "OPTION")])
executables = [
    EXE(*program, name=name, console=console, exclude_binaries=True, **options)
    for name, console in programs.items()
]
folder = COLLECT(*executables, files, name="cwide")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="cwide.app",
        icon=str(work / "cwide.icns"),
        bundle_identifier=macos.BUNDLE_ID,
        version=VERSION,
        info_plist=macos.info_plist(),
    )
