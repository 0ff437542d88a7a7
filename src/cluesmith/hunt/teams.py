"""The teams of a hunt, as its author gives them: a number, or their names."""

import re
from collections.abc import Sequence
from dataclasses import replace

from pydantic import field_validator

from cluesmith.hunt.languages import checked_locale
from cluesmith.locale import _
from cluesmith.model.event import Team, same_name
from cluesmith.model.limits import NAME_LIMIT, HuntLimits
from cluesmith.model.look import CleanText
from cluesmith.model.options import Options, option
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import counted
from cluesmith.support.reports import warn
from cluesmith.support.sentences import Named, Sentence


def numbered_team(number: int) -> str:
    return _("Team {number}", number=number)


def quoted(name: object) -> str:
    return '"' + str(name).replace('"', '""') + '"'


class TeamOptions(Options):
    teams: int | None = option(None, "How many teams.", placeholder="8", ge=1, le=HuntLimits().teams)
    team_names: CleanText = option(
        "", "Their names, with commas between, instead of a number.", placeholder="Owls, Foxes", max_length=20_000
    )

    team_locales: CleanText = option(
        "",
        "The teams that play in another language. They need columns such as 'message es', and the hunt's own texts "
        "again under names such as title-es and finale-es.",
        placeholder="Lobos=es, Osos=es",
        max_length=24_000,
    )

    @field_validator("team_locales", mode="before")
    @classmethod
    def _as_pairs(cls, given: object) -> object:
        """A program may give a dictionary."""
        return ",".join(f"{quoted(name)}={code}" for name, code in given.items()) if isinstance(given, dict) else given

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
        return ",".join(map(quoted, names))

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
            return [numbered_team(number) for number in range(1, self.teams + 1)]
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


def named(teams: Sequence[Team]) -> tuple[Team, ...]:
    """With their names checked. A team without one goes by its id, so that it stays the same when others leave."""
    if len(set(teams)) < len(teams):
        raise PuzzleError("Two teams have the same id: remove one, and add it again.", field="team_names")
    names = TeamOptions.parse({"team_names": [team.name.strip() or numbered_team(team.id) for team in teams]}).names()
    if len(names) != len(teams):
        raise PuzzleError("A team's name has nothing that prints: type it again.", field="team_names")
    return tuple(
        replace(team, name=name, locale=checked_locale(team.locale)) for team, name in zip(teams, names, strict=True)
    )
