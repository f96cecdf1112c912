"""The `cwide` command. A subcommand's module is imported only when it is called."""

from importlib import import_module

import click

from cwide import __version__
from cwide.cli.shared.exit_codes import report

SUBCOMMANDS = (
    *("ide", "asm", "fight", "dump", "replay", "debug", "anatomy"),
    *("bench", "autopsy", "tournament", "tune", "steps", "evolve", "build", "hill"),
    *("pmars", "examples", "self-check"),
)
"""Each subcommand is the `command` of the module of that name in `commands`."""


class _Subcommands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        module = import_module(f"cwide.cli.commands.{cmd_name.replace('-', '_')}")
        command: click.Command = module.command
        # Left to itself, click cuts a long summary short in the list of commands.
        command.short_help = (command.help or "").partition("\n\n")[0]
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or args[0] not in (*SUBCOMMANDS, "-h", "--help", "--version"):
            args = ["ide", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="cwide")
def _cwide() -> None:
    """An IDE, debugger and simulator for Core War. `cwide [FILE]...` opens the IDE."""


def main() -> int:
    # Left to read the arguments itself, click expands wildcards on Windows.
    return report(lambda: _cwide.main(prog_name="cwide", standalone_mode=False))
