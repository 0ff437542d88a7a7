"""Writing and reading the file of a hunt."""

from typing import Any

from cluesmith.model.event import THE_END, Event, Place, Question, Stop, Team
from cluesmith.model.hunt import Amendment, Card, Change, Finale, History, Hunt, Ring
from cluesmith.model.limits import HuntLimits
from cluesmith.model.look import Look
from cluesmith.model.options import recognise, specs
from cluesmith.model.plan import PRINTING, Layout, Plan
from cluesmith.model.positions import Position
from cluesmith.model.sheet_options import HuntReading, Mix
from cluesmith.model.translations import text_options
from cluesmith.store.formats import Data, FileType
from cluesmith.store.hunt_schema import (
    SavedAmendment,
    SavedCard,
    SavedFinale,
    SavedHunt,
    SavedPlace,
    SavedQuestion,
    SavedRecipe,
    SavedRing,
    SavedStop,
    SavedTeam,
)
from cluesmith.store.migrations import hunt_from_1
from cluesmith.store.puzzles import options_data, puzzle_data, read_puzzle, read_recipe
from cluesmith.support.errors import PuzzleError, quote, sentence_of
from cluesmith.support.files import MEGABYTE
from cluesmith.support.json_files import validated
from cluesmith.support.sentences import Sentence

HUNT = FileType("hunt", {1: hunt_from_1})
FILE_LIMIT = 50 * MEGABYTE
_MISMATCH = (
    "The hunt's sites, places, locale, keys or changes do not match its cards: undo any edits, or make it again."
)


def hunt_data(hunt: Hunt) -> Data:
    event, history = hunt.event, hunt.history
    finales = {
        locale: SavedFinale(answer=finale.answer, given={str(box): each for box, each in finale.given.items()})
        for locale, finale in hunt.finales.items()
    }
    has_start = event.start_name or event.start != Place()
    return SavedHunt(
        type=HUNT.name,
        format=HUNT.format,
        game=event.game,
        teams=[
            SavedTeam(id=team.id, name=team.name, locale=team.locale or None, cards=list(map(_saved_card, cards)))
            for team, cards in hunt.routes.items()
        ],
        sites=list(hunt.sites),
        stops=list(map(_saved_stop, event.stops)),
        options=event.look.chosen() | event.layout.chosen(),
        revision=history.revision,
        plan=event.plan.model_dump(mode="json", exclude_defaults=True),
        is_plan_partial=event.is_plan_partial,
        reading=event.reading.model_dump(exclude_defaults=True),
        texts=dict(event.texts),
        overruled=list(event.overruled),
        finale=finales.pop(hunt.locale, None),
        other_finales=finales,
        places=[_saved_place(stop.name, stop.place) for stop in event.stops if stop.place != Place()],
        start=_saved_place(event.start_name or None, event.start) if has_start else None,
        retired=list(history.retired),
        retired_keys=list(history.retired_keys),
        retired_from={key: list(ids) for key, ids in history.retired_from.items()},
        piles=list(history.site_names),
        last_team=history.last_team,
        changes=_saved_amendment(history.amendment, hunt.locale) if history.amendment else None,
    ).data()


def _saved_card(card: Card) -> SavedCard:
    return SavedCard(
        code=card.code,
        hidden_at=card.hidden_at,
        leads_to=card.leads_to,
        puzzle=puzzle_data(card.puzzle),
        finale=[SavedRing(letter=letter, box=box) for letter, box in card.rings],
        key=card.key or None,
    )


def _saved_stop(stop: Stop) -> SavedStop:
    return SavedStop(
        id=stop.id,
        name=stop.name,
        message=stop.recipe.message,
        kind=stop.recipe.kind.name,
        options=options_data(stop.recipe),
        asked=stop.asked.model_dump(exclude_defaults=True),
        own=sorted(stop.own),
        question=SavedQuestion(**stop.question._asdict()) if stop.question else None,
        hint_cost=stop.hint_cost,
        translations={locale: dict(cells) for locale, cells in stop.translations.items()},
        recipes={
            locale: SavedRecipe(message=recipe.message, kind=recipe.kind.name, options=options_data(recipe))
            for locale, recipe in stop.recipes.items()
        },
    )


def _saved_place(site: str | None, place: Place) -> SavedPlace:
    position = list(place.position) if place.position else None
    return SavedPlace(site=site, position=position, address=place.address, notes=place.notes, minutes=place.minutes)


def _saved_amendment(amendment: Amendment, locale: str) -> SavedAmendment:
    fields = amendment._asdict() | {"cards": [change._asdict() for change in amendment.cards]}
    del fields["slips"]
    slips = dict(amendment.slips)
    return SavedAmendment.model_validate(fields | {"slip": slips.pop(locale, ()), "other_slips": slips}, strict=False)


def read_hunt(data: Any, limits: HuntLimits) -> Hunt:
    """Its parts fit each other. Whether it can be played is for its game to prove."""
    file = validated(SavedHunt, HUNT.brought_up_to_date(data))
    limits.check("teams", len(file.teams))
    limits.check("sites", max(len(file.sites), len(file.stops) - 1))
    limits.check("cards", sum(len(team.cards) for team in file.teams))
    event = _event(file)
    finales = _finales(file, event)
    stops = {locale: {stop.name: stop for stop in part.stops} for locale, part in event.by_language.items()}
    cards = tuple(
        _card(card, team, stops[event.locale_of(team)])
        for team, saved in zip(event.teams, file.teams, strict=True)
        for card in saved.cards
    )
    history = History(
        tuple(file.piles),
        file.last_team,
        file.revision,
        _amendment(file.changes, event.plan.locale) if file.changes else None,
        tuple(file.retired),
        tuple(file.retired_keys),
        retired_from={key: (team, stop) for key, (team, stop) in file.retired_from.items()},
    )
    hunt = Hunt(event, cards, history, finales)
    limits.check("characters", sum(len(card.puzzle.answer) for card in cards))
    if list(hunt.sites) != file.sites or not (_stops_fit(hunt) and _cards_fit(hunt) and _changes_fit(hunt)):
        raise PuzzleError(_MISMATCH)
    return hunt


