"""From a sheet of clues to a hunt that every team can finish."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from cluesmith.core.look import check_sample
from cluesmith.core.record import Record
from cluesmith.core.text import MESSAGE_LIMIT, gist
from cluesmith.hunt.model import Card, Hunt, Team, walk
from cluesmith.hunt.options import PRINTING, Limits, Plan
from cluesmith.hunt.printing.binding import Progress
from cluesmith.hunt.routes import routes
from cluesmith.importing.sheet import Sheet, Site, read_sheet
from cluesmith.kinds import kind_named
from cluesmith.outputs.cautions import colour_warnings, own_words, spoiler_warnings
from cluesmith.outputs.typeset import check_characters
from cluesmith.puzzle import making
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError

# No vowels, so that no code is a word, and nothing that looks like something else.
_CODE_LETTERS = "CDFHJKMNPRTVWXY3479"


class Built(NamedTuple):
    hunt: Hunt
    sheet: Sheet
    notices: list[str]


def build(data: bytes, values: Mapping[str, Any], limits: Limits, progress: Progress = lambda _: None) -> Built:
    plan = Plan.parse(values)
    check_sample(values)
    kind_named(plan.kind)
    names = plan.names()
    limits.check("teams", len(names))
    blank = Hunt((), (), {}).printed({name: value for name, value in values.items() if name in PRINTING})
    font = blank.look.font
    check_characters({"team_names": " ".join(names), "title": blank.look.title, "flavor": blank.look.flavor}, font)

    sheet = read_sheet(data, plan, limits)
    limits.check("cards", len(names) * len(sheet.sites))
    limits.check("characters", len(names) * sum(min(len(site.message), MESSAGE_LIMIT) for site in sheet.sites))
    notices = _check_rows(sheet, font)
    sheet.refuse_mistakes()
    puzzles = []
    for site in sheet.sites:
        puzzles.append(_deal(site, len(names), plan.seed))
        progress(1 / len(sheet.sites))

    hunt = Hunt(tuple(site.name for site in sheet.sites), _teams(names, sheet.sites, puzzles, plan), blank.asked)
    walk(hunt, decoded=True)
    return Built(hunt, sheet, notices)


def _check_rows(sheet: Sheet, font: str | None) -> list[str]:
    """Make each row's puzzle once, to find what is wrong with it. Returns the notices."""
    notices: list[str] = []
    rows: dict[str, int] = {}
    for site in sheet.sites:
        values = dict(site.values)
        with sheet.checking(site.row):
            check_characters({"site": site.name}, font)
        # An option at fault is set aside, so that it does not hide the row's other mistakes.
        while True:
            try:
                record = making.create(site.kind, site.message, values)
                check_characters(own_words(record, "title", "flavor", "caption", "hint"), font)
            except PuzzleError as error:
                sheet.mistake(site.row, error.field or "message", str(error))
                if values.pop(error.field or "", None) is not None:
                    continue
            else:
                first = rows.setdefault(gist(record.answer) or record.answer, site.row)
                if first != site.row:
                    sheet.mistake(
                        site.row,
                        "message",
                        f"Row {first} has the same message, so it would lead to two sites: reword one.",
                    )
                notices += [f"Row {site.row}: {notice}" for notice in record.notices]
                cautions = spoiler_warnings(record, "title", "flavor", "caption") + colour_warnings(record.look)
                sheet.warnings += [f"Row {site.row}: {each}" for each in cautions]
            break
    return notices


def _deal(site: Site, teams: int, seed: int) -> list[Record]:
    """A puzzle for each team. It depends on this row alone, so that changing another reprints nothing here."""
    variants = making.create_variants(site.kind, site.message, {"seed": seed, **site.values}, teams)
    # Shuffled, so that no team gets the longest keys throughout.
    return [variants[turn % len(variants)] for turn in Chance(seed, site.name).shuffled(range(teams))]


def _teams(names: list[str], sites: list[Site], puzzles: list[list[Record]], plan: Plan) -> tuple[Team, ...]:
    finish = len(sites) - 1
    orders = [list(range(finish))] * len(names) if plan.same_route else routes(finish, len(names), plan.seed)
    codes: set[str] = set()
    teams = []
    for number, (name, order) in enumerate(zip(names, orders, strict=True)):
        cards: list[Card] = []
        for index in (*order, finish):
            code = _new_code(f"{plan.seed}\n{name}\n{sites[index].name}", codes)
            cards.append(Card(code, cards[-1].leads_to if cards else None, sites[index].name, puzzles[index][number]))
        teams.append(Team(name, tuple(cards)))
    return tuple(teams)


def _new_code(source: str, taken: set[str]) -> str:
    digest = source.encode()
    while True:
        digest = sha256(digest).digest()
        if (code := "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:4])) not in taken:
            taken.add(code)
            return code
