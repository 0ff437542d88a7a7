"""From a hunt's rows to its stops, finding all that is wrong with them before any card is dealt."""

from collections.abc import Callable, Mapping, Sequence

from cluesmith.hunt.places import COLUMNS, Area, check_positions, place_of
from cluesmith.hunt.site import Site
from cluesmith.model.event import NAME_LIMIT, THE_END, Place, Stop, same_name
from cluesmith.model.guesses import forms_of
from cluesmith.model.look import clean_text
from cluesmith.model.pictures import ReadPicture
from cluesmith.model.plan import Plan
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import colour_warnings, spoiler_warnings
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.mixing import Turn
from cluesmith.sheets.row_puzzles import Usual, options_of_row, trial_puzzle
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import Named, Sentence

# Given a site's name and message, the kinds that a mix should try first.
PreferredKinds = Callable[[str | None, object], Sequence[str]]


def stops_of(
    rows: Mapping[int, Site],
    plan: Plan,
    font: str | None,
    mistakes: Mistakes,
    preferred: PreferredKinds,
    read_picture: ReadPicture,
) -> tuple[Stop, ...]:
    """Each message with the site that it leads to."""
    if plan.hidden_here and len(rows) < 2:
        raise PuzzleError("The first row is only the start: add a row for each site after it.")
    named = dict(list(rows.items())[1:]) if plan.hidden_here else rows
    names: list[str | None] = [*_names(list(named.items()), font, mistakes), None]
    places = {row: place_of(row, site.options, mistakes) for row, site in rows.items()}
    check_positions({row: rows[row].options for row in named}, {row: places[row] for row in named}, mistakes)
    usual = Usual(
        plan, plan.seed, plan.model_dump(include={"theme", "shape", "wear"}, exclude_defaults=True), read_picture
    )
    stops = []
    rows_by_answer: dict[str, int] = {}
    for number, ((row, given), name, site_row) in enumerate(zip(rows.items(), names, [*named, None], strict=False)):
        if name is None and given.message == "":
            continue
        own = {option: value for option, value in given.options.items() if option not in COLUMNS}
        chosen = options_of_row(row, Turn(number, preferred(name, given.message)), given.message, own, usual, mistakes)
        if (puzzle := trial_puzzle(row, given.message, chosen, font, mistakes)) is None:
            continue
        # The minutes go with the message, and all else with the site.
        place = (Place() if site_row is None else places[site_row])._replace(minutes=places[row].minutes)
        stops.append(
            Stop(THE_END if name is None else number + 1, name, place, puzzle.recipe, chosen.asked, chosen.own, row)
        )
        if (first := min(rows_by_answer.setdefault(form, row) for form in forms_of(puzzle.answer) or {""})) != row:
            mistakes.add(
                row, "message", f"Row {first} has the same message, so it would lead to two sites: reword one."
            )
        for warning in spoiler_warnings(puzzle, "title", "flavor", "caption") + colour_warnings(puzzle.look):
            mistakes.warn(row, None, warning)
    mistakes.refuse()
    return tuple(stops)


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
        where = Named("start") if plan.start else f"Row {row}"
        raise PuzzleError(Sentence("{}: {}", where, fault), field="start" if plan.start else None)
    name = " ".join(filter(str.isprintable, str(first.name).split()))[:NAME_LIMIT]
    return start, name if plan.hidden_here else ""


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
