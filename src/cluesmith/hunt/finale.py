"""The finale: ringed letters of the cards' answers fill numbered boxes on each team's cover.

Letters and boxes count from 1, over the letters and digits of an answer and of the phrase.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping

from cluesmith.model.addresses import check_case_kept
from cluesmith.model.capitals import in_capitals
from cluesmith.model.event import Event, Stop, Team
from cluesmith.model.hunt import BOX_LIMIT, Finale, Hunt, Ring, letters_of
from cluesmith.model.puzzle import Recipe
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError, quote, sentence_of
from cluesmith.support.phrases import listing

# By stop, the rings on the cards that lead there.
Rings = dict[Stop, tuple[Ring, ...]]


def finale_for(event: Event) -> tuple[Finale | None, Rings]:
    if not event.plan.finale:
        return None, {}
    phrase = phrase_of(event.plan.finale)
    answers = {stop: stop.recipe.prepared for stop in event.sites if has_blanks(stop.recipe)}
    rings = ringed(Finale(phrase, {}).boxes, answers, event.sites[-1:], event.plan.seed)
    check_secret(finale := finale_with(phrase, rings.values()))
    return finale, rings


def check_secret(finale: Finale) -> None:
    if 2 * len(finale.given) > len(finale.boxes):
        lacking = listing(sorted(set(finale.given.values())), "or")
        raise PuzzleError(
            f"No answer with blanks has {lacking}, so the covers would show most of the finale: choose another phrase.",
            field="finale",
        )


def has_blanks(recipe: Recipe) -> bool:
    return recipe.kind.hides_message and recipe.look.blanks and not recipe.options.lock


def phrase_of(text: str) -> str:
    try:
        phrase = in_capitals(text, spell_digits=False)
        check_case_kept(text, phrase)
    except PuzzleError as error:
        raise PuzzleError(sentence_of(error).replace("The message", "The finale"), field="finale") from None
    if (count := len(letters_of(phrase))) > BOX_LIMIT:
        raise PuzzleError(f"The finale has {count} letters and the limit is {BOX_LIMIT}: shorten it.", field="finale")
    return phrase


def are_sound(rings: Iterable[Ring], answer: str, boxes: Mapping[int, str]) -> bool:
    letters = dict(enumerate(letters_of(answer), 1))
    return all(ring.box in boxes and letters.get(ring.letter) == boxes[ring.box] for ring in rings)


def ringed(boxes: Mapping[int, str], answers: Mapping[Stop, str], last_resorts: Collection[Stop], seed: int) -> Rings:
    """Share the boxes out among these sites' answers, as evenly as their letters allow. Some boxes may get none.

    The `last_resorts` give only letters that no other site holds.
    """
    chance = Chance("finale", seed)
    stocks = {
        site: Counter(letters_of(answers[site]))
        for site in chance.shuffled(sorted(answers, key=lambda stop: stop.name or ""))
    }
    taken: dict[Stop, list[int]] = {site: [] for site in stocks}
    usual = {site: stock for site, stock in stocks.items() if site not in last_resorts}
    for box in chance.shuffled(boxes):
        if not _place(box, boxes, usual, taken):
            # One blank can give several boxes.
            holders = [site for site, stock in stocks.items() if boxes[box] in stock]
            if holders:
                taken[min(holders, key=lambda site: (site in last_resorts, len(taken[site])))].append(box)
    return {site: _rings(taken[site], boxes, answers[site], chance) for site in answers}


def _place(
    box: int, boxes: Mapping[int, str], stocks: Mapping[Stop, Counter[str]], taken: dict[Stop, list[int]]
) -> bool:
    """With the site that has fewest, even if other boxes must each move on to make room."""
    # For each site within reach: the box that would move in, and the site that it would leave.
    reached: dict[Stop, tuple[int, Stop | None]] = {}
    waiting: list[tuple[int, Stop | None]] = [(box, None)]
    for moving, source in waiting:
        for site, stock in stocks.items():
            in_use = sum(boxes[each] == boxes[moving] for each in taken[site]) if boxes[moving] in stock else 0
            if site not in reached and stock[boxes[moving]] > in_use:
                reached[site] = moving, source
                waiting += ((each, site) for each in taken[site])
    target = min(reached, key=lambda site: len(taken[site]), default=None)
    while target is not None:
        moving, source = reached[target]
        taken[target].append(moving)
        if source is not None:
            taken[source].remove(moving)
        target = source
    return bool(reached)


def _rings(own: list[int], boxes: Mapping[int, str], answer: str, chance: Chance) -> tuple[Ring, ...]:
    places = chance.shuffled(enumerate(letters_of(answer), 1))
    uses: Counter[int] = Counter()
    rings = []
    for box in own:
        letter = min((number for number, each in places if each == boxes[box]), key=uses.__getitem__)
        uses[letter] += 1
        rings.append(Ring(letter, box))
    return tuple(sorted(rings))


def finale_with(phrase: str, rings: Iterable[Iterable[Ring]]) -> Finale:
    """Every box that has no ring is given."""
    filled = {ring.box for each in rings for ring in each}
    return Finale(phrase, {box: letter for box, letter in Finale(phrase, {}).boxes.items() if box not in filled})


def check_spelled(hunt: Hunt, team: Team, answers: Mapping[Stop, str]) -> None:
    """The ringed letters of the answers that a team has found, with those that it is given, must spell the finale."""
    collected = set()
    for card in hunt.routes[team]:
        # Only a card with blanks shows its rings.
        letters = dict(enumerate(letters_of(answers[card.stop]), 1)) if card.rings and has_blanks(card.puzzle) else {}
        collected |= {(ring.box, letters.get(ring.letter)) for ring in card.rings}
    finale = hunt.finale or Finale("", {})
    if {*collected, *finale.given.items()} != set(finale.boxes.items()):
        raise PuzzleError(f"The ringed letters of {quote(team.name)} do not spell the finale: make the hunt again.")
