"""Signs that a sheet means other routes than it will get."""

from collections.abc import Collection, Iterable, Sequence
from itertools import pairwise

from cluesmith.hunt.site import Site
from cluesmith.model.abilities import MayNeedItsSite
from cluesmith.model.text import words_of
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.reports import warn
from cluesmith.support.sentences import AnyOf, Sentence, Use

_STARTS = {"start", "starting", "beginning", "inicio", "salida", "depart", "startpunkt", "anfang"}
_FINISHES = {"finish", "finale", "final"}
_ONWARD = {"leads_to", "next", "next_site", "next_location", "next_stop", "next_station"}
_SMALL_WORDS = {"a", "an", "and", "at", "by", "in", "of", "on", "the", "to"}


def finish_warnings(sites: Sequence[Site]) -> list[str]:
    """A spare row at the foot of a sheet would take the finish's place."""
    called = [site.name for site in sites if (words := set(words_of(str(site.name)))) & _FINISHES or words == {"end"}]
    if not called or called[-1] == sites[-1].name:
        return []
    return [
        f"The finish is the last row, {quote(sites[-1].name)}, and not {quote(called[-1])}: move it if that is wrong."
    ]


def check_direction(sites: Sequence[Site], headers: Collection[str], hidden_here: bool | None) -> None:
    """Either way every card decodes, so only the words can show that teams would be sent to the wrong places."""
    names = [set(words_of(str(site.name))) - _SMALL_WORDS for site in sites]
    messages = [set(words_of(str(site.message)[:2000])) for site in sites]
    # A word that several sites share, such as "room", names none of them.
    telling = [
        {word for word in name if sum(word in other for other in names) == 1 and len(word) > 2} for name in names
    ]
    own = sum(not name.isdisjoint(message) for name, message in zip(telling, messages, strict=True))
    onward = sum(
        not name.isdisjoint(message) for (message, _), (_, name) in pairwise(zip(messages, telling, strict=True))
    )
    is_clear = 3 * abs(onward - own) >= len(sites) > 1 or (onward > 1 and not own)
    if hidden_here and is_clear and own > onward:
        template = "The messages name their own row's site, but are taken to lead to the next row's: {} if they do not."
        warn(Sentence(template, Use("hidden_here", False)))
    signs = {
        "The messages name the next row's site": is_clear and onward > own,
        "The first site looks like the start": len(sites) > 1 and bool(names[0] & _STARTS),
        "A column says where each row leads": not _ONWARD.isdisjoint(headers),
    }
    if hidden_here is None and (sign := next((words for words, is_seen in signs.items() if is_seen), None)):
        template = (
            "{}, so say which is meant: {} if each message is found at its own row's site and leads to the next row's, "
            "or {} if it leads to its own row's."
        )
        sentence = Sentence(template, sign, Use("hidden_here", True), Use("hidden_here", False))
        raise PuzzleError(sentence, field="hidden_here")


def unprinted_text_warnings(cards: Iterable[tuple[str | None, str | None, Puzzle]]) -> list[str]:
    """Each card comes with where it is hidden and where it leads. A plaque can be at only one site."""
    found_at: dict[str | None, set[str | None]] = {}
    for hidden_at, leads_to, puzzle in cards:
        if (
            isinstance(puzzle._kind, MayNeedItsSite)
            and puzzle._kind.needs_its_site(puzzle._style)
            and not puzzle._look.flavor
        ):
            found_at.setdefault(leads_to, set()).add(hidden_at)
    template = (
        "The card that leads to {} needs a text that it does not print, and teams find it at {} different places: {}."
    )
    remedy = AnyOf("say in its flavour text where the text is", Use("same_route", True))
    return [
        Sentence(template, quote(site or "the end"), len(at), remedy) for site, at in found_at.items() if len(at) > 1
    ]
