"""cluesmith render"""

from typing import Any

import click

from cluesmith import PuzzleError
from cluesmith.cli.flags import GroupedCommand, flags_for, given
from cluesmith.cli.hunt import print_hunt
from cluesmith.cli.messages import FLAGS, reporting
from cluesmith.cli.outputs import WantedFiles, output_flags, write_or_show
from cluesmith.cli.worksheet import print_worksheet, wanted_of_a_worksheet
from cluesmith.hunt import saved as saved_hunts
from cluesmith.hunt.options import PRINTING, Layout, Limits
from cluesmith.kinds import all_kinds
from cluesmith.model.options import Spec, specs
from cluesmith.puzzle import saved
from cluesmith.render import outputs
from cluesmith.support.json_files import contents_of, parse_json
from cluesmith.worksheet import options as worksheet_options
from cluesmith.worksheet import saved as saved_worksheets


def _run(file: str, **values: Any) -> None:
    """Draw or print a saved puzzle, hunt or worksheet again, exactly as its JSON FILE holds it.

    The presentation that was saved with it applies, unless a flag says otherwise.
    For a hunt, -o names a folder.
    """
    with reporting():
        data = parse_json(contents_of(file, saved_hunts.FILE_LIMIT))
    if saved.is_hunt(data):
        folder = _folder(values.pop("output"))
        print_hunt(saved_hunts.restore(data, Limits()), folder, _taken_by("a hunt", PRINTING, given(values)))
    elif saved.is_worksheet(data):
        wanted = wanted_of_a_worksheet(values)
        typed = _taken_by("a worksheet", worksheet_options.PRINTING, given(values))
        print_worksheet(saved_worksheets.restore(data), wanted, typed)
    else:
        wanted, puzzle = WantedFiles.take(values), saved.restore(data)
        write_or_show(
            [puzzle], _taken_by(f"the {puzzle.kind} puzzle", puzzle._kind.presentation, given(values)), wanted
        )


def _folder(paths: tuple[str, ...]) -> str:
    if len(paths) != 1 or paths[0].lower().endswith(tuple(f".{format}" for format in outputs.MEDIA_TYPES)):
        raise PuzzleError("A hunt is printed into one folder: name it with -o, as in -o out.")
    return paths[0]


def _taken_by(owner: str, known: dict[str, Spec], typed: dict[str, Any]) -> dict[str, Any]:
    """This command has the flags of every kind and of hunts, but the file holds only one of them."""
    for name, value in typed.items():
        if name not in known:
            spelled = FLAGS.setting(name.removeprefix("as_"), False if value is False else None)
            raise PuzzleError(f"The file holds {owner}, which has no use for {spelled}: drop it.")
    return typed


def _sections() -> dict[str, list[click.Option]]:
    groups: dict[str, dict[str, Spec]] = {}
    for kind in all_kinds():
        for heading, group in kind.option_groups.items():
            groups.setdefault(heading, {}).update({name: group[name] for name in group if name in kind.presentation})
    groups["Hunts"] = specs(Layout)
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
