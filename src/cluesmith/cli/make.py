"""The command for each kind of puzzle."""

import sys
from collections.abc import Iterable
from typing import Any

import click

from cluesmith.cli.deliver import Wanted, deliver, output_flags, tell
from cluesmith.cli.flags import Sectioned, flags_for, given, typed_text
from cluesmith.core.look import group_of
from cluesmith.core.options import Spec, specs
from cluesmith.core.record import presentation_specs
from cluesmith.core.text import MESSAGE_LIMIT
from cluesmith.kinds import KINDS, kind_named
from cluesmith.puzzle import making
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError


def command_for(name: str) -> click.Command:
    kind = kind_named(name)
    shown = presentation_specs(kind)

    def run(message: str, variants: int | None, **values: Any) -> None:
        if click.get_current_context().args:
            raise click.UsageError("The message is in several pieces: put quotation marks around all of it.")
        wanted = Wanted.take(values)
        values = given(values)
        per_file = {
            option: values.pop(option) for option in list(values) if option in shown and not shown[option].saved
        }
        records = making.create_variants(name, _read(message), values, variants)
        tell("Notice", making.shortfall(records, variants or 1))
        typed = {option: value for option, value in (values | per_file).items() if option in shown}
        deliver([record.shown(per_file) for record in records], typed, wanted, numbered=variants is not None)

    count = click.Option(["--variants"], type=int, metavar="N", help="Make N different puzzles with the one answer.")
    sections = {"Output": output_flags(), "Puzzle": [*flags_for(specs(kind.options).values()), count]}
    return Sectioned(
        name,
        sections | presentation_sections(shown.values()),
        [click.Argument(["message"])],
        callback=run,
        context_settings={"allow_extra_args": True},
        help=f'{KINDS[name][1]}\n\nMESSAGE is the text that players should get; "-" reads it from standard input. '
        "With no output file, the puzzle is shown here.",
    )


def presentation_sections(shown: Iterable[Spec]) -> dict[str, list[click.Option]]:
    sections: dict[str, list[click.Option]] = {}
    for spec in shown:
        sections.setdefault(group_of(spec), []).extend(flags_for([spec]))
    return sections


def _read(message: str) -> str:
    if message != "-":
        return typed_text(message)
    most = 4 * MESSAGE_LIMIT + 16
    data = sys.stdin.buffer.read(most + 1) if sys.stdin else b""
    if len(data) > most:
        raise PuzzleError(f"The message is over the limit of {MESSAGE_LIMIT:,} characters: shorten it.")
    return files.decode(data).rstrip("\r\n")
