"""What a job has to say while it runs: notices, warnings and progress.

A library user gets the first two through `warnings.warn`. A front end listens instead, since that module's
filters belong to the whole process and the web workshop runs several jobs at once.
"""

import inspect
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

# Called with the share of the job that has just been done.
Progress = Callable[[float], None]


@dataclass
class Report:
    on_progress: Progress | None = None
    # Things to know, and things that may need fixing.
    notices: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


_report: ContextVar[Report | None] = ContextVar("report", default=None)


@contextmanager
def collecting_reports(on_progress: Progress | None = None) -> Iterator[Report]:
    report = Report(on_progress)
    token = _report.set(report)
    try:
        yield report
    finally:
        _report.reset(token)


def notify(*sentences: str) -> None:
    if report := _report.get():
        report.notices.extend(sentences)
    else:
        _warn_the_caller(sentences)


def warn(*sentences: str) -> None:
    if report := _report.get():
        report.warnings.extend(sentences)
    else:
        _warn_the_caller(sentences)


def advance(share: float) -> None:
    report = _report.get()
    if report and report.on_progress:
        report.on_progress(share)


def _warn_the_caller(sentences: tuple[str, ...]) -> None:
    """Python shows the line that a warning blames, which should be the first outside this package."""
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_globals.get("__name__", "").startswith("cluesmith."):
        frame, level = frame.f_back, level + 1
    for sentence in sentences:
        warnings.warn(str(sentence), stacklevel=level)
