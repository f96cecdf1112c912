"""The options that several subcommands share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import wraps
from pathlib import Path
from typing import Any

import click

from cwide.mars.hill_choice import choose_hill
from cwide.mars.match import Placement
from cwide.mars.rules import PRESETS, Rules, RulesError

Command = Callable[..., Any]
Decorator = Callable[[Command], Command]

PATH = click.Path(path_type=Path)
json_option = click.option("--json", "as_json", is_flag=True, help="Print the results as JSON.")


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


def file_option(*names: str, help: str, required: bool = False) -> Decorator:
    return click.option(*names, type=PATH, metavar="FILE", help=help, required=required)


def option_group(*options: Decorator) -> Decorator:
    """Return one decorator that adds all these options."""

    def add(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return add


def gathered(name: str, make: Callable[..., object], /, **options: Decorator) -> Decorator:
    """Add options, and give the command one argument, `name`, which is made of their values."""

    def add(command: Command) -> Command:
        @option_group(*options.values())
        @wraps(command)
        def run(**values: Any) -> Any:
            values[name] = make(**{option: values.pop(option) for option in options})
            return command(**values)

        return run

    return add


def _rules_choice(rules: str | None, **given: Any) -> RulesChoice:
    overrides = {
        name: value == "on" if name in _SWITCHES else value
        for name, value in given.items()
        if value is not None
    }
    return RulesChoice(rules, overrides)


_SWITCH = click.Choice(["on", "off"], case_sensitive=False)
rules_options = gathered(
    "rules",
    _rules_choice,
    rules=click.option(
        "--rules",
        type=click.Choice(list(PRESETS), case_sensitive=False),
        metavar="NAME",
        help=f"{', '.join(PRESETS)}. The default is the first file's hill, else 94.",
    ),
    **{
        name: click.option(flag(name), type=int, metavar="N", help=text)
        for name, text in _NUMBERS.items()
    },
    pct=click.option("--pct", type=_SWITCH, help="cw30: whether PCT acts."),
    pci=click.option("--pci", type=_SWITCH, help="cw30: whether PCI acts."),
    auto_mode=click.option(
        "--auto-mode",
        type=click.Choice(["off", "<", ">"]),
        help="cw30: what the spare addressing mode means.",
    ),
)


def _addresses(text: str) -> tuple[int, ...]:
    try:
        return tuple(int(number) for number in text.split(","))
    except ValueError:
        raise ValueError(f"{text!r} is not a list of addresses such as 0,4000") from None


placement_options = gathered(
    "placement",
    lambda at, **others: Placement(addresses=at, **others),
    at=click.option(
        "--at", type=_addresses, metavar="A,B...", help="Load the warriors at these addresses."
    ),
    fixed=click.option(
        "--fixed", type=int, metavar="N", help="Place the warriors as pMARS's -F N does."
    ),
    seed=click.option(
        "--seed", type=int, metavar="N", help="Place the warriors at random, from this seed."
    ),
    all_positions=click.option(
        "--all-positions", is_flag=True, help="Play every placement, in both starting orders."
    ),
)
