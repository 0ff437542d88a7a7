"""cluesmith render"""

from typing import Any

import click

from cluesmith import formats, saved
from cluesmith.cli.deliver import Wanted, deliver, output_flags
from cluesmith.cli.flags import Sectioned, given
from cluesmith.cli.make import presentation_sections
from cluesmith.kinds import KINDS, kind_named
from cluesmith.record import presentation_specs


def _run(file: str, **values: Any) -> None:
    """Draw or print a saved puzzle again, exactly as its JSON FILE holds it.

    The presentation that was saved with it applies, unless a flag says otherwise.
    """
    data = saved.read_json(file, saved.FILE_LIMIT)
    wanted = Wanted.take(values)
    record, typed = formats.asked(saved.restore(data), given(values))
    deliver([record], typed, wanted)


_SHOWN = {name: spec for kind in KINDS for name, spec in presentation_specs(kind_named(kind)).items()}
command = Sectioned(
    "render",
    {"Output": output_flags(), **presentation_sections(_SHOWN.values())},
    [click.Argument(["file"])],
    callback=_run,
    help=_run.__doc__,
)
