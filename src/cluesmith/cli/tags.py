"""cluesmith tags"""

import re
from pathlib import Path
from typing import Any

import click

from cluesmith.cli.flags import flags_for, given, typed_text
from cluesmith.cli.messages import reporting
from cluesmith.model.options import specs
from cluesmith.model.sheet_options import FOR_NAMES, Reading
from cluesmith.service import tags as service
from cluesmith.service.tags import TagOptions
from cluesmith.support import writing


def _run(names: tuple[str, ...], output: str, **values: Any) -> None:
    """Spell names in element tiles, as tags to cut out or as a poster.

    NAMES is a file with one name to a line, a sheet with a column of names, or the names themselves.

    \b
    Example:
      cluesmith tags names.txt -o tags.pdf
      cluesmith tags "Alice" -o alice.png
    """
    # A file that is not there must not get a tag of its own.
    is_file = len(names) == 1 and bool(re.search(r"[/\\]|\.[a-z]{3,4}$", names[0]) or Path(names[0][:200]).is_file())
    with reporting():
        data = service.make(
            names[0] if is_file else map(typed_text, names), Path(output).suffix.lower()[1:], given(values)
        )
        writing.write({Path(output): data})
    click.echo(f"Wrote {click.format_filename(output)}")


command = click.Command(
    "tags",
    params=[
        click.Argument(["names"], nargs=-1, required=True),
        click.Option(
            ["-o", "--output"], metavar="FILE", required=True, help="A PDF of tags, or a PNG or SVG of one name."
        ),
        *flags_for([*specs(TagOptions).values(), *(specs(Reading)[name] for name in FOR_NAMES)]),
    ],
    callback=_run,
    help=_run.__doc__,
)
