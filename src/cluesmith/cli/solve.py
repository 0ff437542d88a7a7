"""cluesmith solve"""

import os
from pathlib import Path

import click

from cluesmith.cli.deliver import printable, tell
from cluesmith.puzzle import solving
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError


@click.command("solve")
@click.argument("file", required=False)
@click.option("--numbers", metavar="TEXT", help='Atomic numbers: "21 53 -10 58". Put shown text in quotes.')
@click.option("--substitute", metavar="K=J", multiple=True, help="A substitution; repeat it, or use commas.")
@click.option("--cross-out", metavar="C", multiple=True, help="A letter to cross out; repeat it, or use commas.")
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

    FILE is a saved JSON file or, with the [scan] extra, a glyph in a PNG, JPEG, WebP, SVG or a handout's PDF.
    Or give --numbers with their key.
    """
    if limit and not every:
        raise click.UsageError("--limit goes with --all.")
    if file is None and numbers is not None and not (every or overlay or alphabet or language):
        click.echo(solving.solve_numbers(numbers, ",".join(substitute), cross_out))
        return
    if file is None or numbers is not None or substitute or cross_out:
        raise click.UsageError("Give either a FILE, or --numbers with only their key.")
    source = solving.Source.open(file, alphabet, language, every)
    if overlay is not None:
        if not overlay.lower().endswith(".png") or os.path.realpath(overlay) == os.path.realpath(file):
            raise PuzzleError("--overlay writes a new PNG: give it a name of its own that ends in .png.")
        # First, since it is wanted most when the reading fails.
        files.write({Path(overlay): source.overlay()})
    limit = limit or solving.READINGS
    found = source.readings(limit + 1) if every else [source.answer()]
    click.echo("\n".join(map(printable, found[:limit])))
    tell(
        "Notice",
        source.notices() + [f"There are more readings than these {limit}: raise --limit."] * (len(found) > limit),
    )
