"""Print the tables of docs/performance.md."""

import os
import platform
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks import commands, crosswords, elements, glyph, kinds, painting
from tests.support.texts import MESSAGES, sentences

_SECTIONS = (
    "kinds",
    "crosswords",
    "elements",
    "contrived",
    "glyph",
    "commands",
    "hunts",
    "web",
    "painting",
    "props",
    "photos",
)


@click.command()
@click.argument("file", required=False, type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--only", multiple=True, type=click.Choice(_SECTIONS), help="Run just these.")
@click.option("--photos", default=200, show_default=True, help="How many photos to simulate.")
def main(file: Path | None, only: tuple[str, ...], photos: int) -> None:
    """Measure Cluesmith and its peers. FILE has one message to a line; without it, a small set of our own serves."""
    messages = [line for line in file.read_text("utf-8-sig").splitlines() if line.strip()] if file else MESSAGES
    title = file.name if file else "messages.txt"
    sections: dict[str, list[Callable[[], None]]] = {
        "kinds": [lambda: kinds.round_trips(title, messages), kinds.grids, kinds.beside_a_peer],
        "crosswords": [crosswords.crosswords],
        "elements": [
            lambda: elements.compare(title, messages),
            lambda: elements.compare("sentences of 20 to 60 letters", sentences(20, 60)),
            lambda: elements.compare("sentences of 61 to 200 letters", sentences(61, 200)),
        ],
        "contrived": [elements.worst_cases],
        "glyph": [glyph.drawing, glyph.levels, glyph.props],
        "commands": [commands.command_line],
        "hunts": [commands.hunts, commands.routes_alone],
        "web": [commands.web],
        "painting": [painting.whole_commands, painting.previews_and_files],
        "props": [painting.reading],
        "photos": [lambda: glyph.photos(photos)],
    }
    print(f"Machine: {_processor()}, {os.cpu_count()} cores, {platform.system()}, Python {platform.python_version()}.")
    print("Times are by the wall clock, one job at a time; pictures are read one to a core.")
    for name in only or _SECTIONS:
        for job in sections[name]:
            job()


def _processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    return next((line.split(":")[1].strip() for line in lines if line.startswith("model name")), platform.machine())


if __name__ == "__main__":
    main()
