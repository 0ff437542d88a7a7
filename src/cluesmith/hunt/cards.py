"""A hunt's cards: a puzzle for each team, a code that follows from what is printed, and a key for any QR code."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from hashlib import sha256
from json import dumps

from cluesmith.hunt.finale import finale_for
from cluesmith.locale import using_language
from cluesmith.model.card_links import key_from, new_secret
from cluesmith.model.event import Event, Stop, Team
from cluesmith.model.hunt import Card, Finale, History, Hunt
from cluesmith.model.making import variants_from
from cluesmith.model.puzzle import Puzzle
from cluesmith.support.chance import Chance
from cluesmith.support.reports import advance

Cards = dict[tuple[Team, Stop], Card]
# The options of a puzzle's look that are not on its card.
OFF_THE_CARD = {"hint", "own_hints_only", "hint_delay", "solution"}
# No vowels, so that no code is a word, and nothing that looks like something else.
_CODE_LETTERS = "CDFHJKMNPRTVWXY3479"


def puzzles_for(stop: Stop, teams: int, seed: int) -> list[Puzzle]:
    """One for each team. It depends on this stop alone, so that changing another reprints nothing here."""
    variants = variants_from(stop.recipe, teams)
    # Shuffled, so that no team gets the longest keys throughout.
    return [variants[turn % len(variants)] for turn in Chance(seed, stop.name or "").shuffled(range(teams))]


def fresh_cards(event: Event) -> tuple[Cards, dict[str, Finale]]:
    """With the finale in each language. They do not yet say where they lie."""
    cards: Cards = {}
    finales, codes = dict[str, Finale](), set[str]()
    for locale, part in event.by_language.items():
        with using_language(locale):
            finale, rings = finale_for(part)
        finales |= {locale: finale} if finale else {}
        for stop in part.stops:
            for team, puzzle in zip(part.teams, puzzles_for(stop, len(part.teams), event.plan.seed), strict=True):
                card = Card("", team, stop, puzzle, rings.get(stop, ()))
                cards[team, stop] = with_new_code(card, event.layout.url, codes)
            advance(len(part.teams) / len(event.teams) / len(event.stops))
    return cards, finales


def new_hunt(event: Event, cards: Iterable[Card], finales: Mapping[str, Finale]) -> Hunt:
    history = History(tuple(stop.name or "" for stop in event.sites), max(team.id for team in event.teams), is_new=True)
    return Hunt(event, tuple(cards), history, finales)


def face_of(card: Card, url: str) -> str:
    """What is printed on a card, apart from its code and from how the whole hunt looks."""
    puzzle = card.puzzle
    look = puzzle.look.model_dump_json(exclude=OFF_THE_CARD, exclude_defaults=True)
    drawn = puzzle.clue.model_dump_json(exclude_defaults=True), puzzle.style.model_dump_json(exclude_defaults=True)
    asked = (card.stop.id, question.text, question.points) if (question := card.stop.question) else ()
    rings = list(map(tuple, card.rings))
    return repr((card.team.name, puzzle.kind.name, puzzle.locale, *drawn, look, rings, url, *asked))


def with_new_code(card: Card, url: str, taken: set[str]) -> Card:
    """The code is then taken too."""
    digest = face_of(card, url).encode()
    while True:
        digest = sha256(digest).digest()
        if (code := "".join(_CODE_LETTERS[byte % len(_CODE_LETTERS)] for byte in digest[:4])) not in taken:
            taken.add(code)
            return card._replace(code=code)


def with_keys(hunt: Hunt, secret: str = "") -> Hunt:
    """If it has an address, the same hunt with a key on each card that lacks one."""
    if not hunt.layout.url:
        return hunt
    secret = secret or new_secret()
    cards = (
        card if card.key else card._replace(key=key_from(secret, card.code + face_of(card, hunt.layout.url)))
        for card in hunt.cards
    )
    return replace(hunt, cards=tuple(cards))


def in_place_of(earlier: Hunt, hunt: Hunt) -> Hunt:
    """In a hunt that is built again, each card that is the same keeps its code and key. The other cards are retired."""
    codes = {*earlier.history.retired, *(card.code for card in earlier.cards)}
    printed = {face_of(card, earlier.layout.url): card for card in earlier.cards}

    def as_printed(card: Card) -> Card:
        same = printed.pop(face_of(card, hunt.layout.url), None)
        return card._replace(code=same.code, key=same.key) if same else with_new_code(card, hunt.layout.url, codes)

    return retiring(earlier, replace(hunt, cards=tuple(map(as_printed, hunt.cards))) if hunt.history.is_new else hunt)


def retiring(earlier: Hunt, hunt: Hunt) -> Hunt:
    """With every code and key of the earlier hunt retired, unless a card still has it."""
    codes = {*hunt.history.retired, *earlier.history.retired, *(card.code for card in earlier.cards)}
    keys = [*earlier.history.retired_keys, *hunt.history.retired_keys, *(card.key for card in earlier.cards)]
    in_use = {"", *(each for card in hunt.cards for each in (card.code, card.key))}
    retired_keys = tuple(key for key in dict.fromkeys(keys) if key not in in_use)
    return replace(
        hunt, history=hunt.history._replace(retired=tuple(sorted(codes - in_use)), retired_keys=retired_keys)
    )


def fingerprint(hunt: Hunt) -> str:
    """The same for two hunts whose printed cards could stand in for each other. Saved amendments hold one."""

    def facts(card: Card) -> list[object]:
        rings = [ring._asdict() for ring in card.rings] or None
        route = [card.team.name, card.code, card.hidden_at, card.leads_to]
        return [*route, rings, card.puzzle.kind.name, card.puzzle.answer, *filter(None, [card.key])]

    return sha256(dumps(sorted(dumps(facts(card)) for card in hunt.cards)).encode()).hexdigest()[:16]
