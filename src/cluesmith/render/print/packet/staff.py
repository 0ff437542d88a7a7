"""A packet hunt's staff.pdf: how the day runs, the marking key, and the hints."""

from collections.abc import Iterator
from typing import Any

from cluesmith.locale import _, in_figures, in_metres
from cluesmith.model.blocks import Figure
from cluesmith.model.hunt import Hunt
from cluesmith.model.scoring import FINALE, Item, Scoring
from cluesmith.render.print.document import Document
from cluesmith.render.print.hunt.kit import Part, answers_and_hints, kit_pdf, language_label, plain
from cluesmith.render.print.hunt.sketch import sketch_map
from cluesmith.render.print.hunt.terms import in_points, terms_of_play

# Of a longer order, the staff need only the start.
_ORDER_SHOWN = 14


def staff_pdf(hunt: Hunt, scoring: Scoring, pages: int, share: float) -> bytes:
    """`pages` is the length of packets.pdf."""
    numbers: dict[str | None, int] = {stop.name: stop.id for stop in hunt.event.stops}
    parts = [_first_page(hunt, scoring, pages), *_keys(hunt, scoring), _places(hunt), *answers_and_hints(hunt, numbers)]
    return kit_pdf(hunt, "packet/staff", parts, share)


def _first_page(hunt: Hunt, scoring: Scoring, pages: int) -> Part:
    distances, rows = hunt.distances, []
    for team, cards in hunt.routes.items():
        order = ", ".join(str(card.stop.id) for card in cards[1:_ORDER_SHOWN]) + "…" * (len(cards) > _ORDER_SHOWN)
        walk = (order, in_metres(distances[team.name])) if distances else ("", "")
        rows.append((team.name, language_label(hunt, hunt.event.locale_of(team)), str(cards[0].stop.id), *walk))
    return plain(
        6 * len(rows),
        type="first",
        teams=rows,
        sites=len(hunt.sites),
        points=in_points(sum(item.points for item in scoring.items)),
        start=hunt.event.start_name,
        start_time=hunt.layout.start_time,
        minutes=hunt.minutes,
        terms=terms_of_play(hunt),
        pages=pages,
        is_sealed=hunt.layout.sealed_hints,
        url=hunt.layout.url,
        is_amended=bool(hunt.amendment) and hunt.revision > 1,
    )


def _keys(hunt: Hunt, scoring: Scoring) -> Iterator[Part]:
    """One for each language, in the answer sheet's order."""
    for locale, part in hunt.by_language.items():
        rows = [_key_row(part, item) for item in scoring.items]
        yield plain(5 * len(rows), type="key", language=language_label(hunt, locale), rows=rows)


def _key_row(hunt: Hunt, item: Item) -> tuple[str, ...]:
    if item.number == FINALE and hunt.finale:
        return "", item.name, "", hunt.finale.answer, in_figures(item.points)
    if item.is_void or not (question := hunt.cards_to[item.name][0].stop.question):
        return str(item.number), item.name, _("Closed: it counts for nothing."), "", "0"
    return str(item.number), item.name, question.text, question.answer, in_figures(item.points)


def _places(hunt: Hunt) -> Part:
    stops = sorted(hunt.event.stops, key=lambda stop: stop.id)
    rows = [(str(stop.id), stop.name, stop.place.address, stop.place.notes) for stop in stops]

    def content(document: Document) -> dict[str, Any]:
        labels: dict[str | None, str] = {None: "•", **{stop.name: str(stop.id) for stop in stops}}
        figures = [Figure(sketch_map(hunt, labels, None))] if hunt.distances else []
        return {"type": "places", "map": document.blocks(figures), "rows": [row for row in rows if any(row[2:])]}

    return Part(4 * len(rows), content)
