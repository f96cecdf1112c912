"""Join the parts of a recipe into the text of one warrior."""

import re
from collections.abc import Iterable, Mapping, Sequence

from cwide.arena.building.parts import BOOT, DECOY, NAME, QUICKSCAN, LibraryPart, labels_in
from cwide.arena.building.recipe import Recipe

_INSTRUCTION = re.compile(r"(\w*)\s+([\w.]+)\s*(.*)")
_VERB_COLUMN, _OPERAND_COLUMN, _COMMENT_COLUMN = 16, 24, 48
_LAUNCH = "launch"
_SHORTEST_DECOY = 4
_LINES_OF_A_BARE_JUMP = 3
"""A launch of a blank line, its label and a jump is left out."""

Names = Mapping[str, str]


def lay_out(recipe: Recipe, spare: int) -> list[str]:
    """Return the lines below the header. `spare` cells are free for a decoy and a gap."""
    quickscan, decoy = recipe.helper(QUICKSCAN), recipe.helper(DECOY)
    # A quickscan's gap takes what it wants of the spare cells, but leaves half to a decoy.
    widening = min(max(quickscan.room - 1, 0), spare // 2 if decoy else spare) if quickscan else 0
    decoy_cells = _SHORTEST_DECOY + spare - widening
    names = {part: _names(recipe, part, decoy_cells) for part in recipe.parts}
    lines = []
    for part in recipe.parts:
        if part.kind != BOOT:
            lines += _block(_title(part), _renamed(_constants(recipe, part), names[part]))
    start, launch = _LAUNCH, _launch(recipe, names)
    if quickscan:
        start = names[quickscan]["start"]
    elif len(launch) == _LINES_OF_A_BARE_JUMP:
        start, launch = names[recipe.fighters[0]]["start"], []
    lines += ["", _aligned(f" org {start}"), *launch]
    for part in recipe.fighters:
        # A boot may copy a few cells too many, from before the part.
        room = -_length(part) % recipe.processes if recipe.helper(BOOT) else part.room
        lines += _gap(room) + _block(_title(part), _renamed(part.body, names[part]))
    if decoy:
        lines += _gap(decoy.room) + _block(_title(decoy), _renamed(decoy.body, names[decoy]))
    if quickscan:
        lines += _gap(1 + widening)
        lines += _block(_title(quickscan), _renamed(quickscan.body, names[quickscan]))
    return [*lines, "", _aligned(" end")]


def _launch(recipe: Recipe, names: Mapping[LibraryPart, Names]) -> list[str]:
    """Return lines in which one team of processes copies every fighting part, and starts each."""
    lines = ["", _LAUNCH]
    for part in recipe.parts:
        lines += _renamed(part.setup, names[part])
    lines += map(_aligned, _splits(recipe.processes))
    boot = recipe.helper(BOOT)
    if not boot:
        return lines + _renamed([" jmp start"], names[recipe.fighters[0]])
    # The part that needs most processes starts last, since a paper would starve the others.
    order = sorted(recipe.fighters, key=lambda part: part.processes)
    uncommented = [line for line in boot.body if not line.startswith(";")]
    for part in order:
        lines += _renamed(boot.body if part is order[0] else uncommented, names[part])
    for part in order:
        starts = [" spl start+away"] * recipe.starts_of(part)
        if part is order[-1]:
            starts[-1] = " jmp start+away"
        lines += _renamed(starts, names[part])
    for part in order:
        lines += _renamed(boot.data, names[part])
    return lines


def _splits(processes: int) -> list[str]:
    """Make processes that run in step. Each binary digit of their number less one is a line."""
    if processes == 1:
        return []
    double = " spl 1"
    double_but_one = " mov.i -1, #0 ; the first process makes this an SPL"
    lines = [double if digit == "1" else double_but_one for digit in f"{processes - 1:b}"]
    lines[0] += f" ; these lines make {processes} processes"
    return lines


def _constants(recipe: Recipe, part: LibraryPart) -> list[str]:
    boot = recipe.helper(BOOT)
    return [*part.constants, *(boot.constants if boot and part.fights else ())]


def _own_lines(recipe: Recipe, part: LibraryPart) -> list[str]:
    boot = recipe.helper(BOOT)
    booting = (*boot.body, *boot.data) if boot and part.fights else ()
    return [*_constants(recipe, part), *part.setup, *part.body, *booting]


def _names(recipe: Recipe, part: LibraryPart, decoy_cells: int) -> Names:
    """Map each word of a part to what the warrior has in its place."""
    names = {name: f"{part.prefix}_{name}" for name in labels_in(_own_lines(recipe, part))}
    given = {"NEXT": _LAUNCH, "SPARE": str(decoy_cells)}
    if part.fights:
        given["DISTANCE"] = str(part.distance)
        given["PASSES"] = str(-(-_length(part) // recipe.processes))
        given["PROCESSES"] = str(recipe.processes)
        given["AWAY"] = names["away"] if recipe.helper(BOOT) else "0"
        given["start"] = names.get("start", names["first"])
    return names | given


def _length(part: LibraryPart) -> int:
    """Count the instructions that a boot copies."""
    code = [line for line in part.body if line.partition(";")[0].strip()]
    labels = [line.split()[0] if NAME.match(line) else "" for line in code]
    return labels.index("last") - labels.index("first") + 1


def _renamed(lines: Iterable[str], names: Names) -> list[str]:
    def rename(code: str) -> str:
        return NAME.sub(lambda word: names.get(word[0], word[0]), code)

    renamed = []
    for line in lines:
        code, semicolon, comment = line.partition(";")
        if comment.startswith(("tune", "assert")):
            mark, between, prose = comment.partition(";")
            comment = rename(mark) + between + prose
        renamed.append(_aligned(rename(code) + semicolon + comment))
    return renamed


def _aligned(line: str) -> str:
    code, semicolon, comment = line.partition(";")
    if not (fields := _INSTRUCTION.fullmatch(code.rstrip())):
        is_remark = code.isspace() and semicolon
        return " " * _COMMENT_COLUMN + line.strip() if is_remark else line.rstrip()
    label, verb, operands = fields.groups()
    code = f"{label:<{_VERB_COLUMN - 1}} {verb}"
    code = f"{code:<{_OPERAND_COLUMN - 1}} {operands}"
    return f"{code:<{_COMMENT_COLUMN - 1}} {semicolon}{comment}".rstrip()


def _title(part: LibraryPart) -> str:
    return f"; ---- {part.name} ".ljust(_COMMENT_COLUMN, "-")


def _block(title: str, lines: Sequence[str]) -> list[str]:
    return ["", title, *lines] if lines else []


def _gap(cells: int) -> list[str]:
    if not cells:
        return []
    lines = [" dat 0, 0"] if cells == 1 else [f" for {cells}", " dat 0, 0", " rof"]
    return ["", *map(_aligned, lines)]
