"""What an author can ask of a hunt, and its limits."""

import csv
import re
from typing import NamedTuple

from pydantic import field_validator

from cluesmith.core.kind import SEED_LIMIT
from cluesmith.core.look import Look, PropShape, Prose
from cluesmith.core.options import Options, option, specs
from cluesmith.drawing.themes import ThemeName
from cluesmith.importing.headers import MESSAGE, SITE, Needs
from cluesmith.importing.mixing import Mix
from cluesmith.importing.table import Reading
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import MEGABYTE
from cluesmith.support.phrases import counted
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence

NAME_LIMIT = 80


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
    team_names: Prose = option(
        "", "Their names, with commas between, instead of a number.", placeholder="Owls, Foxes", max_length=20_000
    )
    theme: ThemeName = option("ink", "The look of the puzzle for rows that name none.")
    shape: PropShape = option("full", "The shape of a painted theme, for rows that name none.")
    wear: float = option(0.5, "How weathered it is, for rows that do not say.", ge=0, le=1)
    same_route: bool = option(False, "Send every team through the sites in the sheet's order.")
    seed: int = option(0, "Picks the routes, codes and puzzles.", ge=0, le=SEED_LIMIT)
    hidden_here: bool = option(
        False,
        "Each row's card is hidden at that row's site, and leads to the next row's.",
        label="Cards are hidden here",
    )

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
            return [f"Team {number}" for number in range(1, self.teams + 1)]
        rows = csv.reader(self.team_names.splitlines(), delimiter=self._between_names(), skipinitialspace=True)
        names = [" ".join(name.split()) for row in rows for name in row if name.strip()]
        seen = set()
        for name in names:
            if name.casefold() in seen or len(name) > NAME_LIMIT:
                fault = "is given twice" if name.casefold() in seen else f"is over {NAME_LIMIT} characters"
                raise PuzzleError(f"The team name {quote(name)} {fault}: change it.", field="team_names")
            seen.add(name.casefold())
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
        return Needs({SITE: self.site_column, MESSAGE: self.message_column})


class Layout(Options):
    per_page: int = option(2, "How many cards go on a page.", label="Cards to a page", ge=1, le=6)
    rules: Prose = option(
        "", "The rules on the covers, one to a line, in place of ours.", label="Your rules", max_length=2000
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
    "paper",
    "large_print",
    "font",
)
PRINTING = specs(Layout) | {name: specs(Look)[name] for name in _SHARED}
