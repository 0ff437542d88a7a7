"""Timing, and printing what was measured as Markdown."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def timed(job: Callable[[], T]) -> tuple[float, T]:
    start = time.perf_counter()
    result = job()
    return time.perf_counter() - start, result


def median(job: Callable[[], object], runs: int) -> float:
    """In seconds, after one run to warm up."""
    job()
    return statistics.median(timed(job)[0] for _ in range(runs))


def command(*arguments: object, folder: str, runs: int = 1, python: str = sys.executable) -> tuple[float, float]:
    """The median seconds and the peak megabytes of a whole `cluesmith` command. It needs Linux or macOS."""
    # Through a small process of its own, since a child's peak starts from its parent's.
    script = (
        "import resource, subprocess, sys, time; start = time.perf_counter(); "
        "subprocess.run(sys.argv[1:], check=True, capture_output=True); "
        "print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    words = [sys.executable, "-c", script, python, "-m", "cluesmith", *map(str, arguments)]
    results = [subprocess.check_output(words, cwd=folder).split() for _ in range(runs)]
    per_megabyte = 1e6 if sys.platform == "darwin" else 1e6 / 1024
    return statistics.median(float(s) for s, _ in results), max(int(peak) for _, peak in results) / per_megabyte


def ms(seconds: float) -> str:
    return f"{seconds * 1000:,.{2 if seconds < 0.01 else 1 if seconds < 0.1 else 0}f} ms"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    lines = [header, ["---"] * len(header), *rows]
    print(f"\n### {title}\n", *(f"| {' | '.join(map(str, line))} |" for line in lines), sep="\n", flush=True)
