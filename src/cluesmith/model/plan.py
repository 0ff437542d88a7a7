"""What an author can ask of a hunt as a whole."""

import re
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, field_validator

from cluesmith.drawing.themes import ThemeName
from cluesmith.locale import using_language
from cluesmith.model.card_links import URL_LIMIT, checked_url
from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.look import CleanText, Look, PropShape
from cluesmith.model.map_links import position_in
from cluesmith.model.options import Options, option, specs
from cluesmith.model.positions import Position, position_of
from cluesmith.model.sheet_options import Mix
from cluesmith.support.errors import PuzzleError, quote


class Plan(Mix):
    """The options that decide who gets which card."""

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
    start: str = option(
        "", "Where teams set off, as a latitude and longitude.", placeholder="51.5007, -0.1246", max_length=2000
    )

    @field_validator("start", mode="before")
    @classmethod
    def _as_a_position(cls, given: object, others: ValidationInfo) -> object:
        text = "; ".join(map(str, given)) if isinstance(given, list | tuple) else given
        with using_language(others.data.get("locale", "en")):
            return str(position_in(text)) if isinstance(text, str) and text.strip() else text

    @property
    def start_position(self) -> Position | None:
        return position_of(self.start) if self.start.strip() else None


def _clock_time(given: object) -> str:
    """
    >>> [_clock_time(each) for each in ("14:00", "9.30", "2 pm", "12:15 a.m.", "14h30")]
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
    start_time: Annotated[str, BeforeValidator(_clock_time)] = option(
        "", "When teams set off. It gives the staff a timetable.", placeholder="14:00", max_length=20
    )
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
