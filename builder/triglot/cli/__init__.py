"""The `triglot` command. A command parses options, calls one function and prints."""

import atexit
import gc
import signal
import sys
import threading
from importlib import import_module
from pkgutil import iter_modules
from typing import Any

import click

from triglot.support.errors import TriglotError

_NOT_COMMANDS = {"options", "trial"}


class _Commands(click.Group):
    """Each other module of this package defines the `command` of its name."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted({module.name for module in iter_modules(__path__)} - _NOT_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except (TriglotError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="triglot")
def main() -> None:
    """Build, publish and score a benchmark of the three language roles in a prompt."""
    if threading.current_thread() is threading.main_thread():
        # Python's default is to die at once, which would leave half-written files behind.
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    gc.set_threshold(100_000)  # word tables live to the end, and collections only rescan them
    atexit.register(gc.freeze)  # nor need they be freed one by one, which takes up to a second
