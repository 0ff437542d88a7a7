"""cluesmith room"""

from pathlib import Path
from typing import Any

import click

from cluesmith.cli.flags import GroupedCommand, flags_for, given
from cluesmith.cli.messages import printable, reporting
from cluesmith.model.room import Room
from cluesmith.room.options import all_options, option_groups
from cluesmith.room.reading import SHEET_LIMIT
from cluesmith.service import rooms
from cluesmith.service.inputs import local_sheet, with_local_pictures
from cluesmith.support.reports import notify


def _run(sheet: str, output: str | None, **values: Any) -> None:
    """Make an escape room from SHEET: a CSV, TSV, xlsx or ods file with one row for each lock.

    It needs the columns "station" and "combination". A column "needs" names the boxes that hold a station's card.
    """
    if output is None:
        raise click.UsageError("Name the folder to write with -o.")
    with reporting():
        source, read_picture = local_sheet(sheet, SHEET_LIMIT)
        room = rooms.make(source, with_local_pictures(given(values), all_options()), read_picture)
        notify(*room.notices)
    print_room(room, output)


def print_room(room: Room, folder: str) -> None:
    with reporting():
        written = rooms.save_room(room, Path(folder))
    click.echo("\n".join(map(printable, rooms.summary(room))))
    click.echo(f"Wrote {', '.join(written)} in {click.format_filename(folder)}")


command = GroupedCommand(
    "room",
    {
        "Output": [click.Option(["-o", "--output"], metavar="FOLDER", help="Where to write the PDFs and the page.")],
        **{heading: flags_for(group.values()) for heading, group in option_groups().items()},
    },
    [click.Argument(["sheet"])],
    'locks.csv --title "Escape the Lab" --teams 4 -o out',
    ("output", "teams", "minutes", "difficulty", "locale", "title", "flavor", "design", "paper"),
    callback=_run,
    help=_run.__doc__,
)
