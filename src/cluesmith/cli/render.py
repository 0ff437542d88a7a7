"""cluesmith render"""

from typing import Any

import click

from cluesmith import outputs
from cluesmith.cli.deliver import Wanted, deliver, output_flags
from cluesmith.cli.flags import Sectioned, flags_for, given
from cluesmith.cli.make import presentation_sections
from cluesmith.core.options import specs
from cluesmith.core.record import presentation_specs
from cluesmith.hunt.options import Layout
from cluesmith.kinds import KINDS, kind_named
from cluesmith.puzzle import saved
from cluesmith.support.errors import PuzzleError


def _run(file: str, **values: Any) -> None:
    """Draw or print a saved puzzle or hunt again, exactly as its JSON FILE holds it.

    The presentation that was saved with it applies, unless a flag says otherwise.
    For a hunt, -o names a folder.
    """
    data = saved.read_json(file, saved.FILE_LIMIT)
    if isinstance(data, dict) and "teams" in data:
        _hunt(data, values)
        return
    wanted = Wanted.take(values)
    record, typed = outputs.asked(saved.restore(data), given(values))
    deliver([record], typed, wanted)


def _hunt(data: dict[str, Any], values: dict[str, Any]) -> None:
    from cluesmith.cli.hunt import print_hunt
    from cluesmith.hunt.model import restore

    folders = values.pop("output")
    if len(folders) != 1 or folders[0].lower().endswith(tuple(f".{format}" for format in outputs.FORMATS)):
        raise PuzzleError("A hunt is printed into one folder: name it with -o, as in -o out.")
    print_hunt(restore(data).printed(given(values)), folders[0])


_SHOWN = {name: spec for kind in KINDS for name, spec in presentation_specs(kind_named(kind)).items()}
command = Sectioned(
    "render",
    {"Output": output_flags(), **presentation_sections(_SHOWN.values()), "Hunts": flags_for(specs(Layout).values())},
    [click.Argument(["file"])],
    callback=_run,
    help=_run.__doc__,
)
