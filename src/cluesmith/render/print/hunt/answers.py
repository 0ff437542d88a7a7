"""For the staff: each site's answer and hints once, and how each of its cards works out."""

from collections.abc import Iterable, Sequence
from typing import Any

from cluesmith.locale import _, all_of
from cluesmith.model.blocks import Block, Figure, Heading, Steps, Text
from cluesmith.model.hunt import Card, Hunt
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.solution import Solution
from cluesmith.render.print.document import Document
from cluesmith.render.print.hunt.covers import by_kind, devices_in
from cluesmith.render.print.lessons import method_for

# A longer solution is cut short, and a longer answer gets no picture.
_BRIEF_LENGTH, _PICTURED_LENGTH = 240, 60


def site_answer(hunt: Hunt, site: str | None, cards: Sequence[Card], document: Document) -> dict[str, Any]:
    """`cards` are those that lead there."""
    puzzle = cards[0].puzzle
    alike: dict[str, list[Card]] = {}
    for card in sorted(cards, key=lambda card: card.code):
        alike.setdefault(card.puzzle.clue.model_dump_json(), []).append(card)
    is_pictured = len(alike) == 1 and puzzle.kind.hides_message and len(puzzle.answer) <= _PICTURED_LENGTH
    solved = [Figure(puzzle.kind.draw(puzzle.clue, puzzle.style, puzzle.answer))] if is_pictured else []
    boxes = hunt.finale.boxes if hunt.finale else {}
    rings = [_("{letter} in box {box}", letter=boxes[ring.box], box=ring.box) for ring in cards[0].rings]
    return {
        "title": _("To {site}", site=site) if site else _("The closing card"),
        "answer": puzzle.answer,
        "remarks": _remarks(puzzle),
        "finale": _("For the finale: {letters}.", letters=all_of(rings)) if rings else "",
        "hints": _hints(puzzle, len(alike) == 1, hunt.look.own_hints_only),
        "picture": document.blocks(solved)[0]["picture"] if solved else None,
        "solutions": [([card.code for card in same], _worked(same[0].puzzle, is_pictured)) for same in alike.values()],
    }


def _remarks(puzzle: Puzzle) -> list[str]:
    solution = puzzle.solution._replace(lock_code="")
    is_new = solution.shown not in ("", puzzle.answer)
    return [*([_("Solution: {answer}", answer=solution.shown)] if is_new else []), *solution.remarks]


def _hints(puzzle: Puzzle, is_the_same_for_all: bool, own_only: bool) -> list[str]:
    """The author's, and then those of ours that hold for every team's card."""
    if own_only or puzzle.look.own_hints_only or not puzzle.kind.hides_message:
        return list(puzzle.look.hint)
    guide = puzzle.guide
    built_in = guide.solving_hints() if is_the_same_for_all else guide.first_letters()
    return [*puzzle.look.hint, *(_words(hint.blocks) for hint in built_in if hint.particular)]


def _worked(puzzle: Puzzle, is_pictured: bool) -> str:
    brief = "" if is_pictured else puzzle.guide.step_by_step()
    if len(brief) > _BRIEF_LENGTH:
        brief = brief[:_BRIEF_LENGTH].rpartition(" ")[0] + "…"
    # Each card may have a combination of its own.
    return " ".join([brief, *Solution(lock_code=puzzle.solution.lock_code).remarks]).strip()


def methods(hunt: Hunt) -> list[Block]:
    """How each kind is solved, so that staff can explain it."""
    blocks: list[Block] = []
    for name, puzzles in by_kind(hunt).items():
        first = next(iter(puzzles.values()))
        if not first.kind.hides_message:
            continue
        cards = _("Cards with {look}", look=_(first.kind.looks_like))
        blocks.append(Heading(_("{cards}: how to solve them", cards=cards)))
        if hunt.look.assist != "full" and not hunt.look.own_hints_only:
            blocks += _nudges(puzzles)
        devices = devices_in(card.puzzle for card in hunt.cards if card.puzzle.kind.name == name)
        blocks.append(Steps(first.guide.steps(devices)))
        if hunt.look.assist != "full":
            # The steps speak of the look-up sheet, and no cover has it.
            blocks += method_for({name: list(puzzles.values())}, {name: devices}, []).lookup
    return blocks


def _nudges(puzzles: dict[str | None, Puzzle]) -> list[Text]:
    """Where the options give one kind several, each says which cards it is for."""
    sites: dict[str, list[str]] = {}
    for site, puzzle in puzzles.items():
        if (hints := puzzle.guide.teaching_hints()) and (nudge := _words(hints[0].blocks)):
            sites.setdefault(nudge, []).append(site or _("the end"))
    if len(sites) == 1:
        return [Text(_("A nudge: {nudge}", nudge=nudge)) for nudge in sites]
    return [
        Text(_("A nudge for the cards to {sites}: {nudge}", sites=all_of(names), nudge=nudge))
        for nudge, names in sites.items()
    ]


def _words(blocks: Iterable[Block]) -> str:
    return " ".join(block.text for block in blocks if isinstance(block, Text))
