"""The `kortspill` command."""

import gc
import os
import signal
import sys
from importlib import import_module

import click

from kortspill.front_ends.streams import prepare_output, printable
from kortspill.voice.errors import VoiceError, missing_library

COMMANDS = ("play", "parse", "hear", "arena", "doctor", "models", "serve")


class Commands(click.Group):
    """Each command is a module, imported when it is needed. Without one, it is `play`."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"kortspill.cli.{cmd_name}"), cmd_name)
        gc.freeze()  # What is imported is never garbage, and looking through it slows the exit.
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        gc.set_threshold(50_000)  # Or a tenth of start-up is spent looking for garbage in imports.
        from kortspill.registry import ALL_GAMES

        is_ours = args[:1] in (["--help"], ["-h"], ["--version"])
        if not is_ours and (not args or args[0].startswith("-") or args[0].lower() in ALL_GAMES):
            args = ["play", *args]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            # Whoever was reading has gone; keep Python from complaining as it flushes.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return None
        except ImportError as error:
            raise click.ClickException(printable(str(missing_library(error)))) from error
        except (VoiceError, OSError) as error:
            raise click.ClickException(printable(str(error))) from error


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="kortspill")
def main() -> None:
    """A Norwegian card table that you talk to, offline: Hopp i havet, Agurk, Vri åtter, Svarteper.

    Run it without a command to play.
    """
    prepare_output()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, signal.default_int_handler)  # The terminal was closed.
