"""What the staff sheets of every game share. They are a list of parts, which a template sets in turn."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from cluesmith.locale import _, language_name
from cluesmith.model.hunt import Hunt
from cluesmith.render.print.batches import batches, in_batches
from cluesmith.render.print.document import Document
from cluesmith.render.print.hunt.answers import methods, site_answer
from cluesmith.render.print.hunt.covers import finale_boxes

# About how many cells of a table Typst is given at a time.
BATCH_CELLS = 5000


class Part(NamedTuple):
    cells: int
    # Its pictures belong to the document that it is set in.
    content: Callable[[Document], dict[str, Any]]


def plain(cells: int, **content: Any) -> Part:
    return Part(cells, lambda _document: content)


def staff_document(hunt: Hunt, title: str) -> Document:
    return Document(hunt.look.model_copy(update={"large_print": False}), hunt.design.on_white(), title)


def kit_pdf(hunt: Hunt, template: str, parts: Iterable[Part], share: float) -> bytes:
    title = _("{title}: staff sheets", title=hunt.title)
    groups = list(batches(parts, lambda part: part.cells / BATCH_CELLS))

    def typeset(group: list[Part]) -> bytes:
        document = staff_document(hunt, title)
        content = {"heading": hunt.title, "revision": hunt.revision, "numbered": len(groups) == 1}
        return document.typeset(template, content | {"parts": [part.content(document) for part in group]})[0]

    return in_batches(groups, typeset, title, share)


def language_label(hunt: Hunt, locale: str) -> str:
    """Nothing, where all play in the staff's own."""
    return language_name(locale) if set(hunt.by_language) != {hunt.locale} else ""


def solved_finales(hunt: Hunt) -> list[tuple[str, Any]]:
    return [(language_label(hunt, locale), finale_boxes(each, each.boxes)) for locale, each in hunt.finales.items()]


def answers_and_hints(hunt: Hunt, numbers: Mapping[str | None, int]) -> Iterator[Part]:
    """For each site in each language, under any number that its clue has. Then the methods, and a log."""

    def answer(site: str | None, part: Hunt, is_first: bool, document: Document) -> dict[str, Any]:
        about = {"is_first": is_first, "number": numbers.get(site), "language": language_label(hunt, part.locale)}
        return {"type": "answer", **about, **site_answer(part, site, document)}

    pairs = ((site, part) for site in hunt.puzzles for part in hunt.by_language.values())
    for at, (site, part) in enumerate(pairs):
        yield Part(60 + 4 * len(part.teams), partial(answer, site, part, at == 0))
    yield Part(200, lambda document: {"type": "methods", "blocks": document.blocks(methods(hunt))})
    yield plain(50, type="log")
