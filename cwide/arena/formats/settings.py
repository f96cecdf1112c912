"""The rules and the placements, as the files and the keys of results hold them."""

from msgspec import Struct


class StoredRules(Struct):
    name: str
    dialect: str
    core_size: int
    cycles: int
    processes: int
    length: int
    distance: int
    pspace: int
    read_limit: int
    write_limit: int
    allows_pspace: bool
    pct: bool
    pci: bool
    auto_mode: str


class StoredPlacement(Struct):
    seed: int | None
    fixed: int | None
    addresses: list[int] | None
    all_positions: bool


class StoredSettings(Struct):
    rules: StoredRules
    rounds: int | None
    placement: StoredPlacement
