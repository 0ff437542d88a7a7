"""cluesmith solve"""

import click

from cluesmith.cli.messages import printable, reporting
from cluesmith.photos.reading import Aids
from cluesmith.service import solving
from cluesmith.support.reports import notify


@click.command("solve")
@click.argument("file", required=False)
@click.option("--numbers", metavar="TEXT", help='Atomic numbers: "21 53 -10 58". Put shown text in quotes.')
@click.option("--substitute", metavar="K=J", multiple=True, help="Substitutions, or the whole key as it is printed.")
@click.option("--cross-out", metavar="C", multiple=True, help="Letters to cross out, or the whole key as printed.")
@click.option("--all", "every", is_flag=True, help="List an ambiguous glyph's readings, likeliest first.")
@click.option(
    "--limit", metavar="N", type=click.IntRange(1, solving.READING_LIMIT), help="How many to list.  [default: 20]"
)
@click.option("--overlay", metavar="FILE", help="Write a PNG of what was seen in a picture, with doubts marked.")
@click.option(
    "--alphabet", metavar="MARKS", help="The digits and marks in the alphabet of a pictured glyph with no dots."
)
@click.option("--language", metavar="CODE", help="The word list of a pictured glyph at the words level.  [default: en]")
def command(
    file: str | None,
    numbers: str | None,
    substitute: tuple[str, ...],
    cross_out: tuple[str, ...],
    every: bool,
    limit: int | None,
    overlay: str | None,
    alphabet: str | None,
    language: str | None,
) -> None:
    """Read a clue without looking at its answer.

    FILE is a saved JSON file or, with the [scan] extra, a glyph in a PNG, JPEG, WebP, HEIC, SVG or the first page
    of a PDF. Or give --numbers with their key.

    \b
    Example:
      cluesmith solve --numbers "19 95" --substitute K=J
    """
    if limit and not every:
        raise click.UsageError("--limit goes with --all.")
    typed_in = numbers is not None or substitute or cross_out
    for_a_file = every or overlay or alphabet or language
    if (numbers is None or for_a_file) if file is None else typed_in:
        raise click.UsageError("Give either a FILE, or --numbers with only their key.")
    with reporting():
        if file is None:
            found = [solving.solve_numbers(numbers or "", ",".join(substitute), cross_out)]
        elif every:
            found = _readings(file, limit or solving.READINGS, Aids(alphabet, language, overlay))
        else:
            found = [solving.solve(file, Aids(alphabet, language, overlay))]
    click.echo("\n".join(map(printable, found)))


def _readings(file: str, limit: int, aids: Aids) -> list[str]:
    found = solving.readings(file, min(limit + 1, solving.READING_LIMIT), aids)
    if len(found) > limit:
        notify(f"There are more readings than these {limit}: raise --limit.")
    return found[:limit]
