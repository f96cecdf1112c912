from dataclasses import replace
from unittest.mock import Mock

import pytest

from cwide.arena import assembly_cache, roster
from cwide.arena.terms import Terms
from tests.arena.stable import HILL, TINY, field_of, stone, write

TERMS = Terms(TINY)


@pytest.fixture
def assemble(tmp_path, monkeypatch):
    monkeypatch.setattr(assembly_cache, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(roster, "assemble", Mock(wraps=roster.assemble))
    return roster.assemble


def test_only_a_new_text_target_or_assembler_is_assembled_again(hill, assemble, monkeypatch):
    assert field_of(hill, TERMS) == field_of(hill, TERMS)
    assert assemble.call_count == len(HILL)
    field_of(write(hill, {"clear.red": stone(8)}), TERMS)
    assert assemble.call_count == len(HILL) + 1
    field_of(hill, replace(TERMS, rounds=7))
    monkeypatch.setattr(assembly_cache, "_assembler", lambda: b"another")
    field_of(hill, TERMS)
    assert assemble.call_count == 3 * len(HILL) + 1


def test_a_damaged_shelf_costs_only_time(hill, assemble, tmp_path):
    first = field_of(hill, TERMS)
    (tmp_path / assembly_cache.FILE_NAME).write_bytes(b"no database" * 100)
    assert field_of(hill, TERMS) == first
