"""Signs that a sheet means other routes than it will get."""

from collections.abc import Collection, Sequence
from itertools import pairwise

from cluesmith.hunt.reading import Rows
from cluesmith.hunt.site import Site
from cluesmith.model.abilities import MayNeedItsSite
from cluesmith.model.event import Event
from cluesmith.model.guesses import forms_of
from cluesmith.model.hunt import Hunt
from cluesmith.model.plan import Plan
from cluesmith.model.text import words_of
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.support.reports import warn
from cluesmith.support.sentences import AnyOf, Sentence, Use

_STARTS = {"start", "starting", "beginning", "inicio", "salida", "depart", "startpunkt", "anfang"}
_FINISHES = {"finish", "finale", "final"}
_ONWARD = {"leads_to", "next", "next_site", "next_location", "next_stop", "next_station"}
_SMALL_WORDS = {"a", "an", "and", "at", "by", "in", "of", "on", "the", "to"}


def check_rows(rows: Rows, plan: Plan, before: Event | None) -> None:
    sites = list(rows.sites.values())
    if unused := [name for name in ("question", "answer", "points") if any(site.options.get(name) for site in sites)]:
        advice = "" if "answer" in unused else ' A packet needs a column "question" and a column "answer".'
        warn(f"A trail has no use for {listing(map(quote, unused))}, so that was ignored.{advice}")
    # An earlier hunt has settled the question, whether or not it was asked.
    _check_direction(sites, rows.headers, bool(plan.hidden_here) if before else plan.hidden_here)
    # A spare row at the foot of a sheet would take the finish's place.
    called = [site.name for site in sites if (words := set(words_of(str(site.name)))) & _FINISHES or words == {"end"}]
    if called and called[-1] != (last := sites[-1].name):
        warn(f"The finish is the last row, {quote(last)}, and not {quote(called[-1])}: move it if that is wrong.")


def _check_direction(sites: Sequence[Site], headers: Collection[str], hidden_here: bool | None) -> None:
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


def warn_of_slips(earlier: Hunt, event: Event) -> None:
    """Changes that are more often an accident than meant."""
    names = {stop: quote(stop.name or "the end") for stop in (*earlier.event.stops, *event.stops)}
    if (now := event.sites[-1]) != (was := earlier.event.sites[-1]):
        warn(f"The finish is now the last row, {names[now]}, and was {names[was]}: move it if that is wrong.")
    led_to = {form: stop for stop in earlier.event.sites for form in forms_of(earlier.puzzles[stop.name].answer)}
    for stop in event.stops:
        others = {led_to.get(form, stop) for form in forms_of(stop.recipe.prepared)} - {stop}
        for other in sorted(map(names.__getitem__, others)):
            warn(f"Row {stop.row}: its message led to {other}, and now to {names[stop]}: check it.")


def warn_of_unprinted_texts(hunt: Hunt) -> None:
    """A plaque can be at only one site."""
    template = (
        "The card that leads to {} needs a text that it does not print, and teams find it at {} different places: {}."
    )
    remedy = AnyOf("say in its flavour text where the text is", Use("same_route", True))
    for stop in hunt.event.stops:
        kind, style = stop.recipe.kind, stop.recipe.style
        needs_its_site = isinstance(kind, MayNeedItsSite) and kind.needs_its_site(style) and not stop.recipe.look.flavor
        if needs_its_site and len(places := {card.lies_at for card in hunt.cards if card.stop == stop}) > 1:
            warn(Sentence(template, quote(stop.name or "the end"), len(places), remedy))
