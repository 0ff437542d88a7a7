"""cluesmith words"""

from typing import Any

import click

from cluesmith.cli.deliver import tell
from cluesmith.cli.flags import flags_for, given
from cluesmith.core.options import specs
from cluesmith.kinds.elements.words import WordOptions
from cluesmith.puzzle import words


def _run(file: str | None, limit: int | None, **values: Any) -> None:
    """List the words that the elements spell with no key, with every spelling.

    FILE is a word list, one to a line. Without it, the [words] extra supplies one, commonest first.
    """
    choice = words.choose(None if file is None else words.read_list(file), given(values))
    for word, spellings in choice.rows(limit):
        click.echo(f"{word:<12}  {' | '.join(spellings)}")
    tell("Notice", choice.notices + ["No word fits: relax an option, or try a longer list."] * (not choice.found))


command = click.Command(
    "words",
    params=[
        click.Argument(["file"], required=False),
        *flags_for(specs(WordOptions).values()),
        click.Option(["--limit"], type=click.IntRange(1, 10**9), metavar="N", help="List only the first N."),
    ],
    callback=_run,
    help=_run.__doc__,
)
