"""cluesmith worksheet"""

from typing import Any

import click

from cluesmith.cli.flags import GroupedCommand, flags_for, given
from cluesmith.cli.messages import progress_bar
from cluesmith.cli.outputs import WantedFiles
from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.worksheet import Worksheet
from cluesmith.service import worksheets
from cluesmith.service.inputs import local_sheet, with_local_pictures
from cluesmith.store.worksheets import FILE_LIMIT
from cluesmith.support import writing
from cluesmith.support.json_files import json_in
from cluesmith.support.phrases import counted
from cluesmith.support.reports import notify
from cluesmith.worksheet.options import all_options, option_groups


def _run(file: str, amend: str | None, **values: Any) -> None:
    """Make a worksheet from FILE: a list with one message to a line, or a sheet with a "message" column.

    A sheet may also have the columns "prompt" and "kind", and one for any option of the kind.
    """
    wanted = wanted_of_a_worksheet(values)
    with progress_bar("Making puzzles"):
        source, read_picture = local_sheet(file, WorksheetLimits().file)
        earlier = None if amend is None else worksheets.open_worksheet(json_in(amend, FILE_LIMIT))
        options = with_local_pictures(given(values), all_options())
        worksheet = worksheets.make(source, options, read_picture=read_picture, earlier=earlier)
        notify(*worksheet.notices)
    print_worksheet(worksheet, wanted, {})


def wanted_of_a_worksheet(values: dict[str, Any]) -> WantedFiles:
    """Remove the output flags from `values`."""
    if values.get("hints") is not None:
        raise click.UsageError("A worksheet has no hint cards: drop --hints.")
    values.update(hints=None, as_json=values.get("as_json", False))
    wanted = WantedFiles.take(values)
    if not (wanted.files or wanted.as_json):
        raise click.UsageError("Name the file to write with -o, as in -o class.pdf.")
    return wanted


def print_worksheet(worksheet: Worksheet, wanted: WantedFiles, options: dict[str, Any]) -> None:
    with progress_bar("Typesetting   "):
        contents = {
            file.path: worksheets.render(worksheet, file.format, options | file.own_options) for file in wanted.files
        }
        writing.write(contents)
    if wanted.as_json:
        click.echo(worksheets.render(worksheet, "json", options), nl=False)
        return
    versions, questions = len(worksheet.versions), len(worksheet.versions[0].questions)
    click.echo(f"{counted(versions, 'version')} of {counted(questions, 'question')}: {worksheet.proof}")
    if worksheet.minutes:
        click.echo(f"Solving takes about {counted(worksheet.minutes, 'minute')} (an estimate)")
    click.echo(f"Wrote {', '.join(map(click.format_filename, contents))}")


command = GroupedCommand(
    "worksheet",
    {
        "Output": [
            click.Option(
                ["-o", "--output"], metavar="FILE", multiple=True, help="Write a .pdf or .json; repeat for both."
            ),
            click.Option(["--key"], metavar="FILE", help="Write the answers to every version, as a PDF."),
            click.Option(["--json", "as_json"], is_flag=True, help="Print the JSON file."),
            click.Option(["--amend"], metavar="FILE", help="An earlier worksheet's JSON file, whose puzzles are kept."),
        ],
        **{heading: flags_for(group.values()) for heading, group in option_groups().items()},
    },
    [click.Argument(["file"])],
    "words.txt --versions 4 -o class.pdf --key answers.pdf",
    ("output", "key", "versions", "pick", "kind", "difficulty", "locale", "title", "design", "paper"),
    callback=_run,
    help=_run.__doc__,
)
