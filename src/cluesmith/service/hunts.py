"""Making, amending, opening and printing hunts."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from cluesmith.hunt.cards import with_keys
from cluesmith.hunt.games import game_named
from cluesmith.hunt.making import event_from
from cluesmith.hunt.results import standings_from
from cluesmith.hunt.site import Site
from cluesmith.hunt.workbook import pictures_by_name, workbook_files
from cluesmith.locale import using_language
from cluesmith.model.event import Team
from cluesmith.model.hunt import Hunt
from cluesmith.model.limits import HuntLimits
from cluesmith.model.pictures import ReadPicture, no_pictures
from cluesmith.model.scoring import Scoring, Standing
from cluesmith.render.scores import score_sheet
from cluesmith.store.hunts import hunt_data, read_hunt
from cluesmith.support.json_files import to_json

RECORD, SCORES = "hunt.json", "scores.xlsx"
_LIMITS = HuntLimits()


def make(
    source: bytes | list[Site],
    options: Mapping[str, Any],
    earlier: Hunt | None = None,
    limits: HuntLimits = _LIMITS,
    read_picture: ReadPicture | None = None,
    secret: str = "",
    teams: Sequence[Team] = (),
) -> Hunt:
    """Sheet, event, deal, proof. With one `secret`, the same hunt gets the same keys each time."""
    event = event_from(source, options, earlier, limits, read_picture or _pictures_of(earlier), teams)
    game = game_named(event.game)
    with using_language(event.plan.locale):
        hunt = game.amend(earlier, event) if earlier else game.deal(event)
        hunt.in_each_language(lambda part: game.prove(part, True))
    return with_keys(hunt, secret)


def _pictures_of(earlier: Hunt | None) -> ReadPicture:
    """The sheet that we wrote for the earlier hunt names its pictures."""
    known = pictures_by_name(earlier) if earlier else {}
    return lambda name: known.get(str(name)) or no_pictures(name)


def open_hunt(data: Any, limits: HuntLimits = _LIMITS) -> Hunt:
    """From a file's JSON. Refuses one that would strand a team."""
    hunt = read_hunt(data, limits)
    hunt.in_each_language(lambda part: game_named(hunt.event.game).prove(part, False))
    return hunt


def saved(hunt: Hunt) -> str:
    return to_json(hunt_data(hunt))


def files(hunt: Hunt) -> dict[str, bytes]:
    """The bytes of each, by name."""
    hunt, for_phones = with_keys(hunt), 0.4 if hunt.layout.url else 0
    printed = documents(hunt, 1 - for_phones)
    with using_language(hunt.locale):
        return printed | {RECORD: saved(hunt).encode()} | workbooks(hunt) | _site_files(hunt, for_phones)


def workbooks(hunt: Hunt) -> dict[str, bytes]:
    with using_language(hunt.locale):
        return workbook_files(hunt) | {SCORES: score_sheet(hunt.title, scoring(hunt))}


def scoring(hunt: Hunt) -> Scoring:
    with using_language(hunt.locale):
        return game_named(hunt.event.game).scoring(hunt)


def standings(hunt: Hunt, results: Mapping[str, Any], void: Iterable[int | str] = ()) -> list[Standing]:
    return standings_from(scoring(hunt), results, void)


def document_names(hunt: Hunt) -> list[str]:
    return [*(["changes.pdf"] if hunt.amendment else []), *game_named(hunt.event.game).files]


def documents(hunt: Hunt, share: float = 1) -> dict[str, bytes]:
    """Only the PDFs."""
    with using_language(hunt.locale):
        return game_named(hunt.event.game).documents(hunt, share)


def preview(hunt: Hunt, file: str, pages: int) -> bytes:
    with using_language(hunt.locale):
        return game_named(hunt.event.game).preview(hunt, file, pages)


def warnings(hunt: Hunt) -> list[str]:
    with using_language(hunt.locale):
        return game_named(hunt.event.game).warnings(hunt)


def summary(hunt: Hunt) -> list[str]:
    return game_named(hunt.event.game).summary(hunt)


def _site_files(hunt: Hunt, share: float) -> dict[str, bytes]:
    """A hunt that never had QR codes need not wait for the pages' libraries."""
    if not (hunt.layout.url or hunt.history.retired_keys):
        return {}
    from cluesmith.render.page.hunt.site import site_files

    return site_files(hunt, share)
