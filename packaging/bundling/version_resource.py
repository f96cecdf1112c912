"""What Windows shows of a program in Open With, Properties and the Task Manager."""

from PyInstaller.utils.win32 import versioninfo as resource

from bundling.job import VERSION

_ENGLISH, _UNICODE = 0x0409, 0x04B0


def version_resource() -> resource.VSVersionInfo:
    numbers = (*map(int, VERSION.split(".")), 0)
    names = dict.fromkeys(("FileDescription", "ProductName"), "cwide")
    versions = dict.fromkeys(("FileVersion", "ProductVersion"), VERSION)
    strings = [resource.StringStruct(*pair) for pair in (names | versions).items()]
    return resource.VSVersionInfo(
        resource.FixedFileInfo(numbers, numbers),
        [
            resource.StringFileInfo(
                [resource.StringTable(f"{_ENGLISH:04X}{_UNICODE:04X}", strings)]
            ),
            resource.VarFileInfo([resource.VarStruct("Translation", [_ENGLISH, _UNICODE])]),
        ],
    )
