"""For the staff: each site's answer and hints once, and how each of its cards works out."""

from typing import Any

from cluesmith.locale import _, all_of, using_language
from cluesmith.model.blocks import Block, Figure, Heading, Steps, Text, to_read_out
from cluesmith.model.hunt import Card, Hunt
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.print.document import Document
from cluesmith.render.print.hunt.cards import letters_for_the_finale
from cluesmith.render.print.hunt.covers import by_kind, devices_in
from cluesmith.render.print.lessons import method_for

# A longer solution is cut short, and a longer answer gets no picture.
_BRIEF_LENGTH, _PICTURED_LENGTH = 240, 60


def site_answer(hunt: Hunt, site: str | None, document: Document) -> dict[str, Any]:
    """The hunt has only the teams of one language. Hints are in theirs, to be read out as they are."""
    cards = hunt.cards_to[site]
    puzzle = cards[0].puzzle
    alike: dict[str, list[Card]] = {}
    for card in sorted(cards, key=lambda card: card.code):
        alike.setdefault(card.puzzle.clue.model_dump_json(), []).append(card)
    is_worked, is_taught = hunt.layout.worked_solutions, hunt.look.assist == "full"
    is_pictured = is_worked and len(alike) == 1 and puzzle.kind.hides_message and len(puzzle.answer) <= _PICTURED_LENGTH
    about: dict[str, list[str]] = {}
    for same in alike.values():
        with using_language(hunt.locale):
            words = _about_card(same[0].puzzle, is_worked and not is_pictured, is_taught)
        if words:
            about.setdefault(words, []).extend(card.code for card in same)
    with using_language(hunt.locale):
        solved = [Figure(puzzle.kind.draw(puzzle.clue, puzzle.style, puzzle.answer))] if is_pictured else []
    return {
        "title": site or _("The closing card"),
        "answer": puzzle.answer,
        "remarks": _remarks(puzzle),
        "finale": "".join(letters_for_the_finale(hunt, cards[0])),
        "hints": hints_for(hunt, site),
        "picture": document.blocks(solved)[0]["picture"] if solved else None,
        "solutions": [(codes, words) for words, codes in about.items()],
    }


def _remarks(puzzle: Puzzle) -> list[str]:
    solution = puzzle.solution
    if puzzle.combination:
        return [_("Padlock code: {code}", code=solution.shown), *solution.remarks]
    is_new = solution.shown not in ("", puzzle.answer)
    return [*([_("Solution: {answer}", answer=solution.shown)] if is_new else []), *solution.remarks]


def hints_for(hunt: Hunt, site: str | None) -> list[str]:
    """The author's, and then those of ours that hold for every team's card."""
    puzzle = hunt.puzzles[site]
    if hunt.look.own_hints_only or puzzle.look.own_hints_only or not puzzle.kind.hides_message:
        return list(puzzle.look.hint)
    is_the_same_for_all = all(card.puzzle.clue == puzzle.clue for card in hunt.cards_to[site])
    with using_language(puzzle.locale):
        built_in = puzzle.guide.solving_hints() if is_the_same_for_all else puzzle.guide.first_letters()
    return [*puzzle.look.hint, *(to_read_out(hint.blocks) for hint in built_in if hint.particular)]


def sealed_hints_for(hunt: Hunt, site: str | None) -> list[str]:
    """Each takes a flap to cut and tape, so ours serve only where the author has none."""
    return (list(hunt.puzzles[site].look.hint) or hints_for(hunt, site)) if hunt.layout.sealed_hints else []


def _about_card(puzzle: Puzzle, is_worked: bool, is_taught: bool) -> str:
    """Its working if that is wanted, and whatever staff could not tell from the card."""
    key = puzzle.guide.hidden_key(is_taught)
    brief = puzzle.guide.step_by_step() if is_worked else key
    if len(brief) > _BRIEF_LENGTH:
        brief = brief[:_BRIEF_LENGTH].rpartition(" ")[0] + "…"
    return brief if key in brief else f"{key}. {brief}"


def methods(hunt: Hunt) -> list[Block]:
    """How each kind is solved, so that staff can explain it, unless the covers do."""
    blocks: list[Block] = []
    if hunt.look.assist == "full":
        return blocks
    kinds = {name: each for part in reversed(hunt.by_language.values()) for name, each in by_kind(part).items()}
    for name, puzzles in kinds.items():
        first = next(iter(puzzles.values()))
        if not first.kind.hides_message:
            continue
        cards = _("Cards with {look}", look=_(first.kind.looks_like))
        blocks.append(Heading(_("{cards}: how to solve them", cards=cards)))
        if not hunt.look.own_hints_only:
            blocks += _nudges(puzzles)
        devices = devices_in(card.puzzle for card in hunt.cards if card.puzzle.kind.name == name)
        # Where the steps speak of a key that only taught players get, the last hint gives the method.
        hints = (
            first.guide.teaching_hints()[-1].blocks
            if first.guide.hidden_key(False) and not first.guide.hidden_key(True)
            else None
        )
        blocks += hints or [Steps(first.guide.steps(devices))]
        blocks += method_for({name: list(puzzles.values())}, {name: devices}, []).lookup
    return blocks


def _nudges(puzzles: dict[str | None, Puzzle]) -> list[Text]:
    """Where the options give one kind several, each says which cards it is for."""
    sites: dict[str, list[str]] = {}
    for site, puzzle in puzzles.items():
        if (hints := puzzle.guide.teaching_hints()) and (nudge := to_read_out(hints[0].blocks)):
            sites.setdefault(nudge, []).append(site or _("the end"))
    if len(sites) == 1:
        return [Text(_("A nudge: {nudge}", nudge=nudge)) for nudge in sites]
    return [
        Text(_("A nudge for the cards to {sites}: {nudge}", sites=all_of(names), nudge=nudge))
        for nudge, names in sites.items()
    ]
