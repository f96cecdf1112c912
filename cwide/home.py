"""Where settings and stored results are kept."""

import os
from pathlib import Path

import platformdirs


def home_folder() -> Path:
    return Path(os.environ.get("CWIDE_HOME") or platformdirs.user_config_dir("cwide", False))
