"""The command line. Each command is imported only when it runs, which keeps `--help` quick."""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from typing import Any

import click

from cluesmith.kinds import BUILT_IN as BUILT_IN
from cluesmith.kinds import USUAL as USUAL
from cluesmith.kinds import all_kinds as all_kinds
from cluesmith.kinds import entries, grouped, is_kind
from cluesmith.kinds import entry_of as entry_of
from cluesmith.support.errors import PuzzleError, reason_for
from cluesmith.support.files import noting_inputs

# name: a line of help. Each is `command` in the module of that name.
COMMANDS = {
    "hunt": "Make a whole hunt from a spreadsheet of clues.",
    "room": "Make an escape room from a spreadsheet of locks.",
    "worksheet": "Make a worksheet for a class from a list of words.",
    "tags": "Spell names in element tiles, to cut out.",
    "render": "Draw or print a saved puzzle, hunt, room or worksheet again.",
    "solve": "Read a clue without its answer.",
    "words": "Find words that need no key, or that make a padlock code.",
    "live": "Run a hunt on the day, with a board for the staff.",
    "serve": "Run the web workshop.",
}


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [*entries(), *COMMANDS]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS and is_kind(cmd_name):
            from cluesmith.cli.make import command_for

            return command_for(cmd_name)
        return import_module(f"{__name__}.{cmd_name}").command if cmd_name in COMMANDS else None

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for heading, summaries in (grouped() | {"Commands": COMMANDS}).items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(10), summary) for name, summary in summaries.items()])

    def main(self, *args: Any, **settings: Any) -> Any:
        # On Windows click would expand $$, ? and * in every argument, as if a message were a file's name.
        settings.setdefault("windows_expand_args", False)
        try:
            return super().main(*args, **settings)
        except OSError as error:
            # Files have errors of their own, so this is a full disk or the like behind standard output.
            click.echo(f"Error: Cannot finish ({reason_for(error)}): check where the output goes.", err=True)
            # What is still in the buffer would fail once more as Python ends.
            with suppress(OSError):
                sys.stdout.close()
            sys.exit(1)

    def invoke(self, ctx: click.Context) -> Any:
        # Pydantic would search every installed package for plugins, which we have no use for.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
        # A command makes millions of small tuples and few cycles, so collecting less often saves a tenth of its time.
        gc.set_threshold(100_000)
        # Nor need Python search them all for cycles as it ends.
        atexit.register(gc.freeze)
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        try:
            with noting_inputs():
                return super().invoke(ctx)
        except PuzzleError as error:
            from cluesmith.cli.messages import FLAGS

            raise click.ClickException(FLAGS.error(error)) from None


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(package_name="cluesmith", prog_name="cluesmith")
def main() -> None:
    """Type a message, get a puzzle that is ready to hand out and proven to decode.

    \b
        cluesmith elements "Find the frog" -o handout.pdf --key key.pdf
        cluesmith glyph "The Avernus" --theme stone -o altar.png
    """
