"""players.pdf: a cover for each team, which teaches the kinds of puzzle on its cards."""

from collections.abc import Collection, Iterable
from itertools import count
from typing import Any

from cluesmith.kinds import all_kinds
from cluesmith.locale import _, using_language
from cluesmith.model.blocks import Block
from cluesmith.model.event import Team
from cluesmith.model.guide import Devices, Method
from cluesmith.model.hunt import Finale, Hunt
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.assistance import sample
from cluesmith.render.print.batches import batches, joined, page_count, typeset_in_turn
from cluesmith.render.print.document import Document
from cluesmith.render.print.hunt.terms import terms_of_play
from cluesmith.render.print.lessons import Puzzles, lesson, lesson_groups

_BATCH_LESSONS = 100
# The kinds that it teaches, each with its devices.
_Lesson = tuple[tuple[str, Devices], ...]


def covers_pdf(hunt: Hunt, share: float, only: Collection[str] = ()) -> bytes:
    """For every team, or `only` for some."""
    title, teams = _("{title}: team covers", title=hunt.title), [t for t in hunt.teams if not only or t.name in only]

    def typeset(piece: tuple[Hunt, list[Team]], is_two_sided: bool = False) -> bytes:
        part, batch = piece
        with using_language(part.locale):
            document = Document(part.look, hunt.design, title)
            content = cover_content(part, batch, document) | {"is_two_sided": is_two_sided}
            return document.typeset("hunt/covers", content)[0]

    lessons = lesson_groups({name: list(puzzles.values()) for name, puzzles in by_kind(hunt).items()})
    pieces = by_language_in_batches(hunt, teams, (1 + len(lessons)) / _BATCH_LESSONS)
    pdfs = typeset_in_turn(pieces, typeset, share)
    # If any cover has a back, the whole file is printed on both sides.
    has_backs = [len(pdfs) > 1 and page_count(pdf) > len(piece[1]) for pdf, piece in zip(pdfs, pieces, strict=True)]
    if any(has_backs):
        pdfs = [pdf if has else typeset(piece, True) for pdf, piece, has in zip(pdfs, pieces, has_backs, strict=True)]
    return joined(pdfs, title)


def by_language_in_batches(hunt: Hunt, teams: Collection[Team], weight: float) -> list[tuple[Hunt, list[Team]]]:
    """Each batch of these teams, with the hunt as they see it."""
    parts = ((part, [team for team in part.teams if team in teams]) for part in hunt.by_language.values())
    return [(part, batch) for part, own in parts if own for batch in batches(own, lambda _team: weight)]


def cover_content(hunt: Hunt, teams: Iterable[Team], document: Document) -> dict[str, Any]:
    """What these teams are told and taught. They share a language."""
    assist = hunt.look.assist
    give_colours(document)
    kinds = {name: list(puzzles.values()) for name, puzzles in by_kind(hunt).items() if assist != "none"}
    # Each code needs a sample of its own.
    groups = (
        [(name,) for group in lesson_groups(kinds) for name in group] if assist == "sample" else lesson_groups(kinds)
    )
    # Teams whose cards use the same devices get the same lesson.
    numbers: dict[_Lesson, int] = {}
    listed = []
    for team in teams:
        needed = [tuple((name, devices_for(hunt, team, name)) for name in group) for group in groups]
        listed.append({"name": team.name, "lessons": [numbers.setdefault(each, len(numbers)) for each in needed]})
    answers = [*(puzzle.answer for puzzle in hunt.puzzles.values()), *([hunt.finale.answer] if hunt.finale else [])]
    answers += (answer for stop in hunt.event.stops if stop.question for answer in stop.question.answers)
    return {
        "heading": hunt.title,
        "flavor": hunt.look.flavor,
        "revision": hunt.revision,
        "rules": [line.strip() for line in hunt.layout.rules.splitlines() if line.strip()],
        "terms": terms_of_play(hunt),
        "finale": finale_boxes(hunt.finale, hunt.finale.given) if hunt.finale else None,
        "closing": None in hunt.puzzles,
        "lessons": [_lesson(hunt, kinds, dict(key), answers, document) for key in numbers],
        "teams": listed,
    }


def finale_boxes(finale: Finale, shown: Collection[int]) -> list[list[dict[str, Any]]]:
    """Word by word: each box with its number and any letter that is `shown`. A mark has no number, and no box."""
    numbers = count(1)
    words = [[(next(numbers) if each.isalnum() else None, each) for each in word] for word in finale.answer.split()]
    return [[{"number": n, "letter": each if n is None or n in shown else ""} for n, each in word] for word in words]


def devices_for(hunt: Hunt, team: Team, kind: str) -> Devices:
    """A sample must show all that the team's cards use, since those cards then have no notes."""
    guides = [card.puzzle.guide for card in hunt.routes[team] if card.puzzle.kind.name == kind]
    used = (guide.taught_devices() if hunt.look.assist == "full" else guide.devices() for guide in guides)
    return frozenset().union(*used)


def _lesson(
    hunt: Hunt, kinds: Puzzles, devices: dict[str, Devices], answers: list[str], document: Document
) -> dict[str, Any]:
    if hunt.look.assist != "sample":
        return lesson(kinds, devices, answers, document) | {"sample": []}
    ((name, used),) = devices.items()
    title = _("{cards}: how to solve them", cards=_("Cards with {look}", look=_(kinds[name][0].kind.looks_like)))
    # A kind's cards for a lock may be read in another way than its others, and then need a sample of their own.
    usual = [each for each in kinds[name] if type(each.guide) is each.kind.guide]
    locks = [each for each in kinds[name] if each not in usual]
    shown: list[Block] = []
    if usual:
        shown += sample(usual[0].restyled({"sample": hunt.look.sample}), used - devices_in(locks), answers)
    if locks:
        shown += sample(locks[0], devices_in(locks), answers)
    return {"title": title, **document.method(Method()), "sample": document.blocks(shown)}


def give_colours(document: Document) -> None:
    """In the kinds' own order, so that a code has the same one in every file and every revision."""
    for kind in all_kinds():
        document.colour_of(kind.in_words)


def by_kind(hunt: Hunt) -> dict[str, dict[str | None, Puzzle]]:
    """For each kind: its sites in their author's order, each with one of the puzzles that lead there."""
    groups: dict[str, dict[str | None, Puzzle]] = {}
    for site, puzzle in hunt.puzzles.items():
        groups.setdefault(puzzle.kind.name, {})[site] = puzzle
    return groups


def devices_in(puzzles: Iterable[Puzzle]) -> Devices:
    return frozenset(device for puzzle in puzzles for device in puzzle.guide.devices())
