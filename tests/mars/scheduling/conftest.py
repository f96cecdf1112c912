from tests.arena.conftest import hill, home, mine, scheduler  # noqa: F401
