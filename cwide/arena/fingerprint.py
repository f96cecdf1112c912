"""Hashes of what decides a result. Comments, labels and file names are no part of them."""

import json
from collections.abc import Iterable
from hashlib import blake2b

from msgspec.structs import asdict

from cwide.arena.formats.settings import StoredSettings
from cwide.mars.machines import engine_version
from cwide.mars.match import MatchSettings
from cwide.redcode.program import Program
from cwide.stored import recast


def digest(parts: Iterable[bytes]) -> bytes:
    return blake2b(b"".join(parts), digest_size=16).digest()


def _of(value: object) -> bytes:
    return digest([json.dumps(value, sort_keys=True).encode()])


def of_code(program: Program) -> bytes:
    other = [of_code(program.as_first).hex()] if program.as_first else []
    return _of([program.instructions, program.start, program.pin, *other])


def short_code(program: Program) -> str:
    return of_code(program).hex()[:16]


def of_settings(settings: MatchSettings, warriors: int) -> bytes:
    stored = recast(settings, StoredSettings)
    rules = asdict(stored.rules)
    # These two choose which warriors are admitted, and change no battle.
    del rules["name"], rules["allows_pspace"]
    parts = [rules, stored.rounds, asdict(stored.placement)]
    # The keys of the first engine's results name no version.
    version = engine_version(settings.rules, warriors)
    return _of(parts if version == 1 else [*parts, version])


def seed_for(program: Program, salt: int = 0) -> int:
    """Return a seed of placements that belongs to this opponent, whoever it meets."""
    return int.from_bytes(_of([of_code(program).hex(), salt])[:4]) >> 1
