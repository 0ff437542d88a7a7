"""Painted props and tablets beside the release, and reading them back."""

import compileall
import subprocess
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

import cluesmith
from benchmarks.measure import command, median, ms, table
from tests.support.photos import painted, scan
from tests.support.server import PREVIEW, serving
from tests.support.texts import MESSAGES, prose
from tests.support.workshop import puzzle_job

RELEASE = "ed34961"
THEMES = ("stone", "parchment", "ember", "bronze")
_CLUE = MESSAGES[20]


@contextmanager
def _release() -> Iterator[str]:
    """The release's source, from this repository's history."""
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", RELEASE, "src"], cwd=Path(__file__).parent.parent)
        subprocess.run(["tar", "x"], input=archive, cwd=folder, check=True)
        compileall.compile_dir(folder, quiet=1)
        yield f"{folder}/src"


def beside_the_release() -> None:
    jobs = {
        f"`{theme}`, PNG of 2,048 pixels": (_CLUE, "--theme", theme, "--size", 2048, "-o", "a.png") for theme in THEMES
    }
    jobs |= {
        f"`stone`, PNG of {size:,} pixels": (_CLUE, "--theme", "stone", "--size", size, "-o", "a.png")
        for size in (4000, 8000)
    }
    jobs |= {f"STL of {length:,} characters": (prose(length), "-o", "a.stl") for length in (200, 2000)}
    rows = []
    with _release() as release, TemporaryDirectory() as folder:
        for name, arguments in jobs.items():
            seconds, peak = command("glyph", *arguments, folder=folder, runs=3)
            before = ("-", "-")
            if "bronze" not in name:
                old_seconds, old_peak = command("glyph", *arguments, folder=folder, source=release)
                before = (f"{old_seconds:.1f} s", f"{old_peak:.0f} MB")
            rows.append((name, f"{seconds:.1f} s", f"{peak:.0f} MB", *before))
    table(
        "Whole commands, beside the release",
        ("Glyph", "Median of 3", "Peak memory", "Release, once", "Its memory"),
        rows,
    )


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
