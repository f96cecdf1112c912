from dataclasses import replace
from unittest.mock import Mock

import pytest

from cwide.arena import assembly_cache
from cwide.arena.limits import arena_settings
from cwide.redcode.source import Source
from tests.arena.warriors import HILL, TINY, roster_of, stone, write

SETTINGS = arena_settings(TINY, None)


@pytest.fixture
def assemble(tmp_path, monkeypatch):
    monkeypatch.setattr(assembly_cache, "cache_folder", lambda: tmp_path)
    spy = Mock(wraps=Source.assemble)
    monkeypatch.setattr(Source, "assemble", lambda *arguments: spy(*arguments))
    return spy


def test_only_a_new_text_target_or_assembler_is_assembled_again(hill, assemble, monkeypatch):
    assert roster_of(hill, SETTINGS) == roster_of(hill, SETTINGS)
    assert assemble.call_count == len(HILL)
    roster_of(write(hill, {"clear.red": stone(8)}), SETTINGS)
    assert assemble.call_count == len(HILL) + 1
    roster_of(hill, replace(SETTINGS, rounds=7))
    monkeypatch.setattr(assembly_cache, "_assembler", lambda: b"another")
    roster_of(hill, SETTINGS)
    assert assemble.call_count == 3 * len(HILL) + 1


def test_a_damaged_cache_costs_only_time(hill, assemble, tmp_path):
    first = roster_of(hill, SETTINGS)
    (tmp_path / assembly_cache.FILE_NAME).write_bytes(b"no database" * 100)
    assert roster_of(hill, SETTINGS) == first
