"""Bring a battle that an older cwide saved up to the current format, one version at a time."""

from typing import Any

import msgspec

from cwide.debug.saved import schema

_ADDED_FIELDS: dict[int, dict[str, Any]] = {
    2: {"engine": 1},
    3: {"displays": {}},
}
"""What each version added, with the value that it has in all older files."""


def migrated(battle: msgspec.Raw, version: int) -> schema.SavedBattle:
    fields = msgspec.json.decode(battle, type=dict[str, Any])
    for added_in, added in _ADDED_FIELDS.items():
        if version < added_in:
            fields |= added
    return msgspec.convert(fields, schema.SavedBattle, str_keys=True)
