"""cluesmith words"""

from itertools import islice
from typing import Any

import click

from cluesmith.cli.flags import flags_for, given
from cluesmith.cli.messages import reporting
from cluesmith.kinds.elements.clue import code_of
from cluesmith.kinds.elements.words import WordOptions, message_for, written
from cluesmith.model.options import specs
from cluesmith.service.words import words
from cluesmith.support.reports import notify


def _run(file: str | None, limit: int | None, **values: Any) -> None:
    """List the words that the elements spell with no key, with every spelling.

    FILE is a word list, one to a line. Without it, a built-in list serves, commonest first.
    With --code or --code-length, each spelling comes with the command that makes exactly those tiles.

    \b
    Example:
      cluesmith words --code-length 4 --limit 10
    """
    options = given(values)
    with_code = "code" in options or "code_length" in options
    with reporting():
        found = words(file, **options)
    with reporting(ticking=False):
        for word, spellings in islice(found.items(), limit):
            click.echo(f"{word:<12}  {' | '.join(written(spelling, with_code) for spelling in spellings)}")
            for spelling in spellings if with_code else ():
                click.echo(f'{"":<14}cluesmith elements "{message_for(word)}" --code {code_of(spelling)}')
        if not found:
            notify("No word fits: relax an option, or try a longer list.")
        elif not with_code:
            notify("For a padlock, run the numbers together and give them to cluesmith elements with --code.")


command = click.Command(
    "words",
    params=[
        click.Argument(["file"], required=False),
        *flags_for(specs(WordOptions).values()),
        click.Option(["--encoding"], metavar="NAME", help="The encoding of FILE, if it is not Unicode."),
        click.Option(["--limit"], type=click.IntRange(1, 10**9), metavar="N", help="List only the first N."),
    ],
    callback=_run,
    help=_run.__doc__,
)
