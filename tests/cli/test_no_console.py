"""A program that Explorer starts has None for its standard streams."""

import sys

import pytest

from cwide.cli.main import main


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("--version", 0),
        ("fight imp.red imp.red --rounds 1", 0),
        ("debug imp.red", 0),
        ("pmars -b imp.red imp.red", 0),
        ("missing.red", 1),
        ("fight --nonsense", 2),
    ],
)
def test_a_command_ends_with_its_own_exit_code(command, status, tmp_path, monkeypatch):
    (tmp_path / "imp.red").write_text(";assert 1\nmov 0, 1\n")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["cwide", *command.split()])
    for stream in ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, stream, None)
    assert main() == status
