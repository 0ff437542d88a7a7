"""The command for each kind of puzzle."""

import sys
from typing import Any

import click

from cluesmith.cli.flags import GroupedCommand, flags_for, given, typed_text
from cluesmith.cli.messages import reporting
from cluesmith.cli.outputs import WantedFiles, output_flags, write_or_show
from cluesmith.kinds import entry_of, kind_named
from cluesmith.model.options import specs
from cluesmith.model.sheet_options import FOR_WORDS, Reading
from cluesmith.model.text import MESSAGE_LIMIT
from cluesmith.service import puzzles as service
from cluesmith.service.word_files import with_local_files
from cluesmith.support.decoding import decode
from cluesmith.support.errors import PuzzleError

_COMMON = ("output", "hints", "key", "title", "theme", "shape", "design", "paper", "locale", "word_list", "versions")


def command_for(name: str) -> click.Command:
    kind = kind_named(name)

    def run(message: str, variants: int | None, combine: bool, versions: int | None = None, **values: Any) -> None:
        if click.get_current_context().args:
            raise click.UsageError("The message is in several pieces: put quotation marks around all of it.")
        wanted = WantedFiles.take(values)
        if versions is not None:
            if variants is not None:
                raise click.UsageError("--versions is --variants with --combine: give only one of them.")
            variants, combine = versions, any(file.format == "pdf" for file in wanted.files)
        if combine and (variants is None or not any(file.format == "pdf" for file in wanted.files)):
            raise click.UsageError("--combine puts variants into one PDF: give it with --variants and a PDF to write.")
        with reporting():
            typed = with_local_files(given(values), kind)
            presentation = {option: typed.pop(option) for option in list(typed) if option in kind.presentation}
            if kind.takes_words and not (message or typed.keys() & {"words", "topic"}):
                raise click.UsageError("Give a message, or your words with --word-list or --words.")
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
    sections["Puzzle"][:0] = _word_list_flags() if kind.takes_words else []
    own = specs(kind.options) | specs(kind.style)
    example = "--word-list words.csv" if kind.takes_words else f'"{kind.example.splitlines()[0]}"'
    return GroupedCommand(
        name,
        sections,
        [click.Argument(["message"], required=False, default="") if kind.takes_words else click.Argument(["message"])],
        f"{example} -o clue.pdf --key key.pdf",
        {*_COMMON, *(option for option, spec in own.items() if spec.common)},
        callback=run,
        context_settings={"allow_extra_args": True},
        help=f"{entry_of(name).summary}\n\nMESSAGE is the text that players should get, of up to {kind.limit}; "
        '"-" reads it from standard input. With no output file, the puzzle is shown here.'
        + (" With a list of words, the message can be left out." if kind.takes_words else ""),
    )


def _word_list_flags() -> list[click.Option]:
    return [
        click.Option(["--word-list"], metavar="FILE", help="Your words, with any prompts, in a text file or a sheet."),
        click.Option(["--versions"], type=int, metavar="N", help="Make N different puzzles, all in each PDF."),
        *flags_for(specs(Reading)[name] for name in FOR_WORDS),
    ]


def _read(message: str) -> str:
    if message != "-":
        return typed_text(message)
    most = 4 * MESSAGE_LIMIT + 16
    data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(data) > most:
        raise PuzzleError(f"The message is over the limit of {MESSAGE_LIMIT:,} characters: shorten it.")
    return decode(data).rstrip("\r\n")
