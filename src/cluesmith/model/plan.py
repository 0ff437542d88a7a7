"""What an author can ask of a hunt as a whole."""

import re
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, field_validator

from cluesmith.drawing.themes import ThemeName
from cluesmith.locale import using_language
from cluesmith.model.card_links import URL_LIMIT, checked_url
from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.limits import NAME_LIMIT, POINTS_LIMIT
from cluesmith.model.look import CleanText, Look, PropShape
from cluesmith.model.map_links import position_in
from cluesmith.model.options import Options, option, specs
from cluesmith.model.positions import Position, position_of
from cluesmith.model.sheet_options import Mix
from cluesmith.support.errors import PuzzleError, quote


class Plan(Mix):
    """The options that decide who gets which card."""

    game: Literal["trail", "packet"] | None = option(
        None,
        "A trail hides its cards. A packet gives out all clues at once, and asks a question at each site. "
        "By default, a sheet with questions and answers is a packet.",
    )
    theme: ThemeName = option("ink", "The look of the puzzle for rows that name none.")
    shape: PropShape = option("full", "The shape of a painted theme, for rows that name none.")
    wear: float = option(0.5, "How weathered it is, for rows that do not say.", ge=0, le=1)
    same_route: bool = option(False, "Send every team through the sites in the sheet's order.")
    seed: int = option(0, "Picks the routes, codes and puzzles.", ge=0, le=SEED_LIMIT)
    hidden_here: bool | None = option(
        None,
        "Each row's card is hidden at that row's site, and leads to the next row's.",
        label="Cards are hidden here",
    )

    finale: CleanText = option(
        "",
        "A phrase that ringed letters of the answers spell on each team's cover.",
        placeholder="Well done",
        max_length=300,
    )
    start: CleanText = option(
        "",
        "Where teams set off: a name, a latitude and longitude, or both with @ between.",
        placeholder="Town hall @ 51.5007, -0.1246",
        max_length=2000,
    )

    @field_validator("start", mode="before")
    @classmethod
    def _with_a_plain_position(cls, given: object, others: ValidationInfo) -> object:
        text = "; ".join(map(str, given)) if isinstance(given, list | tuple) else given
        if not isinstance(text, str):
            return text
        name, position = _name_and_position(text)
        if len(name) > NAME_LIMIT:
            raise PuzzleError(f"The start's name has over {NAME_LIMIT} characters: shorten it.")
        with using_language(others.data.get("locale", "en")):
            return " @ ".join(filter(None, (name, position and str(position_in(position)))))

    @property
    def start_name(self) -> str:
        return _name_and_position(self.start)[0]

    @property
    def start_position(self) -> Position | None:
        return position_of(position) if (position := _name_and_position(self.start)[1]) else None


def _name_and_position(text: str) -> tuple[str, str]:
    """
    >>> [_name_and_position(each) for each in ("Pier 39", "Pier 39 @ 37.8, -122.4", "N 52 12 E 0 7")]
    [('Pier 39', ''), ('Pier 39', '37.8, -122.4'), ('', 'N 52 12 E 0 7')]
    """

    def is_a_name(words: str) -> bool:
        has_a_word = re.search(r"[^\W\d]{2}", words) and not re.match(r"[-\d]+\W+-?\d", words)
        return bool(has_a_word) and not re.search(r"\d[.,]\d|°|:/|geo:|\w\.\w+/", words)

    text = " ".join(text.split())
    name, _at, position = (each.strip() for each in text.partition("@"))
    if is_a_name(text) and not re.search(r"\d\W+\d", position):
        return text, ""
    return (name, position) if is_a_name(name) else ("", text)


def clock_time(given: object) -> str:
    """
    >>> [clock_time(each) for each in ("14:00", "9.30", "2 pm", "12:15 a.m.", "14h30")]
    ['14:00', '09:30', '14:00', '00:15', '14:30']
    """
    if not (text := str(given).strip().lower()):
        return ""
    match = re.fullmatch(r"(\d\d?)(?:[:.h]([0-5]\d)(?::00)?)? ?(?:([ap])\.?m\.?)?", text)
    if not match or not (match[2] or match[3]) or int(match[1]) not in (range(1, 13) if match[3] else range(24)):
        raise PuzzleError(f"{quote(given)} is not a time of day: give one like 14:00 or 2:30 pm.")
    hour = int(match[1]) % 12 + 12 * (match[3] == "p") if match[3] else int(match[1])
    return f"{hour:02}:{match[2] or '00'}"


class Layout(Options):
    per_page: int | None = option(
        None, "How many cards go on a page. By default, as many as have room.", label="Cards to a page", ge=1, le=6
    )
    worked_solutions: bool = option(False, "Give the staff every card's working too.")
    rules: CleanText = option(
        "", "The rules on the covers, one to a line, in place of ours.", label="Your rules", max_length=2000
    )
    start_time: Annotated[str, BeforeValidator(clock_time)] = option(
        "", "When teams set off. It gives the staff a timetable.", placeholder="14:00", max_length=20
    )
    return_by: Annotated[str, BeforeValidator(clock_time)] = option(
        "", "When teams must be back.", placeholder="16:00", max_length=20
    )
    hint_cost: float = option(
        0, "What a hint costs: points in a packet, and minutes in a trail.", ge=0, le=POINTS_LIMIT
    )
    late_cost: float = option(0, "What each minute costs that a team is late.", ge=0, le=POINTS_LIMIT)
    sealed_hints: bool = option(False, "Give each packet its hints, under flaps that staff can count when opened.")
    url: Annotated[str, AfterValidator(checked_url)] = option(
        "",
        "The web address at which you will publish the cards' pages. Each card then gets a QR code for its page.",
        label="Web address",
        placeholder="https://example.org/spring/",
        max_length=URL_LIMIT,
    )


# The options for printing, which hunt.json keeps. Each card's own look comes from its row.
_SHARED = (
    *("title", "flavor", "design", "accent", "logo", "footer", "paper", "large_print", "font"),
    *("assist", "sample", "own_hints_only", "hint_delay"),
)
PRINTING = specs(Layout) | {name: specs(Look)[name] for name in _SHARED}
