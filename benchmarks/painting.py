"""Painted props and tablets and reading them back."""

from collections import Counter
from functools import partial
from multiprocessing import get_context
from tempfile import TemporaryDirectory

import httpx

import cluesmith
from benchmarks.measure import command, median, ms, table
from tests.support.photos import painted, scan
from tests.support.server import PREVIEW, serving
from tests.support.texts import MESSAGES, prose
from tests.support.workshop import puzzle_job

THEMES = ("stone", "parchment", "ember", "bronze")
_CLUE = MESSAGES[20]


def whole_commands() -> None:
    jobs = {
        f"`{theme}`, PNG of 2,048 pixels": (_CLUE, "--theme", theme, "--size", 2048, "-o", "a.png") for theme in THEMES
    }
    jobs |= {
        f"`stone`, PNG of {size:,} pixels": (_CLUE, "--theme", "stone", "--size", size, "-o", "a.png")
        for size in (4000, 8000)
    }
    jobs |= {f"STL of {length:,} characters": (prose(length), "-o", "a.stl") for length in (200, 2000)}
    rows = []
    with TemporaryDirectory() as folder:
        for name, arguments in jobs.items():
            seconds, peak = command("glyph", *arguments, folder=folder, runs=3)
            rows.append((name, f"{seconds:.1f} s", f"{peak:.0f} MB"))
    table("Painting: whole commands", ("Glyph", "Median of 3", "Peak memory"), rows)


def previews_and_files() -> None:
    rows, seeds = [], iter(range(1000))
    with serving() as (address, _pid), httpx.Client(base_url=address, timeout=60, trust_env=False) as client:

        def preview(theme: str) -> None:
            job = puzzle_job(_CLUE, "glyph", theme=theme, shape="slab", texture_seed=str(next(seeds)))
            client.post(PREVIEW, json=job).raise_for_status()

        for theme in THEMES:
            puzzle = cluesmith.make("glyph", _CLUE, theme=theme, size=2048)
            largest = max(len(puzzle.render("webp", shape=shape, wear=1)) for shape in ("full", "slab", "round"))
            rows.append((f"`{theme}`", ms(median(partial(preview, theme), 9)), f"{largest / 1e6:.2f} MB"))
    table("Previews and WebP files", ("Theme", "Preview, median of 9", "Largest WebP of 2,048 pixels"), rows)


def _verdict(seed: int) -> str:
    puzzle, png = painted(seed)
    seen = scan(png)
    return "unsure" if seen.doubt else "read" if seen.texts[0] == puzzle.answer else "misread"


def reading(seeds: range = range(1500, 1800)) -> None:
    with get_context("spawn").Pool() as pool:
        verdicts = dict(zip(seeds, pool.map(_verdict, seeds, chunksize=1), strict=True))
    rows = []
    for number, theme in enumerate(THEMES):
        counts = Counter(verdict for seed, verdict in verdicts.items() if seed % 4 == number)
        rows.append((f"`{theme}`", counts.total(), counts["read"], counts["unsure"], counts["misread"]))
    table("Reading painted props", ("Theme", "Pictures", "Read", "Unsure", "Misread"), rows)
