"""From a hunt's rows to its stops, finding all that is wrong with them before any card is dealt."""

from collections.abc import Mapping, Sequence

from cluesmith.hunt.places import Area, check_positions, place_of
from cluesmith.hunt.site import Site
from cluesmith.hunt.stops import Row, Wanted, stop_of
from cluesmith.locale import using_language
from cluesmith.model.event import Place, Stop, same_name
from cluesmith.model.guesses import forms_of
from cluesmith.model.limits import NAME_LIMIT
from cluesmith.model.look import clean_text
from cluesmith.model.plan import Plan
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence


def stops_of(rows: Mapping[int, Site], wanted: Wanted, mistakes: Mistakes) -> tuple[Stop, ...]:
    """Each message with the site that it leads to."""
    if wanted.plan.hidden_here and len(rows) < 2:
        raise PuzzleError("The first row is only the start: add a row for each site after it.")
    named = dict(list(rows.items())[1:]) if wanted.plan.hidden_here else rows
    names: list[str | None] = [*_names(list(named.items()), wanted.font, mistakes), None]
    places = {row: place_of(row, site.options, mistakes) for row, site in rows.items()}
    check_positions({row: rows[row].options for row in named}, {row: places[row] for row in named}, mistakes)
    stops = []
    for number, ((row, given), name, site_row) in enumerate(zip(rows.items(), names, [*named, None], strict=False)):
        if name is None and given.message == "":
            continue
        # The minutes go with the message, and all else with the site.
        place = (Place() if site_row is None else places[site_row])._replace(minutes=places[row].minutes)
        cells = {column: value for column, value in given.options.items() if not column.startswith("site_")}
        if site_row is not None:
            cells |= {column: value for column, value in rows[site_row].options.items() if column.startswith("site_")}
        if stop := stop_of(Row(row, number, name, place, cells | {"message": given.message}), wanted, mistakes):
            stops.append(stop)
    for locale in (wanted.plan.locale, *wanted.locales):
        _check_distinct(stops, locale, mistakes)
    mistakes.refuse()
    return tuple(stops)


def _check_distinct(stops: Sequence[Stop], locale: str, mistakes: Mistakes) -> None:
    rows_by_answer: dict[str, int] = {}
    for stop in stops:
        if (recipe := stop.recipes.get(locale, stop.recipe)).locale == locale:
            with using_language(locale):
                first = min(rows_by_answer.setdefault(form, stop.row) for form in forms_of(recipe.prepared) or {""})
            if first != stop.row:
                sentence = f"Row {first} has the same message, so it would lead to two sites: reword one."
                mistakes.add(stop.row, "message" if recipe is stop.recipe else f"message_{locale}", sentence)


def start_of(rows: Mapping[int, Site], plan: Plan, stops: Sequence[Stop]) -> tuple[Place, str]:
    """Where teams set off, and its name. If cards are hidden at their own row, the first row says."""
    row, first = next(iter(rows.items()))
    start = place_of(row, first.options, Mistakes())._replace(minutes=None) if plan.hidden_here else Place()
    start = start._replace(position=plan.start_position or start.position)
    positions = [stop.place.position for stop in stops if stop.place.position]
    if start.position and not positions:
        template = "{} is of use only if the sites have positions too: add a coordinates column, or drop it."
        raise PuzzleError(Sentence(template, Named("start")), field="start")
    if start.position and (fault := Area(positions).far_off(start.position)):
        where = Named("start") if plan.start_position else f"Row {row}"
        raise PuzzleError(Sentence("{}: {}", where, fault), field="start" if plan.start else None)
    name = " ".join(filter(str.isprintable, str(first.name).split()))[:NAME_LIMIT]
    if plan.start and positions and not start.position:
        template = "{} has no position, so walks count from each team's first site: add one after an @."
        warn(Sentence(template, Named("start")))
    return start, plan.start_name or (name if plan.hidden_here else "")


def _names(rows: list[tuple[int, Site]], font: str | None, mistakes: Mistakes) -> list[str]:
    names = []
    rows_by_name: dict[str, int] = {}
    for row, site in rows:
        names.append(name := _name(row, site, font, mistakes))
        if (first := rows_by_name.setdefault(same_name(name), row)) != row:
            mistakes.add(row, "site", f"The site {quote(name)} is in row {first} too: give each its own name.")
    return names


def _name(row: int, site: Site, font: str | None, mistakes: Mistakes) -> str:
    name = ""
    with mistakes.checking(row, "site"):
        name = " ".join(clean_text(site.name).split()) if isinstance(site.name, str) else ""
        if not name or len(name) > NAME_LIMIT:
            raise PuzzleError(f"The site needs a name of 1 to {NAME_LIMIT} characters.")
        check_characters({"site": name}, font)
    return name
