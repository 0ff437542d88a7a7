"""The tabs of hunt.xlsx that hold the hunt's settings and teams: what is written in them, and reading them again."""

import re
from collections.abc import Collection, Mapping
from datetime import time
from hashlib import sha256
from typing import Any, NamedTuple

from cluesmith.hunt.languages import checked_locale
from cluesmith.hunt.options import OPTIONS, TRANSLATIONS
from cluesmith.hunt.teams import quoted
from cluesmith.model.event import Event
from cluesmith.model.options import nearest, specs
from cluesmith.model.plan import PRINTING, Plan
from cluesmith.sheets.cells import is_blank, text_of, value_of
from cluesmith.sheets.grid import Cell, Grid
from cluesmith.sheets.headers import column_name
from cluesmith.sheets.written import as_typed, picture_name
from cluesmith.support.errors import PuzzleError, quote, sentence_of
from cluesmith.support.sentences import Sentence

_SETTINGS = {name: spec for name, spec in (PRINTING | specs(Plan) | TRANSLATIONS).items() if spec.saved}
_STAMP, _LANGUAGE_OF = "written_as", "language of "
_HEADERS = {"Settings": ["setting", "value", "what it does"], "Teams": ["team", "language"]}


def settings_of(event: Event) -> dict[str, str]:
    """As they would be typed. One that has its usual value is empty."""
    chosen = (
        event.plan.model_dump(exclude_defaults=True) | event.look.chosen() | event.layout.chosen() | {**event.texts}
    )
    chosen |= {"game": event.game, "logo": event.look.logo and picture_name(event.look.logo)}
    texts = {name: as_typed(chosen.get(name)) for name in _SETTINGS}
    return texts | _team_texts([(team.name, team.locale) for team in event.teams])


def _team_texts(teams: list[tuple[str, str]]) -> dict[str, str]:
    names = ",".join(quoted(name) for name, _locale in teams)
    return {"team_names": names} | {_LANGUAGE_OF + name: locale for name, locale in teams}


def _digest(value: object) -> str:
    return sha256(repr(value).encode()).hexdigest()[:8]


def _mark(name: str, text: str) -> str:
    return _digest(name) + _digest(text)


def tabs_for(event: Event) -> dict[str, list[list[str]]]:
    """By name, the rows of each."""
    settings = settings_of(event)
    languages = tuple(f"_{team.locale}" for team in event.teams if team.locale)
    shown = [name for name in _SETTINGS if settings[name] or name not in TRANSLATIONS or name.endswith(languages)]
    rows = [[name.replace("_", " "), settings[name], _SETTINGS[name].help] for name in shown]
    stamp = [_STAMP.replace("_", " "), f"v{_digest(settings)}", "Leave this. It tells your edits from later changes."]
    teams = [[team.name, team.locale] for team in event.teams]
    return {"Settings": [_HEADERS["Settings"], *rows, stamp], "Teams": [_HEADERS["Teams"], *teams]}


class Tabs(NamedTuple):
    # By name, each setting that they have a row for.
    texts: dict[str, str]
    stamp: str = ""
    # Each team's name and language.
    teams: tuple[tuple[str, str], ...] = ()

    def to_apply(self, before: Event | None, flags: Collection[str]) -> dict[str, str]:
        """Flags win, even those of an amendment since this workbook was written."""
        was = settings_of(before) if before and self.texts else {}
        overruled = before.overruled if before and self.stamp != f"v{_digest(was)}" else ()
        given = {*flags, *(["team_names"] if "teams" in flags else [])}
        return {
            name: text
            for name, text in self.texts.items()
            if name not in given and text != was.get(name, "") and _mark(name, text) not in overruled
        }

    def overruled(self, applied: Mapping[str, str], before: Event | None, event: Event) -> tuple[str, ...]:
        """What this workbook, or that of the event before, holds in place of the new event's settings."""
        now, olds = settings_of(event), (self.texts, settings_of(before) if before else {})
        marks = {_mark(name, text) for old in olds for name, text in old.items() if text != now.get(name, "")}
        marks |= set(before.overruled if before else ())
        return tuple(sorted(mark for mark in marks if not mark.startswith(tuple(map(_digest, applied)))))


def tabs_in(tabs: Mapping[str, Grid]) -> Tabs:
    """Only tabs with our names and headers, since an author's own workbook may list its teams in some other way."""
    texts: dict[str, str] = {}
    for number, typed, value in _rows(tabs, "Settings"):
        if (name := column_name(typed)) in texts or name not in (*_SETTINGS, _STAMP):
            near = nearest(name, _SETTINGS)
            advice = "keep one" if name in texts else f'did you mean "{near}"' if near else "delete the row"
            fault = "is there twice" if name in texts else "is no setting"
            raise PuzzleError(f"In the tab Settings, row {number}, {quote(typed)} {fault}: {advice}.")
        texts[name] = value
    teams = [(name, locale) for _number, name, locale in _rows(tabs, "Teams")]
    stamp = texts.pop(_STAMP, "")
    return Tabs(texts | (_team_texts(teams) if teams else {}), stamp, tuple(teams))


def _rows(tabs: Mapping[str, Grid], tab: str) -> list[tuple[int, str, str]]:
    rows = [[*row, "", ""][:2] for row in tabs[tab].rows] if tab in tabs else []
    if not rows or list(map(column_name, rows[0])) != _HEADERS[tab][:2]:
        return []
    found = []
    for number, (name, value) in enumerate(rows[1:], 2):
        try:
            if is_blank(name) and not is_blank(value):
                raise PuzzleError("The first cell is empty: fill it in, or delete the row.")
            found += [] if is_blank(name) else [(number, text_of(name), _text(value))]
        except PuzzleError as error:
            raise PuzzleError(Sentence("In the tab {}, row {}: {}", tab, number, sentence_of(error))) from None
    return found


def _text(cell: Cell) -> str:
    value = getattr(cell, "value", cell)
    return f"{value:%H:%M}" if isinstance(value, time) else re.sub("\r\n?", "\n", text_of(cell))


def options_from(texts: Mapping[str, str]) -> dict[str, Any]:
    """An empty setting takes its usual value."""
    options = {}
    for name, text in ((name, text) for name, text in texts.items() if name in OPTIONS):
        try:
            options[name] = value_of(text, OPTIONS[name]) if text else OPTIONS[name].default
        except PuzzleError as error:
            raise PuzzleError(Sentence("In the tab Settings, {}: {}", name, sentence_of(error))) from None
    return options


def locales_from(texts: Mapping[str, str]) -> dict[str, str]:
    """By the names of the teams."""
    named = {name.removeprefix(_LANGUAGE_OF): text for name, text in texts.items() if name.startswith(_LANGUAGE_OF)}
    return {name: checked_locale(text) for name, text in named.items()}
