"""A language for each team: who plays in which, and finding what is missing in it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from cluesmith.hunt.questions import as_text
from cluesmith.locale.languages import locales
from cluesmith.model.event import Event, Team, same_name
from cluesmith.model.limits import NAME_LIMIT
from cluesmith.model.look import Look
from cluesmith.model.plan import Layout, Plan
from cluesmith.model.translations import NEEDED_COLUMNS, NEEDED_TEXTS, english_name, locale_called, text_options
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.sheets.mistakes import Column, Mistakes, SheetMistakes
from cluesmith.support.errors import PuzzleError, quote, sentence_of
from cluesmith.support.phrases import listing
from cluesmith.support.reports import notify
from cluesmith.support.sentences import Named, Sentence, Use

_PAIR = re.compile(r'\s*("(?:[^"]|"")*"|[^=]+?)\s*=\s*([^\W\d]*)\s*(?:[,;\n]\s*|$)')


def locales_by_team(text: str) -> dict[str, str]:
    """A team with nothing after its name plays in the hunt's own language.

    >>> locales_by_team('Lobos=es, "Us, too" = French; Owls=')
    {'Lobos': 'es', 'Us, too': 'fr', 'Owls': ''}
    """
    found, at = {}, 0
    while at < len(text):
        if not (pair := _PAIR.match(text, at)):
            raise PuzzleError(f'{quote(text[at:])} names no language: write "Lobos=es".', field="team_locales")
        name = pair[1][1:-1].replace('""', '"') if re.fullmatch('".*"', pair[1]) else pair[1]
        found[" ".join(name.split())], at = checked_locale(pair[2]), pair.end()
    return found


def checked_locale(name: str) -> str:
    if (locale := locale_called(name) if name else "") is None:
        choices = listing(locales(), "or")
        raise PuzzleError(f"There is no language called {quote(name)}: choose {choices}.", field="team_locales")
    return locale


def with_locales(teams: tuple[Team, ...], wanted: Mapping[str, str], may_be_absent: bool) -> tuple[Team, ...]:
    """A team is known by its name or its number. Those that are not named keep their language."""
    known = {str(team.id): team for team in teams} | {same_name(team.name): team for team in teams}
    if not may_be_absent and (absent := next((name for name in wanted if same_name(name) not in known), None)):
        names = listing([quote(team.name) for team in teams[:20]], "or")
        raise PuzzleError(f"No team is called {quote(absent)}: choose {names}.", field="team_locales")
    chosen = {known.get(same_name(name)): locale for name, locale in wanted.items()}
    return tuple(replace(team, locale=chosen.get(team, team.locale)) for team in teams)


def texts_in(options: Mapping[str, Any], earlier: Mapping[str, str], font: str | None) -> dict[str, str]:
    """The hunt's own texts in other languages, each checked as its original is."""
    texts = dict(earlier)
    for option in filter(options.__contains__, text_options()):
        name = option.rpartition("_")[0]
        model: Any = Plan if name in ("finale", "start") else Layout if name == "rules" else Look
        try:
            checked = model.parse({name: options[option] or ""})
            texts[option] = getattr(checked, "start_name" if name == "start" else name)
            check_characters({name: texts[option]}, font)
        except PuzzleError as error:
            raise PuzzleError(Sentence("{}: {}", Named(option), sentence_of(error)), field=option) from None
    return {option: text for option, text in texts.items() if text}


def stale_translations(flags: Mapping[str, Any], earlier: Mapping[str, str]) -> list[str]:
    """Those of a text that a flag has changed. Otherwise the last client's name would live on in French."""
    originals = {option: option.rpartition("_")[0] for option in text_options() if option not in flags}
    return [option for option, name in originals.items() if name in flags and flags[name] != earlier.get(name)]


def check_texts(event: Event) -> None:
    own = event.look.model_dump() | event.layout.model_dump() | {"finale": event.plan.finale}
    for locale in sorted({team.locale for team in event.teams} - {"", event.plan.locale}):
        missing = [f"{name}_{locale}" for name in NEEDED_TEXTS if own[name] and f"{name}_{locale}" not in event.texts]
        if missing:
            template = "A team plays in {}, so give " + listing(["{}"] * len(missing)) + " too."
            raise PuzzleError(Sentence(template, english_name(locale), *map(Named, missing)), field=missing[0])
        for name in ("title", "footer"):
            if _has_words(own[name]) and (option := f"{name}_{locale}") not in event.texts:
                template = "Teams that play in {} get the {} as it is: {} to translate it."
                notify(Sentence(template, english_name(locale), name, Use(option)))


def _has_words(value: object) -> bool:
    """A year or a telephone number needs no translation."""
    return any(map(str.isalpha, as_text(value)))


def checked_cells(cells: Mapping[str, Any]) -> dict[str, Any]:
    """A row's translations as text, and its hints as a list of texts."""
    hints = cells.get("hint", [])
    found = {name: cell if isinstance(cell, str) else as_text(cell) for name, cell in cells.items()}
    if "site" in found:
        found["site"] = " ".join(filter(str.isprintable, found["site"].split()))[:NAME_LIMIT]
    return found | ({"hint": list(map(str, hints if isinstance(hints, list | tuple) else [hints]))} if hints else {})


def is_translated(row: int, own: Mapping[str, Any], cells: Mapping[str, Any], mistakes: "InLanguage") -> bool:
    """Whether the row's `own` words are all among its `cells` of another language."""
    hints = own.get("hint") or []
    lacks_a_hint = len(cells.get("hint", [])) < (len(hints) if isinstance(hints, list | tuple) else 1)
    missing = [
        name
        for name in NEEDED_COLUMNS
        if _has_words(own.get(name)) and (lacks_a_hint if name == "hint" else name not in cells)
    ]
    for name in missing:
        mistakes.missing(row, name)
    return "message" not in missing


class InLanguage(Mistakes):
    """Passes on what is wrong with a row's puzzle in another language, to that language's cell."""

    def __init__(self, mistakes: Mistakes, locale: str, translated: Collection[str]) -> None:
        self.mistakes, self.locale, self.translated = mistakes, locale, translated

    def add(self, row: int, column: Column, sentence: str) -> None:
        self.mistakes.add(row, *self._blamed(column, sentence))

    def warn(self, row: int, column: Column | None, sentence: str) -> None:
        self.mistakes.warn(row, *self._blamed(column or "message", sentence))

    def missing(self, row: int, name: str) -> None:
        column, language = f"{name}_{self.locale}", english_name(self.locale)
        if isinstance(self.mistakes, SheetMistakes) and column not in self.mistakes.names.values():
            sentence = f'A team plays in {language}, so this needs a translation: add a column "{name} {self.locale}".'
            self.mistakes.add(row, name, sentence)
        else:
            self.mistakes.add(row, column, f"A team plays in {language}, and this {name} is missing: translate it.")

    def _blamed(self, column: Column, sentence: str) -> tuple[Column, str]:
        if column in self.translated:
            return f"{column}_{self.locale}", sentence
        return column, Sentence("In {}: {}", english_name(self.locale), sentence)
