"""cluesmith hunt"""

from pathlib import Path
from typing import Any

import click

from cluesmith.cli.flags import GroupedCommand, flags_for, given
from cluesmith.cli.messages import flag, printable, progress_bar
from cluesmith.hunt import starter
from cluesmith.hunt.options import OPTION_GROUPS, OPTIONS, TRANSLATIONS
from cluesmith.model.hunt import Hunt
from cluesmith.model.limits import HuntLimits
from cluesmith.service import folders, hunts
from cluesmith.service.inputs import local_sheet, with_local_pictures
from cluesmith.support import files, writing
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import notify


def _run(sheet: str, output: str | None, example: bool, amend: str | None, **values: Any) -> None:
    """Make a whole hunt from SHEET: a CSV, TSV, xlsx or ods file with one row for each site.

    It needs a column for the site and one for the message that leads there. In a trail, the last row is the finish.
    With columns for a question and its answer too, it is a packet.
    """
    values = given(values)
    if example:
        if output or amend or values:
            raise click.UsageError("--example only writes a starter sheet: give it no other option.")
        return _write_starter(Path(sheet))
    if output is None:
        raise click.UsageError("Name the folder to write with -o.")
    if not (amend or values.keys() & {"teams", "team_names"}) and (Path(output) / "hunt.json").is_file():
        raise click.UsageError("That folder holds a hunt: change it with --amend, or make a new one with --teams.")
    with progress_bar("Making puzzles"):
        earlier = None if amend is None else folders.hunt_to_amend(amend)
        source, read_picture = local_sheet(sheet, HuntLimits().file)
        hunt = hunts.make(source, with_local_pictures(values, OPTIONS), earlier, read_picture=read_picture)
        notify(*hunt.notices)
    return print_hunt(hunt, output)


def print_hunt(hunt: Hunt, folder: str) -> None:
    with progress_bar("Typesetting   "):
        written = folders.save_hunt(hunt, Path(folder))
    click.echo("\n".join(map(printable, hunts.summary(hunt))))
    names = dict.fromkeys("site/" if name.startswith("site/") else name for name in written)
    click.echo(f"Wrote {', '.join(names)} in {click.format_filename(folder)}")
    if "site/index.html" in written:
        click.echo(f"Publish the contents of site/, and nothing else, at {hunt.layout.url}")
    if hunt.layout.url:
        lead = "Or to" if "site/index.html" in written else "To"
        click.echo(f"{lead} run it live there: cluesmith live {click.format_filename(Path(folder) / hunts.RECORD)}")


def _write_starter(path: Path) -> None:
    if path.suffix.lower() != ".csv":
        raise PuzzleError(f"The starter sheet is a CSV file: end {files.named(path)} in .csv.")
    if path.exists():
        raise PuzzleError(f"{files.named(path)} already exists and may hold your clues: choose another name.")
    writing.write({path: starter().encode()})
    name = click.format_filename(path)
    click.echo(f"Wrote {name}. Edit it, then run: cluesmith hunt {name} --teams 4 -o out")


command = GroupedCommand(
    "hunt",
    {
        "Output": [
            click.Option(
                ["-o", "--output"], metavar="FOLDER", help="Where to write the PDFs, hunt.json and the sheet."
            ),
            click.Option(
                ["--amend"],
                metavar="FILE",
                help="Change an earlier hunt, given by its folder or hunt.json, and keep what is printed.",
            ),
            click.Option(["--example"], is_flag=True, help="Write a starter sheet to SHEET instead."),
        ],
        **{heading: flags_for(group.values()) for heading, group in OPTION_GROUPS.items()},
    },
    [click.Argument(["sheet"]), *(click.Option([flag(name), name], hidden=True) for name in TRANSLATIONS)],
    'clues.csv --team-names "Owls,Foxes" --title "Spring Hunt" -o out',
    (
        "output",
        "amend",
        "example",
        "teams",
        "team_names",
        "game",
        "difficulty",
        "locale",
        "finale",
        "url",
        "title",
        "design",
        "paper",
    ),
    callback=_run,
    help=_run.__doc__,
)
