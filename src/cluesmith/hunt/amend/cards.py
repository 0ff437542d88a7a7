"""The cards of an amended hunt. A printed card stays valid unless what is on it has to change."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cluesmith.hunt.cards import OFF_THE_CARD, Cards, puzzles_for, with_new_code
from cluesmith.hunt.finale import Rings, are_sound, check_secret, finale_with, has_blanks, phrase_of, ringed
from cluesmith.locale import using_language
from cluesmith.model.event import Event, Stop
from cluesmith.model.hunt import Card, Finale, Hunt
from cluesmith.model.making import variants_from, with_seed
from cluesmith.model.puzzle import Puzzle, Recipe
from cluesmith.support.reports import advance, warn

# For each stop whose puzzle stays as it is, one of its printed cards.
_Printed = Mapping[Stop, Card]


def amended_cards(earlier: Hunt, event: Event) -> tuple[Cards, dict[str, Finale]]:
    """With the finale in each language. They do not yet say where they lie."""
    if event.layout.url not in ("", earlier.layout.url):
        warn("The printed cards have no QR code for this address, so every card is replaced.")
    cards: Cards = {}
    finales, codes = dict[str, Finale](), {*earlier.history.retired, *(card.code for card in earlier.cards)}
    for locale, part in event.by_language.items():
        before = earlier.by_language.get(locale) or replace(earlier, cards=(), finales={})
        with using_language(locale):
            printed = _still_as_printed(before, part)
            finale, rings = _finale(before, part, printed)
            cards |= _cards(before, part, printed, rings, codes)
        finales |= {locale: finale} if finale else {}
        advance(len(part.teams) / len(event.teams))
    return cards, finales


def _cards(earlier: Hunt, event: Event, printed: _Printed, rings: Rings, codes: set[str]) -> Cards:
    old: Cards = {(card.team, card.stop): card for card in earlier.cards if card.stop in printed}
    # The address is in every card's QR code.
    has_moved = event.layout.url not in ("", earlier.layout.url)
    cards: Cards = {}
    for stop in event.stops:
        for team, puzzle in zip(event.teams, _puzzles(stop, event, old, printed), strict=True):
            card, was = Card("", team, stop, puzzle, rings.get(stop, ())), old.get((team, stop))
            if was and _beside_the_puzzle(was) == _beside_the_puzzle(card) and not has_moved:
                cards[team, stop] = card._replace(code=was.code, key=was.key)
            else:
                cards[team, stop] = with_new_code(card, event.layout.url, codes)
    return cards


def _beside_the_puzzle(card: Card) -> list[object]:
    return [card.rings, card.team.name, card.stop.question and card.stop.question._replace(answer="")]


def _still_as_printed(earlier: Hunt, event: Event) -> _Printed:
    def on_the_card(recipe: Recipe, has_own_seed: bool) -> list[Any]:
        # Unless the row has its own, the seed only picked among equal puzzles.
        options = recipe.options.model_dump(exclude=set() if has_own_seed else {"seed"})
        return [recipe.kind.name, options, recipe.style.model_dump(), recipe.look.model_dump(exclude=OFF_THE_CARD)]

    def is_unchanged(card: Card, stop: Stop) -> bool:
        old, new, has_own_seed = card.stop.recipe, stop.recipe, "seed" in stop.own
        # An earlier release may have prepared the same message a little differently.
        says_the_same = old.message == new.message or card.puzzle.answer == new.prepared
        return says_the_same and on_the_card(old, has_own_seed) == on_the_card(new, has_own_seed)

    first = {card.stop: card for card in reversed(earlier.cards)}
    return {stop: first[stop] for stop in event.stops if stop in first and is_unchanged(first[stop], stop)}


def _puzzles(stop: Stop, event: Event, old: Cards, printed: _Printed) -> list[Puzzle]:
    """For each team, the one that it has; or else one that as few other teams have as can be."""
    if stop not in printed:
        return puzzles_for(stop, len(event.teams), event.plan.seed)
    found = {team: old[team, stop].puzzle for team in event.teams if (team, stop) in old}
    if newcomers := [team for team in event.teams if team not in found]:
        model = printed[stop].puzzle
        fresh = variants_from(with_seed(stop.recipe, model.options.seed), len(event.teams))
        choices = [each for each in fresh if each.answer == model.answer] or [model]
        uses = Counter(puzzle.clue.model_dump_json() for puzzle in found.values())
        for team in newcomers:
            found[team] = min(choices, key=lambda puzzle: uses[puzzle.clue.model_dump_json()])
            uses[found[team].clue.model_dump_json()] += 1
    return [replace(found[team], message=stop.recipe.message, look=stop.recipe.look) for team in event.teams]


def _finale(earlier: Hunt, event: Event, printed: _Printed) -> tuple[Finale | None, Rings]:
    """Printed rings stay. Boxes that have lost theirs go to cards that are printed anyway, or else are given."""
    if not event.plan.finale:
        return None, {}
    phrase = phrase_of(event.plan.finale)
    boxes = Finale(phrase, {}).boxes
    answers = {
        stop: printed[stop].puzzle.answer if stop in printed else stop.recipe.prepared
        for stop in event.sites
        if has_blanks(stop.recipe)
    }
    kept = {
        stop: printed[stop].rings
        for stop in answers
        if stop in printed and are_sound(printed[stop].rings, answers[stop], boxes)
    }
    same_phrase = earlier.finale is not None and earlier.finale.boxes == boxes
    # What is on the covers or on a slip needs no ring.
    given = set(earlier.finale.given) if earlier.finale and same_phrase else set()
    if not same_phrase:
        kept = {stop: rings for stop, rings in kept.items() if rings}
    while True:
        filled = given | {ring.box for rings in kept.values() for ring in rings}
        free = {stop: answer for stop, answer in answers.items() if stop not in kept}
        rings = kept | ringed(
            {box: boxes[box] for box in boxes if box not in filled}, free, event.sites[-1:], event.plan.seed
        )
        finale = finale_with(phrase, rings.values())
        # A new phrase is worth reprinting one more site for, if that keeps letters off the covers.
        holders = [stop for stop in kept if set(finale.given.values()) & set(answers[stop].upper())]
        if same_phrase or not holders:
            break
        del kept[holders[0]]
    if not same_phrase:
        check_secret(finale)
    elif 2 * len(finale.given) > len(boxes):
        warn("Teams are now given most of the finale's letters: give another phrase, though that reprints many cards.")
    return finale, rings
