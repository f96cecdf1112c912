"""A page that is made to be shown to others never holds a hill's password."""

import pytest

from tests.arena.warriors import stone, write


@pytest.mark.parametrize("command", ["replay", "anatomy", "autopsy", "bench", "dump"])
def test_a_page_has_no_password(cwide, command, hill, tmp_path):
    mine = write(tmp_path, {"mine.red": stone(76) + ";password sesame\n"}) / "mine.red"
    options = ["--against", hill, "--rounds", 2] if command in ("autopsy", "bench") else []
    assert cwide(command, mine, *options, "-o", page := tmp_path / "page.html").status == 0
    assert "sesame" not in page.read_text("utf-8")
