"""cluesmith render"""

from typing import Any

import click

from cluesmith.cli.flags import GroupedCommand, flags_for, given
from cluesmith.cli.hunt import print_hunt
from cluesmith.cli.messages import FLAGS
from cluesmith.cli.outputs import WantedFiles, output_flags, write_or_show
from cluesmith.cli.room import print_room
from cluesmith.cli.worksheet import print_worksheet, wanted_of_a_worksheet
from cluesmith.kinds import all_kinds
from cluesmith.model import room, worksheet
from cluesmith.model.options import Spec, specs
from cluesmith.model.plan import PRINTING, Layout
from cluesmith.render import outputs
from cluesmith.service import hunts, puzzles, rooms, worksheets
from cluesmith.service.inputs import with_local_pictures
from cluesmith.store.formats import type_of
from cluesmith.store.hunts import FILE_LIMIT
from cluesmith.support.errors import PuzzleError
from cluesmith.support.json_files import json_in


def _run(file: str, **values: Any) -> None:
    """Draw or print a saved puzzle, hunt, room or worksheet again, exactly as its JSON FILE holds it.

    The presentation that was saved with it applies, unless a flag says otherwise.
    For a hunt or a room, -o names a folder.
    """
    data = json_in(file, FILE_LIMIT)
    if type_of(data) == "hunt":
        folder = _folder("hunt", values.pop("output"))
        print_hunt(hunts.open_hunt(data).restyled(_taken_by("a hunt", PRINTING, given(values))), folder)
    elif type_of(data) == "room":
        folder = _folder("room", values.pop("output"))
        print_room(rooms.restyled(rooms.open_room(data), _taken_by("a room", room.PRINTING, given(values))), folder)
    elif type_of(data) == "worksheet":
        wanted = wanted_of_a_worksheet(values)
        print_worksheet(
            worksheets.open_worksheet(data), wanted, _taken_by("a worksheet", worksheet.PRINTING, given(values))
        )
    else:
        wanted, puzzle = WantedFiles.take(values), puzzles.open_puzzle(data)
        write_or_show(
            [puzzle], _taken_by(f"the {puzzle.kind.name} puzzle", puzzle.kind.presentation, given(values)), wanted
        )


def _folder(sort: str, paths: tuple[str, ...]) -> str:
    if len(paths) != 1 or paths[0].lower().endswith(tuple(f".{format}" for format in outputs.MEDIA_TYPES)):
        raise PuzzleError(f"A {sort} is printed into one folder: name it with -o, as in -o out.")
    return paths[0]


def _taken_by(owner: str, known: dict[str, Spec], typed: dict[str, Any]) -> dict[str, Any]:
    """This command has the flags of every kind and of hunts, but the file holds only one of them."""
    for name, value in typed.items():
        if name not in known:
            spelled = FLAGS.setting(name.removeprefix("as_"), False if value is False else None)
            raise PuzzleError(f"The file holds {owner}, which has no use for {spelled}: drop it.")
    return with_local_pictures(typed, known)


def _sections() -> dict[str, list[click.Option]]:
    groups: dict[str, dict[str, Spec]] = {}
    for kind in all_kinds():
        for heading, group in kind.option_groups.items():
            new = {name: group[name] for name in group if name in kind.presentation}
            groups[heading] = new | groups.get(heading, {})
    groups |= {"Hunts": specs(Layout), "Rooms": specs(room.Play)}
    return {"Output": output_flags()} | {heading: flags_for(group.values()) for heading, group in groups.items()}


command = GroupedCommand(
    "render",
    _sections(),
    [click.Argument(["file"])],
    "clue.json --paper letter -o clue.pdf",
    ("output", "hints", "key", "title", "theme", "design", "paper", "large_print", "per_page"),
    callback=_run,
    help=_run.__doc__,
)
