"""The bundled opponents, for a run that names none."""

from pathlib import Path

from cwide.errors import CwideError
from cwide.files import bundled

_SHARED = {"94": "94nop", "94b": "94nop", "94m": "94nop"}


def sparring_set(rules_name: str) -> Path:
    folder = bundled("warriors") / _SHARED.get(rules_name, rules_name)
    if not folder.is_dir():
        raise CwideError(
            f"no sparring set for the {rules_name} rules comes with cwide; choose a folder"
        )
    return folder
