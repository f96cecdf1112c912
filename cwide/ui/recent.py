"""The files used last, and so the folder in which every file dialog begins."""

from pathlib import Path

from cwide.ui.declared_settings import RECENT
from cwide.ui.settings import Settings

_MOST = 12


def remember(settings: Settings, path: Path) -> None:
    settings[RECENT] = list(dict.fromkeys([str(path), *settings[RECENT]]))[:_MOST]


def working_folder(settings: Settings) -> Path:
    """Return where dialogs begin. The current directory will not do: it may be the installation."""
    folders = (Path(file).parent for file in settings[RECENT])
    return next((folder for folder in folders if folder.is_dir()), Path.home())
