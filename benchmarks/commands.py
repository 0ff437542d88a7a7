"""Whole commands, and the web workshop."""

import compileall
import csv
import os
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import httpx

import cluesmith
from benchmarks.measure import command, ms, table, timed
from cluesmith.hunt.routes.fair import WalkLengths, fair_routes
from cluesmith.hunt.routes.loops import shortest_loop
from cluesmith.hunt.routes.spread import routes
from cluesmith.model.positions import Position
from tests.support.server import DOWNLOAD, HEAVY_JOB, PREVIEW, serving
from tests.support.texts import MESSAGES
from tests.support.workshop import puzzle_job, upload

_CLUES = MESSAGES[20:30]
# Sites and teams.
_SIZES = ((10, 12), (10, 120), (25, 200), (200, 25))
_SHEETS = ("--title", "Lab Notes", "-o", "a.pdf", "--hints", "b.pdf", "--key", "c.pdf")
COMMANDS = {
    "`--help`": ("--help",),
    "elements, SVG": ("elements", _CLUES[0], "-o", "a.svg"),
    "glyph, SVG": ("glyph", _CLUES[0], "-o", "a.svg"),
    "morse, SVG": ("morse", _CLUES[0], "-o", "a.svg"),
    "elements, handout with hints and key": ("elements", _CLUES[0], *_SHEETS),
    "glyph, handout with hints and key": ("glyph", _CLUES[0], *_SHEETS),
}


def command_line() -> None:
    # As an install leaves it, even where Python is told to write no bytecode.
    compileall.compile_dir(Path(cluesmith.__file__).parent, quiet=1)
    with TemporaryDirectory() as folder:
        results = {name: command(*arguments, folder=folder, runs=9) for name, arguments in COMMANDS.items()}
    table(
        "The command line",
        ("Command", "Median of 9", "Peak memory"),
        ((n, ms(s), f"{peak:.0f} MB") for n, (s, peak) in results.items()),
    )


def hunt_command(folder: str, sites: int, teams: object, kind: object) -> tuple[object, ...]:
    """It writes the sheet, with positions over about five square kilometres."""
    chance = Random(sites)
    rows = [
        (
            f"Site {n}",
            f"{_CLUES[n % 10]} {chr(65 + n // 10) if n > 9 else ''}",
            51 + chance.random() / 50,
            chance.random() / 30,
        )
        for n in range(sites)
    ]
    with Path(folder, "clues.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("site", "message", "latitude", "longitude"), *rows])
    more = ("--finale", "Well done agents", "--start-time", "14:00", "--kind", kind, "-o", "out")
    return "hunt", "clues.csv", "--teams", teams, *more


def hunts() -> None:
    results = {}
    for sites, teams, kind in ((10, 12, "mixed"), *((*size, "elements") for size in _SIZES)):
        with TemporaryDirectory() as folder:
            runs = 3 if sites * teams < 5000 else 1
            results[sites, teams, kind] = (
                runs,
                *command(*hunt_command(folder, sites, teams, kind), folder=folder, runs=runs),
            )
    rows = [
        (kind, sites, teams, f"{sites * teams:,}", runs, f"{seconds:.1f} s", f"{peak:.0f} MB")
        for (sites, teams, kind), (runs, seconds, peak) in results.items()
    ]
    table("Hunts", ("Kind", "Sites", "Teams", "Cards", "Runs", "Median", "Peak memory"), rows)
    small, large = (results[10, teams, "elements"][1] for teams in (12, 120))
    print(f"\nTen times the cards take {large / small:.1f} times as long.")


def routes_alone() -> None:
    rows = []
    for sites, teams in ((9, 10), (25, 200), (200, 25)):
        chance = Random(sites)
        *points, finish = [Position(51 + chance.random() / 50, chance.random() / 30) for _ in range(sites)]
        ground = WalkLengths(points, finish, finish)
        loop = shortest_loop(ground.metres)
        ways = {
            "Fair": timed(partial(fair_routes, ground, teams, 0)),
            "Round the loop": (None, [loop[at:] + loop[:at] for at in range(len(loop))]),
            "Without positions": timed(partial(routes, sites - 1, teams, 0)),
        }
        for name, (seconds, found) in ways.items():
            lengths = [ground.length(route) / 1000 for route in found]
            rows.append(
                (sites, teams, name, f"{min(lengths):.1f} to {max(lengths):.1f} km", ms(seconds) if seconds else "-")
            )
    table("Routes", ("Sites", "Teams", "Routes", "Walks", "Time"), rows)


def _previews(address: str, seconds: float) -> list[tuple[float, int]]:
    """One client typing without a pause: the time and status of each preview."""
    results, end = [], time.monotonic() + seconds
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        for n in count():
            if time.monotonic() > end:
                break
            kind = ("elements", "glyph")[n % 2]
            job = puzzle_job(f"{_CLUES[n // 2 % 10]} {time.monotonic_ns() % 1000}", kind)
            took, response = timed(partial(client.post, PREVIEW, json=job))
            results.append((took, response.status_code))
    return results


def web() -> None:
    import psutil

    def held() -> str:
        """Memory that processes share is counted once."""
        family = [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]
        return f"{sum(each.memory_full_info().pss for each in family) / 1e6:.0f} MB"

    def row(name: str, results: list[tuple[float, int]]) -> tuple[object, ...]:
        errors = sum(status != 200 for _, status in results)
        return name, f"{len(results):,}", ms(statistics.median(t for t, _ in results)), errors, held()

    def post(path: str, job: object, patience: float = 120) -> tuple[float, int]:
        seconds, response = timed(lambda: httpx.post(address + path, json=job, timeout=patience, trust_env=False))
        return seconds, response.status_code

    with serving() as (address, pid), ThreadPoolExecutor(20) as clients:
        _previews(address, 1)
        rows = [row("1 client, 5 s", _previews(address, 5))]
        crowd = clients.map(_previews, [address] * 20, [20] * 20)
        rows.append(row("20 clients, 20 s", [each for some in crowd for each in some]))
        heavy = [clients.submit(post, DOWNLOAD, HEAVY_JOB, 15) for _ in range(3)]
        time.sleep(2)
        rows.append(row("1 client, 10 s, beside three downloads of 40 stone PNGs", _previews(address, 10)))
        assert all(isinstance(job.exception(), httpx.ReadTimeout) for job in heavy), "The downloads ended too soon."
        texts = (f"{number} {' '.join(MESSAGES * 3)}"[:2000] for number in range(50))
        pages = [post(PREVIEW, puzzle_job(text, "glyph", "pages")) for text in texts]
        rows.append(row("50 previews of a 2,000-character glyph's pages", pages))
        large = partial(httpx.post, address + PREVIEW, timeout=60, trust_env=False)
        uploads = [
            timed(partial(large, json=puzzle_job("Jam", logo=upload(os.urandom(15_000_000))["file"])))
            for _ in range(70)
        ]
        rows.append(row("70 previews with a file of 15 MB, all refused", [(t, r.status_code) for t, r in uploads]))
    table("Previews on loopback", ("Load", "Requests", "Median", "Errors", "Server and workers after"), rows)
