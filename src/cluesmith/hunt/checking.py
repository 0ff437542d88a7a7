"""Finding all that is wrong with a hunt's sites before any card is dealt."""

import unicodedata
from collections.abc import Mapping
from typing import Any, NamedTuple

from cluesmith.core.guesses import forms_of
from cluesmith.core.look import prose
from cluesmith.hunt.options import NAME_LIMIT, Plan
from cluesmith.hunt.site import Site
from cluesmith.importing.mistakes import Mistakes
from cluesmith.importing.trials import Usual, kind_and_options, trial
from cluesmith.outputs.cautions import colour_warnings, spoiler_warnings
from cluesmith.outputs.coverage import check_characters
from cluesmith.support.errors import PuzzleError, quote


class CheckedSite(NamedTuple):
    """With its name tidied, and the hunt's kind and theme filled in where it has none."""

    # None for the closing card, which leads nowhere.
    name: str | None
    # The row of its message.
    row: int
    message: str
    kind: str
    options: dict[str, Any]


def checked(rows: Mapping[int, Site], plan: Plan, font: str | None, mistakes: Mistakes) -> list[CheckedSite]:
    """Each message with the site that it leads to."""
    if plan.hidden_here and len(rows) < 2:
        raise PuzzleError("The first row is only the start: add a row for each site after it.")
    named = list(rows.items())[1:] if plan.hidden_here else list(rows.items())
    names: list[str | None] = [*_names(named, font, mistakes), None]
    usual = Usual(plan, plan.seed, plan.model_dump(include={"theme", "shape", "wear"}, exclude_defaults=True))
    sites: list[CheckedSite] = []
    rows_by_answer: dict[str, int] = {}
    for (row, given), name in zip(rows.items(), names, strict=False):
        if name is None and given.message == "":
            continue
        kind, options = kind_and_options(row, len(sites), given.message, given.options, usual, mistakes)
        sites.append(site := CheckedSite(name, row, given.message, kind, options))
        if (puzzle := trial(row, site.kind, site.message, site.options, font, mistakes)) is None:
            continue
        if (first := min(rows_by_answer.setdefault(form, row) for form in forms_of(puzzle.answer) or {""})) != row:
            mistakes.add(
                row, "message", f"Row {first} has the same message, so it would lead to two sites: reword one."
            )
        for caution in spoiler_warnings(puzzle, "title", "flavor", "caption") + colour_warnings(puzzle._look):
            mistakes.warn(row, None, caution)
    mistakes.refuse()
    return sites


def _names(rows: list[tuple[int, Site]], font: str | None, mistakes: Mistakes) -> list[str]:
    names = []
    rows_by_name: dict[str, int] = {}
    for row, site in rows:
        names.append(name := _name(row, site, font, mistakes))
        if (first := rows_by_name.setdefault(unicodedata.normalize("NFKC", name).casefold(), row)) != row:
            mistakes.add(row, "site", f"The site {quote(name)} is in row {first} too: give each its own name.")
    return names


def _name(row: int, site: Site, font: str | None, mistakes: Mistakes) -> str:
    name = ""
    with mistakes.checking(row, "site"):
        name = " ".join(prose(site.name).split()) if isinstance(site.name, str) else ""
        if not name or len(name) > NAME_LIMIT:
            raise PuzzleError(f"The site needs a name of 1 to {NAME_LIMIT} characters.")
        check_characters({"site": name}, font)
    return name
