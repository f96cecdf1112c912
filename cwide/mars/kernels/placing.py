"""pMARS's series of placements."""

from cwide.mars.kernels.compiling import Array, inlined, kernel

SEED, ROUND, UNPLAYED = range(3)
"""The entries of a state."""


@inlined
def _advance(state: Array) -> int:
    state[SEED] = state[SEED] * 16807 % 0x7FFFFFFF
    return int(state[SEED])


@inlined
def _scatter(state: Array, row: Array, warriors: int, distance: int, slots: int) -> bool:
    """Try random places, and give up after too many clashes."""
    warrior, retries, returns = 1, 20, 4
    while warrior < warriors:
        row[warrior] = distance + _advance(state) % slots
        other = 1
        while other < warrior and abs(row[warrior] - row[other]) >= distance:
            other += 1
        if other == warrior:
            warrior += 1
        elif returns == 0:
            return False
        elif retries:
            retries -= 1
        else:
            warrior, retries, returns = other, 20, returns - 1
    return True


@inlined
def _spread(state: Array, row: Array, warriors: int, distance: int, room: int) -> None:
    """Share out the spare room, and then shuffle."""
    for warrior in range(1, warriors):
        drawn, place = _advance(state) % room, warrior
        while place > 1 and row[place - 1] > drawn:
            row[place] = row[place - 1]
            place -= 1
        row[place] = drawn
    for warrior in range(1, warriors):
        row[warrior] += distance * warrior
    for warrior in range(1, warriors):
        other = warrior + _advance(state) % (warriors - warrior)
        row[warrior], row[other] = row[other], row[warrior]


@inlined
def _place(state: Array, unplayed: Array, distance: int, slots: int, row: Array) -> None:
    warriors = len(row) - 1
    row[0], row[warriors] = 0, state[ROUND] % warriors
    state[ROUND] += 1
    if len(unplayed):
        if state[UNPLAYED] == 0:
            for index in range(len(unplayed)):
                unplayed[index] = index
            state[UNPLAYED] = len(unplayed)
        index = state[SEED] % state[UNPLAYED]
        row[1], row[2] = distance + unplayed[index] // 2, unplayed[index] % 2
        state[UNPLAYED] -= 1
        unplayed[index] = unplayed[state[UNPLAYED]]
        _advance(state)
    elif warriors == 2:
        row[1] = distance + state[SEED] % slots
        _advance(state)
    elif not _scatter(state, row, warriors, distance, slots):
        _spread(state, row, warriors, distance, slots - distance * (warriors - 2))


@kernel
def run(states: Array, unplayed: Array, distance: int, slots: int, skip: int, rows: Array) -> None:
    """For each series, skip some rounds and fill its `rows` with the next.

    `unplayed` is empty unless all positions are played.
    """
    for series in range(len(states)):
        for number in range(-skip, rows.shape[1]):
            _place(states[series], unplayed, distance, slots, rows[series, max(number, 0)])
