from dataclasses import replace
from unittest.mock import Mock

import pytest

from cwide.arena import disk_cache, strategies
from cwide.arena.limits import arena_settings
from cwide.progress import ProgressMeter
from cwide.redcode.source import Source
from tests.arena.warriors import HILL, TINY, roster_of, stone, write

SETTINGS = arena_settings(TINY, None)


@pytest.fixture
def assemble(tmp_path, monkeypatch):
    monkeypatch.setattr(disk_cache, "cache_folder", lambda: tmp_path)
    spy = Mock(wraps=Source.assemble)
    monkeypatch.setattr(Source, "assemble", lambda *arguments: spy(*arguments))
    return spy


def test_only_a_new_text_target_or_assembler_is_assembled_again(hill, assemble, monkeypatch):
    assert roster_of(hill, SETTINGS) == roster_of(hill, SETTINGS)
    assert assemble.call_count == len(HILL)
    roster_of(write(hill, {"clear.red": stone(8)}), SETTINGS)
    assert assemble.call_count == len(HILL) + 1
    roster_of(hill, replace(SETTINGS, rounds=7))
    monkeypatch.setattr(disk_cache, "version_of", lambda _: b"another")
    roster_of(hill, SETTINGS)
    assert assemble.call_count == 3 * len(HILL) + 1


def test_a_damaged_cache_costs_only_time(hill, assemble, tmp_path):
    first = roster_of(hill, SETTINGS)
    (tmp_path / "programs.sqlite").write_bytes(b"no database" * 100)
    assert roster_of(hill, SETTINGS) == first


def test_only_new_code_or_new_rules_are_tagged_again(hill, assemble, monkeypatch):
    def tagged(rules=TINY):
        return strategies.tagged(roster_of(hill, SETTINGS), rules, ProgressMeter())

    monkeypatch.setattr(strategies, "strategies_of", spy := Mock(wraps=strategies.strategies_of))
    assert tagged() == tagged()
    write(hill, {"stone/narrow.red": stone(4, name="Renamed"), "clear.red": stone(8)})
    assert tagged().entrants[0].strategies == ("stone",)
    assert spy.call_count == len(HILL) + 1
    tagged(replace(TINY, processes=2))
    assert spy.call_count == 2 * len(HILL) + 1
