"""Signs that a sheet means other routes than it will get."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from cluesmith.core.text import words_of
from cluesmith.hunt.site import Site
from cluesmith.puzzle.puzzle import Puzzle
from cluesmith.support.errors import quote
from cluesmith.support.sentences import AnyOf, Drop, Sentence, Use

_STARTS, _FINISHES = {"start", "starting", "beginning"}, {"finish", "finale", "final"}
_SMALL_WORDS = {"a", "an", "and", "at", "by", "in", "of", "on", "the", "to"}


def finish_warnings(sites: Sequence[Site]) -> list[str]:
    """A spare row at the foot of a sheet would take the finish's place."""
    called = [site.name for site in sites if (words := set(words_of(str(site.name)))) & _FINISHES or words == {"end"}]
    if not called or called[-1] == sites[-1].name:
        return []
    return [
        f"The finish is the last row, {quote(sites[-1].name)}, and not {quote(called[-1])}: move it if that is wrong."
    ]


def pointing_warnings(sites: Sequence[Site], hidden_here: bool) -> list[str]:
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
    is_clear = 3 * abs(onward - own) >= len(sites) > 1
    if hidden_here:
        if is_clear and own > onward:
            template = (
                "The messages name their own row's site, but are taken to lead to the next row's: {} if they do not."
            )
            return [Sentence(template, Drop("hidden_here", True))]
    elif is_clear and onward > own:
        template = (
            "The messages name the next row's site, but are taken to lead to their own row's: {} if they lead on."
        )
        return [Sentence(template, Use("hidden_here", True))]
    elif len(sites) > 1 and names[0] & _STARTS:
        template = "The first site looks like the start, yet teams will be sent to it: {} if the messages lead on."
        return [Sentence(template, Use("hidden_here", True))]
    return []


def unprinted_text_warnings(cards: Iterable[tuple[str | None, str | None, Puzzle]]) -> list[str]:
    """Each card comes with where it is hidden and where it leads. A plaque can be at only one site."""
    found_at: dict[str | None, set[str | None]] = {}
    for hidden_at, leads_to, puzzle in cards:
        if puzzle._kind.needs_its_site(puzzle._style) and not puzzle._look.flavor:
            found_at.setdefault(leads_to, set()).add(hidden_at)
    template = (
        "The card that leads to {} needs a text that it does not print, and teams find it at {} different places: {}."
    )
    mend = AnyOf("say in its flavour text where the text is", Use("same_route", True))
    return [Sentence(template, quote(site or "the end"), len(at), mend) for site, at in found_at.items() if len(at) > 1]
