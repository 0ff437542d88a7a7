"""What an author can ask of a hunt, and its limits."""

import re
import unicodedata
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BeforeValidator, ValidationInfo, field_validator

from cluesmith.drawing.themes import ThemeName
from cluesmith.hunt.places import COLUMNS
from cluesmith.locale import _, using_language
from cluesmith.model.card_links import URL_LIMIT, checked_url
from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.look import CleanText, Look, PropShape
from cluesmith.model.map_links import position_in
from cluesmith.model.options import Options, option, specs
from cluesmith.model.positions import Position, position_of
from cluesmith.sheets.headers import MESSAGE, SITE, Needs
from cluesmith.sheets.mixing import Mix
from cluesmith.sheets.opening import Reading
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import MEGABYTE
from cluesmith.support.phrases import counted
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence

NAME_LIMIT = 80


def same_name(name: str) -> str:
    """Names that differ only in case or in the form of their letters are one."""
    return unicodedata.normalize("NFKC", name).casefold()


class Limits(NamedTuple):
    file: int = 10 * MEGABYTE
    unpacked: int = 30 * MEGABYTE
    sites: int = 200
    teams: int = 200
    cards: int = 5000
    # Over all cards. It keeps the time and memory of typesetting within reason.
    characters: int = 400_000

    def check(self, what: str, count: int) -> None:
        if count > (limit := getattr(self, what)):
            raise PuzzleError(f"The hunt has {count:,} {what} and the limit is {limit:,}: split it into smaller hunts.")


class Plan(Mix):
    """The options that decide who gets which card."""

    teams: int | None = option(None, "How many teams.", placeholder="8", ge=1, le=Limits().teams)
    team_names: CleanText = option(
        "", "Their names, with commas between, instead of a number.", placeholder="Owls, Foxes", max_length=20_000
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

    def kept(self) -> dict[str, Any]:
        """What a saved hunt holds of these, beyond what its teams and its finale show."""
        return self.model_dump(mode="json", exclude={"teams", "team_names", "finale"}, exclude_defaults=True)

    @field_validator("teams", mode="before")
    @classmethod
    def _not_names(cls, value: object) -> object:
        if isinstance(value, list | tuple) or (isinstance(value, str) and any(map(str.isalpha, value))):
            template = "{} cannot be {}: give a number, or give names with {}."
            raise PuzzleError(Sentence(template, Named("teams"), quote(value), Named("team_names")))
        return value

    @field_validator("team_names", mode="before")
    @classmethod
    def _as_typed(cls, names: object) -> object:
        """A program may give a list."""
        if not isinstance(names, list | tuple):
            return names
        return ",".join('"' + str(name).replace('"', '""') + '"' for name in names)

    def numbered(self, number: int) -> str:
        with using_language(self.locale):
            return _("Team {number}", number=number)

    def names(self) -> list[str]:
        if not self.team_names:
            if self.teams is None:
                raise PuzzleError(
                    Sentence(
                        "Say how many teams there are with {}, or name them with {}.",
                        Named("teams"),
                        Named("team_names"),
                    ),
                    field="teams",
                )
            return [self.numbered(number) for number in range(1, self.teams + 1)]
        between = self._between_names()
        # Quotation marks only group a name if they stand round all of it: "A" Team keeps its own.
        typed = re.findall(rf' *"((?:[^"]|"")*)" *(?=[{between}\n]|$)|([^{between}\n]+)', self.team_names)
        names = [" ".join(name.split()) for each in typed if (name := each[0].replace('""', '"') or each[1]).strip()]
        seen = set()
        for name in names:
            if same_name(name) in seen or len(name) > NAME_LIMIT:
                fault = "is given twice" if same_name(name) in seen else f"is over {NAME_LIMIT} characters"
                raise PuzzleError(f"The team name {quote(name)} {fault}: change it.", field="team_names")
            seen.add(same_name(name))
        if not names or self.teams not in (None, len(names)):
            raise PuzzleError(
                Sentence("{} has {}: give one for each team.", Named("team_names"), counted(len(names), "name")),
                field="team_names",
            )
        if len(names) == 1 and self.teams is None and re.search(r"[^\w]", names[0]) and self.team_names[0] != '"':
            template = "{} makes just one team, called {}: for more, put commas between the names."
            warn(Sentence(template, Named("team_names"), quote(names[0], NAME_LIMIT)))
        return names

    def _between_names(self) -> str:
        unquoted = re.sub('"[^"]*"', "", self.team_names)
        if "," in unquoted and ";" in unquoted:
            template = "{} has both commas and semicolons: use one of them, and put a name that holds either in quotes."
            raise PuzzleError(Sentence(template, Named("team_names")), field="team_names")
        return ";" if ";" in unquoted else ","


class HuntReading(Reading):
    site_column: str = option("", "The header of the column that names the sites.", max_length=100)

    @property
    def needs(self) -> Needs:
        return Needs({SITE: self.site_column, MESSAGE: self.message_column}, remarks=COLUMNS)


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
    per_page: int = option(2, "How many cards go on a page.", label="Cards to a page", ge=1, le=6)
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
    "title",
    "flavor",
    "design",
    "accent",
    "logo",
    "footer",
    "assist",
    "sample",
    "own_hints_only",
    "hint_delay",
    "paper",
    "large_print",
    "font",
)
PRINTING = specs(Layout) | {name: specs(Look)[name] for name in _SHARED}
