"""cluesmith hunt"""

from pathlib import Path
from typing import Any

import click

import cluesmith
from cluesmith.cli.flags import GroupedCommand, flags_for, given
from cluesmith.cli.messages import printable, progress_bar
from cluesmith.hunt import starter
from cluesmith.hunt.folder import save_hunt
from cluesmith.hunt.model import Hunt
from cluesmith.hunt.options import PRINTING, HuntReading, Plan
from cluesmith.locale import in_metres
from cluesmith.model.options import specs
from cluesmith.support import files, writing
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import counted
from cluesmith.support.reports import notify


def _run(sheet: str, output: str | None, example: bool, amend: str | None, **values: Any) -> None:
    """Make a whole hunt from SHEET: a CSV, TSV, xlsx or ods file with one row for each site.

    It needs a column for the site and one for the message that leads there. The last row is the finish.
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
        hunt = cluesmith.make_hunt(sheet, amend=amend, **values)
        notify(*hunt.notices)
    return print_hunt(hunt, output, {})


def print_hunt(hunt: Hunt, folder: str, options: dict[str, Any]) -> None:
    with progress_bar("Typesetting   "):
        written = save_hunt(hunt, Path(folder), options)
    teams, sites, cards = len(hunt.teams), len(hunt.sites), sum(len(team.cards) for team in hunt.teams)
    proof = "every route verified, but check yourself where each plain riddle leads"
    proof = proof if hunt._has_riddles else "every route verified"
    click.echo(f"{counted(teams, 'team')}, {counted(sites, 'site')}, {counted(cards, 'card')}: {proof}")
    if len(kinds := dict.fromkeys(puzzle.kind for puzzle in hunt._puzzles.values())) > 1:
        click.echo(f"Kinds: {', '.join(kinds)}")
    if hunt.minutes:
        click.echo(f"Solving takes about {counted(hunt.minutes, 'minute')} (an estimate)")
    click.echo(f"Every team finishes at {printable(hunt.sites[-1])}")
    if distances := hunt.distances.values():
        shortest, longest = in_metres(min(distances)), in_metres(max(distances))
        click.echo(f"Walks are {shortest if shortest == longest else f'{shortest} to {longest}'} in straight lines")
    if hunt._finale:
        given = f", with {counted(len(hunt._finale.given), 'letter')} given" if hunt._finale.given else ""
        click.echo(f"Every team can spell the finale, {hunt.finale}{given}")
    if hunt._amendment:
        click.echo(hunt._amendment.in_words(hunt.revision, teams))
    names = dict.fromkeys("site/" if name.startswith("site/") else name for name in written)
    click.echo(f"Wrote {', '.join(names)} in {click.format_filename(folder)}")
    if "site/index.html" in written:
        click.echo(f"Publish the contents of site/, and nothing else, at {hunt._restyled(options)._layout.url}")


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
        "Reading the sheet": flags_for(specs(HuntReading).values()),
        "Teams and routes": flags_for(specs(Plan).values()),
        "Printing": flags_for(PRINTING.values()),
    },
    [click.Argument(["sheet"])],
    'clues.csv --team-names "Owls,Foxes" --title "Spring Hunt" -o out',
    (
        "output",
        "amend",
        "example",
        "teams",
        "team_names",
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
