"""How the command line speaks: options as flags, and notices and warnings on standard error."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, nullcontext
from threading import Event, Thread

import click

from cluesmith.model.text import is_control
from cluesmith.support.reports import Progress, collecting_reports
from cluesmith.support.sentences import OptionNames, spell

# The library's functions that are not flags of the same name here.
_COMMANDS = {
    "load_hunt": "cluesmith render",
    "load_worksheet": "cluesmith render",
    "load_room": "cluesmith render",
    "readings": "--all",
}


def flag(option: str) -> str:
    return "--" + option.replace("_", "-")


class FlagNames(OptionNames):
    def setting(self, option: str, value: object) -> str:
        if value is False:
            return flag(f"no_{option}")
        name = _COMMANDS.get(option) or flag(option)
        return name if value is None or value is True else f"{name} {value}"


FLAGS = FlagNames()


@contextmanager
def reporting(on_progress: Progress | None = None, ticking: bool = True) -> Iterator[None]:
    """Print what the library had to say, even if it then failed. A job with no bar of progress gets a clock."""
    with collecting_reports(on_progress) as report:
        try:
            with _clock() if ticking and not on_progress and sys.stderr.isatty() else nullcontext():
                yield
        finally:
            tell("Notice", report.notices)
            tell("Warning", report.warnings)


@contextmanager
def _clock() -> Iterator[None]:
    """It appears only once a job has taken a second, and is wiped at the end."""
    done = Event()

    def tick() -> None:
        seconds = 0
        while not done.wait(1):
            seconds += 1
            click.echo(f"\rWorking: {seconds} s", nl=False, err=True)
        if seconds:
            click.echo(f"\r{'':20}\r", nl=False, err=True)

    (thread := Thread(target=tick, daemon=True)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def tell(label: str, sentences: Iterable[str]) -> None:
    for sentence in dict.fromkeys(sentences):
        click.echo(f"{label}: {printable(spell(sentence, FLAGS))}", err=True)


def printable(text: str) -> str:
    """A UTF-8 glyph may hold control characters, which a terminal would obey."""
    return "".join(repr(character)[1:-1] if is_control(character) else character for character in text)


@contextmanager
def progress_bar(label: str) -> Iterator[None]:
    """Notices and warnings follow once the bar is finished."""
    steps = 10_000
    bar = click.progressbar(length=steps, label=label, file=sys.stderr, hidden=not sys.stderr.isatty(), show_eta=False)
    with reporting(lambda share: bar.update(round(share * steps + 0.5))), bar:
        yield
