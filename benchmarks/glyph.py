"""Making, drawing, cutting and reading glyphs."""

import os
import statistics
from collections import Counter
from functools import partial
from multiprocessing import get_context

import cluesmith
from benchmarks.measure import median, ms, table, timed
from cluesmith.api.face import record_of
from cluesmith.kinds.glyph.clue import GlyphClue, follow
from tests.support.covers import SORTS
from tests.support.photos import sample, scan
from tests.support.texts import prose, sentences

_PLAIN_SETS = ("Clean renders", "Simulated photos")
# The reader is tuned on seeds from 10,000 up, and never on these.
_FIRST_SEED = 2000
# Covers are slow to read, so only this many of the photos get them.
_COVERED = 120


def _svg(message: str) -> bytes:
    return cluesmith.make("glyph", message).render("svg")


def drawing() -> None:
    runs: dict[int, list[tuple[float, bytes]]] = {100: [], 200: [], 2000: []}
    # In turns, so that a slow spell of the machine falls on every length. Each turn's first run only warms up.
    for turn in range(8):
        for length, results in runs.items():
            texts = [prose(length, 400 * turn + 50 * n) for n in range(6)]
            results += [timed(partial(_svg, text)) for text in texts][1:]
    times = [statistics.median(seconds for seconds, _ in results) for results in runs.values()]
    sizes = [max(len(svg) for _, svg in results) for results in runs.values()]
    rows = [
        (f"{length:,}", ms(took), f"{size / 1000:.1f} KB")
        for length, took, size in zip(runs, times, sizes, strict=True)
    ]
    table("Glyph: `make` and SVG", ("Characters", "Median of 40", "Largest file"), rows)
    print(f"\n2,000 characters cost {times[2] / times[1]:.1f} times what 200 do.")


def levels() -> None:
    rows = []
    for level in ("logic", "words"):
        make = partial(cluesmith.make, "glyph", level=level)
        make("warm up")
        slowest = [max(timed(partial(make, prose(length, 500 * n)))[0] for n in range(10)) for length in (200, 2000)]
        shared: Counter[str] = Counter()
        for message in sentences(20, 200):
            clue = record_of(make(message)).clue
            assert isinstance(clue, GlyphClue)
            trail = follow(clue)
            shared.update(trail.marks.get(edge, ".") for edge, sides in trail.rims.items() if len(sides) == 2)
        ticks = shared["<"] + shared[">"]
        rows.append((level, *map(ms, slowest), f"{ticks / (ticks + shared['-']):.1%}"))
    table(
        "Glyph: levels",
        ("Level", "200 characters, slowest of 10", "2,000, slowest of 10", "Shared single strokes with a tick"),
        rows,
    )


def props() -> None:
    puzzle = cluesmith.make("glyph", prose(50))
    jobs = {format: partial(puzzle.render, format, size="80mm") for format in ("dxf", "stl")}
    rows = [(format.upper(), ms(median(job, 3)), f"{len(job()) / 1e6:.2f} MB") for format, job in jobs.items()]
    table("Props: 50 characters at 80 mm", ("Format", "Time", "File"), rows)


def _warm_up() -> None:
    scan(cluesmith.make("glyph", "Warm up the word list", level="words").render("png", size=500))


def _verdicts(seed: int) -> dict[str, tuple[str, float]]:
    """By set. The first photos are taken twice more, with the next two sorts of cover."""
    number = seed - _FIRST_SEED
    sorts = [SORTS[(2 * number + n) % len(SORTS)] for n in range(2) if number < _COVERED]
    made = sample(seed, sorts)
    verdicts = {}
    for name, data in zip((*_PLAIN_SETS, *sorts), (made.clean, made.photo, *made.covered), strict=True):
        seconds, seen = timed(partial(scan, data))
        verdicts[name] = "unsure" if seen.doubt else "read" if seen.texts[0] == made.answer else "misread", seconds
    return verdicts


def photos(count: int) -> None:
    """Each core reads with one thread."""
    os.environ.update(OPENBLAS_NUM_THREADS="1", OPENCV_FOR_THREADS_NUM="1")
    with get_context("spawn").Pool(initializer=_warm_up) as pool:
        verdicts = pool.map(_verdicts, range(_FIRST_SEED, _FIRST_SEED + count), chunksize=1)
    rows = []
    for name in (*_PLAIN_SETS, *SORTS[: 2 * count]):
        results = [each[name] for each in verdicts if name in each]
        counts, times = Counter(verdict for verdict, _ in results), [seconds for _, seconds in results]
        slow = sum(seconds >= 2 for seconds in times)
        rows.append(
            (
                name,
                len(results),
                counts["read"],
                counts["unsure"],
                counts["misread"],
                ms(statistics.median(times)),
                ms(max(times)),
                slow,
            )
        )
    table("Reading pictures", ("Set", "Pictures", "Read", "Unsure", "Misread", "Median", "Slowest", "Over 2 s"), rows)
