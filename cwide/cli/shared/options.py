"""The options that several subcommands share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Any, TypeVar

import click

from cwide.mars.hill_choice import choose_hill
from cwide.mars.match import Placement
from cwide.mars.rules import PRESETS, Rules, RulesError

_Result = TypeVar("_Result")

_NUMBERS = {
    "core_size": "Cells in the core.",
    "cycles": "Turns of each warrior until a round is a tie.",
    "processes": "The most processes that a warrior may have.",
    "length": "The most instructions that a warrior may have.",
    "distance": "The least distance between the warriors' first cells.",
    "pspace": "Cells of p-space.",
    "read_limit": "How wide a window of the core an instruction can read.",
    "write_limit": "How wide a window of the core an instruction can write.",
}
_SWITCHES = ("pct", "pci")
_CW30_ONLY = (*_SWITCHES, "auto_mode")


@dataclass(frozen=True)
class RulesChoice:
    """What the command line says about the rules; the first warrior may say the rest."""

    name: str | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)

    def resolve(self, first_source_text: str) -> Rules:
        if self.name:
            return self.applied_to(Rules.named(self.name))
        choice = choose_hill(first_source_text, self.applied_to)
        if choice.note:
            click.echo(f"cwide: {choice.note}", err=True)
        return choice.rules

    def applied_to(self, rules: Rules) -> Rules:
        changes = dict(self.overrides)
        for name in _CW30_ONLY:
            if name in changes and not rules.has_switches:
                raise RulesError(f"{flag(name)} is for the cw30 rules, not {rules.name}")
        if 0 < rules.distance < changes.get("length", 0):
            changes.setdefault("distance", changes["length"])
        return replace(rules, **changes)


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def rules_options(command: Callable[..., _Result]) -> Callable[..., _Result]:
    """Add `--rules` and its overrides, and pass them as `rules: RulesChoice`."""

    @wraps(command)
    def gathered(*arguments: Any, rules: str | None, **options: Any) -> _Result:
        given = {name: options.pop(name) for name in (*_NUMBERS, *_CW30_ONLY)}
        overrides = {
            name: value == "on" if name in _SWITCHES else value
            for name, value in given.items()
            if value is not None
        }
        return command(*arguments, rules=RulesChoice(rules, overrides), **options)

    switch = click.Choice(["on", "off"], case_sensitive=False)
    options = [
        click.option(
            "--rules",
            type=click.Choice(list(PRESETS), case_sensitive=False),
            metavar="NAME",
            help=f"{', '.join(PRESETS)}. The default is the first file's hill, else 94.",
        ),
        *(click.option(flag(name), type=int, metavar="N", help=h) for name, h in _NUMBERS.items()),
        *(
            click.option(flag(name), type=switch, help=f"cw30: whether {name.upper()} acts.")
            for name in _SWITCHES
        ),
        click.option(
            "--auto-mode",
            type=click.Choice(["off", "<", ">"]),
            help="cw30: what the spare addressing mode means.",
        ),
    ]
    for option in reversed(options):
        gathered = option(gathered)
    return gathered


def _addresses(text: str) -> tuple[int, ...]:
    try:
        return tuple(int(number) for number in text.split(","))
    except ValueError:
        raise ValueError(f"{text!r} is not a list of addresses such as 0,4000") from None


def placement_options(command: Callable[..., _Result]) -> Callable[..., _Result]:
    """Add the ways to place warriors, and pass them as `placement: Placement`."""

    @click.option(
        "--at", type=_addresses, metavar="A,B...", help="Load the warriors at these addresses."
    )
    @click.option("--fixed", type=int, metavar="N", help="Place the warriors as pMARS's -F N does.")
    @click.option(
        "--seed", type=int, metavar="N", help="Place the warriors at random, from this seed."
    )
    @click.option(
        "--all-positions", is_flag=True, help="Play every placement, in both starting orders."
    )
    @wraps(command)
    def gathered(
        *arguments: Any,
        at: tuple[int, ...] | None,
        fixed: int | None,
        seed: int | None,
        all_positions: bool,
        **options: Any,
    ) -> _Result:
        placement = Placement(seed, fixed, at, all_positions)
        return command(*arguments, placement=placement, **options)

    return gathered
