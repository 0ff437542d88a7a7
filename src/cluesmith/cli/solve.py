"""cluesmith solve"""

import click

from cluesmith import solving
from cluesmith.cli.deliver import tell


@click.command("solve")
@click.argument("file", required=False)
@click.option("--numbers", metavar="TEXT", help='Atomic numbers: "21 53 -10 58". Put shown text in quotes.')
@click.option("--substitute", metavar="K=J", multiple=True, help="A substitution; repeat it, or use commas.")
@click.option("--cross-out", metavar="C", multiple=True, help="A letter to cross out; repeat it, or use commas.")
@click.option("--all", "every", is_flag=True, help="List an ambiguous glyph's readings, likeliest first.")
@click.option("--limit", type=click.IntRange(1, solving.READING_LIMIT), help="How many to list.  [default: 20]")
def command(
    file: str | None,
    numbers: str | None,
    substitute: tuple[str, ...],
    cross_out: tuple[str, ...],
    every: bool,
    limit: int | None,
) -> None:
    """Read the clue in a JSON FILE without looking at its answer, or read --numbers with their key."""
    if limit and not every:
        raise click.UsageError("--limit goes with --all.")
    if file is None and numbers is not None and not every:
        click.echo(solving.solve_numbers(numbers, ",".join(substitute), cross_out))
    elif file is None or numbers is not None or substitute or cross_out:
        raise click.UsageError("Give either a FILE, or --numbers with their key.")
    elif every:
        limit = limit or solving.READINGS
        found = solving.list_readings(file, limit + 1)
        click.echo("\n".join(found[:limit]))
        tell("Notice", [f"There are more readings than these {limit}: raise --limit."] * (len(found) > limit))
    else:
        click.echo(solving.solve_file(file))
