"""The arithmetic of bombing steps and imp rings.

Bombs fall at 0, s, 2s and so on until 0 recurs. The gaps between them shrink as the remainders of
Euclid's algorithm do, so no pattern has to be laid out in order to be rated.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from functools import lru_cache
from math import gcd

from cwide.errors import CwideError
from cwide.redcode.program import Instruction, Mode, Modifier, Opcode


def modulus(step: int, size: int) -> int:
    return gcd(step, size)


def inverse(number: int, size: int) -> int | None:
    """Return what `number` is multiplied by to give 1 in this core, if anything is."""
    return pow(number, -1, size) if modulus(number, size) == 1 else None


def optima_score(step: int, size: int) -> int:
    """Sum the distance from each bomb after the first to the nearest earlier one."""
    before, distance = size, min(step % size, -step % size)
    earlier, bombs, score = 0, 1, 0
    while distance:
        earlier, bombs = bombs, before // distance * bombs + earlier
        score += distance * (bombs - earlier)
        before, distance = distance, before % distance
    return score


def find_number(step: int, size: int, length: int) -> int | None:
    """Return how many bombs it takes to leave no `length` cells in a row unhit, or None."""
    if modulus(step, size) > length:
        return None
    if size <= length:
        return 1
    # Each size of gap is paired with its count. The next bombs split all the wider gaps.
    (narrow, narrows), (wide, wides) = sorted([(step % size, 1), (-step % size, 1)])
    while wide > length:
        splits = -((max(narrow, length) - wide) // narrow)
        (narrow, narrows), (wide, wides) = sorted(
            [(narrow, narrows + splits * wides), (wide - splits * narrow, wides)]
        )
    return narrows + wides


@lru_cache(256)
def best_steps(size: int, mod: int | None = None, find: int | None = None) -> tuple[int, ...]:
    """Return step sizes up to half the core, by falling score or else by rising find number."""
    if mod is not None and not (0 < mod < size and size % mod == 0):
        raise CwideError(f"a modulus must divide the core's {size:,} cells, and {mod} does not")
    steps = [s for s in range(mod or 1, size // 2 + 1, mod or 1) if mod in (None, gcd(s, size))]
    steps.sort(key=lambda step: -optima_score(step, size))
    if find:
        steps.sort(key=lambda step: find_number(step, size, find) or size + 1)
    return tuple(steps)


def rank(step: int, size: int) -> tuple[int, int]:
    """Return a step size's place by score among those of its modulus, and how many those are."""
    if step % size == 0:
        return 1, 1
    rivals = best_steps(size, modulus(step, size))
    better = bisect_left(rivals, -optima_score(step, size), key=lambda s: -optima_score(s, size))
    return better + 1, len(rivals)


def imp_steps(size: int) -> Iterator[tuple[int, int]]:
    """Yield each number of points from 2 up that an imp ring can have, with its step size."""
    return ((points, pow(points, -1, size)) for points in range(2, size) if gcd(points, size) == 1)


def added_numbers(code: Mapping[int, Instruction], size: int) -> Iterator[tuple[int, int]]:
    """Yield what a warrior's ADDs and SUBs add, each with the offset of the cell that holds it."""
    for offset, cell in code.items():
        place = (offset + cell.a if cell.a_mode is Mode.DIRECT else offset) % size
        plain = cell.a_mode in (Mode.IMMEDIATE, Mode.DIRECT)
        if cell.opcode in (Opcode.ADD, Opcode.SUB) and plain and (source := code.get(place)):
            historic = Modifier.A if cell.a_mode is Mode.IMMEDIATE else Modifier.B
            modifier = historic if cell.modifier is None else cell.modifier
            if modifier not in (Modifier.B, Modifier.BA):
                yield place, source.a % size
            if modifier not in (Modifier.A, Modifier.AB):
                yield place, source.b % size
