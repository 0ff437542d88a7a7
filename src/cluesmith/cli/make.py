"""The command for each kind of puzzle."""

import sys
from typing import Any

import click

from cluesmith.cli.flags import GroupedCommand, flags_for, given, typed_text
from cluesmith.cli.messages import reporting
from cluesmith.cli.outputs import WantedFiles, output_flags, write_or_show
from cluesmith.kinds import entry_of, kind_named
from cluesmith.model.options import specs
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.service import puzzles as service
from cluesmith.service.inputs import with_local_pictures
from cluesmith.support.decoding import decode
from cluesmith.support.errors import PuzzleError

_COMMON = ("output", "hints", "key", "title", "theme", "shape", "design", "paper", "locale")


def command_for(name: str) -> click.Command:
    kind = kind_named(name)

    def run(message: str, variants: int | None, combine: bool, **values: Any) -> None:
        if click.get_current_context().args:
            raise click.UsageError("The message is in several pieces: put quotation marks around all of it.")
        wanted = WantedFiles.take(values)
        if combine and (variants is None or not any(file.format == "pdf" for file in wanted.files)):
            raise click.UsageError("--combine puts variants into one PDF: give it with --variants and a PDF to write.")
        typed = with_local_pictures(given(values), kind.all_options)
        presentation = {option: typed.pop(option) for option in list(typed) if option in kind.presentation}
        with reporting():
            if variants is None:
                puzzles = [service.make(name, _read(message), typed)]
            else:
                puzzles = service.variants(name, _read(message), variants, typed)
        write_or_show(puzzles, presentation, wanted, numbered=variants is not None, combined=combine)

    sections = {"Output": output_flags()} | {
        heading: flags_for(each.values()) for heading, each in kind.option_groups.items()
    }
    sections["Puzzle"].append(
        click.Option(["--variants"], type=int, metavar="N", help="Make N different puzzles with the one answer.")
    )
    sections["Puzzle"].append(click.Option(["--combine"], is_flag=True, help="Put all the variants into each PDF."))
    own = specs(kind.options) | specs(kind.style)
    return GroupedCommand(
        name,
        sections,
        [click.Argument(["message"])],
        f'"{kind.example.splitlines()[0]}" -o clue.pdf --key key.pdf',
        {*_COMMON, *(option for option, spec in own.items() if spec.common)},
        callback=run,
        context_settings={"allow_extra_args": True},
        help=f"{entry_of(name).summary}\n\nMESSAGE is the text that players should get, of up to {kind.limit}; "
        '"-" reads it from standard input. With no output file, the puzzle is shown here.',
    )


def _read(message: str) -> str:
    if message != "-":
        return typed_text(message)
    most = 4 * MESSAGE_LIMIT + 16
    data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(data) > most:
        raise PuzzleError(f"The message is over the limit of {MESSAGE_LIMIT:,} characters: shorten it.")
    return decode(data).rstrip("\r\n")