def _finales(file: SavedHunt, event: Event) -> dict[str, Finale]:
    """Refuses a language that is only partly there."""
    saved = ({event.plan.locale: file.finale} if file.finale else {}) | file.other_finales
    used = set(map(event.locale_of, event.teams))
    if (saved and set(saved) != used) or any(used - {event.plan.locale} - set(stop.recipes) for stop in event.stops):
        raise PuzzleError(_MISMATCH)
    return {
        locale: Finale(finale.answer, {int(box): each for box, each in finale.given.items()})
        for locale, finale in saved.items()
    }


def _event(file: SavedHunt) -> Event:
    options = recognise(file.options, {name: spec for name, spec in PRINTING.items() if spec.saved}, "A saved hunt")
    places = {each.site: _place(each) for each in file.places}
    stops = (
        Stop(
            stop.id,
            stop.name,
            places.get(stop.name, Place()),
            read_recipe(stop.kind, stop.message, stop.options),
            Mix.parse(recognise(stop.asked, specs(Mix), "A saved hunt")),
            frozenset(stop.own),
            row,
            Question(**dict(stop.question)) if stop.question else None,
            stop.hint_cost,
            stop.translations,
            {locale: read_recipe(each.kind, each.message, each.options) for locale, each in stop.recipes.items()},
        )
        for row, stop in enumerate(file.stops, 1)
    )
    return Event(
        file.game,
        tuple(stops),
        tuple(Team(team.id, team.name, locale=team.locale or "") for team in file.teams),
        Plan.parse(recognise(file.plan, specs(Plan), "A saved hunt")),
        Look.saved(options),
        Layout.parse(options),
        HuntReading.parse(recognise(file.reading, specs(HuntReading), "A saved hunt")),
        _place(file.start) if file.start else Place(),
        (file.start and file.start.site) or "",
        file.is_plan_partial,
        recognise(file.texts, text_options(), "A saved hunt"),
        tuple(file.overruled),
    )


def _place(saved: SavedPlace) -> Place:
    return Place(Position(*saved.position) if saved.position else None, saved.address, saved.notes, saved.minutes)


def _card(saved: SavedCard, team: Team, stops: dict[str | None, Stop]) -> Card:
    if saved.leads_to not in stops or saved.hidden_at not in (None, *stops):
        raise PuzzleError(_MISMATCH)
    try:
        puzzle = read_puzzle(saved.puzzle)
    except PuzzleError as error:
        raise PuzzleError(Sentence("Card {}: {}", quote(saved.code), sentence_of(error))) from None
    rings, lies_at = (
        tuple(Ring(each.letter, each.box) for each in saved.finale),
        stops[saved.hidden_at] if saved.hidden_at else None,
    )
    return Card(saved.code, team, stops[saved.leads_to], puzzle, rings, saved.key or "", lies_at)


def _amendment(saved: SavedAmendment, locale: str) -> Amendment:
    fields: Data = {name: tuple(value) if isinstance(value, list) else value for name, value in saved}
    slips = {code: tuple(boxes) for code, boxes in ({locale: fields.pop("slip")} | fields.pop("other_slips")).items()}
    return Amendment(**fields, slips={code: boxes for code, boxes in slips.items() if boxes})._replace(
        cards=tuple(Change(**dict(change)) for change in saved.cards)
    )


def _stops_fit(hunt: Hunt) -> bool:
    stops = hunt.event.stops
    return (
        len(set(stops)) == len(stops)
        and all(
            (stop.id == THE_END) == (stop.name is None) and stop.id <= len(hunt.history.site_names) for stop in stops
        )
        and stops[: len(hunt.sites)] == hunt.event.sites
        and len({stop.place.position is None for stop in hunt.event.sites}) == 1
        and not any(stop.place.position for stop in stops if stop.id == THE_END)
        and max(team.id for team in hunt.teams) <= hunt.history.last_team
    )


def _cards_fit(hunt: Hunt) -> bool:
    keys = [*filter(None, (card.key for card in hunt.cards)), *hunt.history.retired_keys]
    return (
        all({card.stop for card in part.cards} == set(hunt.event.stops) for part in hunt.by_language.values())
        and all(card.puzzle.locale == hunt.event.locale_of(card.team) for card in hunt.cards)
        and len(set(keys)) == len(keys)
        and (not hunt.layout.url or all(card.key for card in hunt.cards))
    )


def _changes_fit(hunt: Hunt) -> bool:
    return not hunt.amendment or (
        {change.code for change in hunt.amendment.cards if change.action != "destroy"}
        <= {card.code for card in hunt.cards}
        and set(hunt.amendment.covers) <= {team.name for team in hunt.teams}
        and all(
            locale in hunt.finales and set(boxes) <= set(hunt.finales[locale].given)
            for locale, boxes in hunt.amendment.slips.items()
        )
    )
