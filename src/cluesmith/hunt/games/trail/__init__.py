"""The trail: each card is hidden where the last one led, and every team ends at the same finish."""

from cluesmith.hunt.games.game import Game
from cluesmith.hunt.games.trail.dealing import amend, deal
from cluesmith.hunt.games.trail.direction import check_rows
from cluesmith.hunt.games.trail.proof import walk
from cluesmith.hunt.spoilers import spoilers
from cluesmith.locale import in_metres
from cluesmith.model.hunt import Hunt
from cluesmith.render.print.hunt.documents import print_hunt
from cluesmith.render.print.hunt.preview import opening_of
from cluesmith.render.print.hunt.sizes import cards_to_a_page, size_warnings
from cluesmith.support.phrases import counted
from cluesmith.support.reports import warn


def _documents(hunt: Hunt, share: float) -> dict[str, bytes]:
    warn(*spoilers(hunt))
    return print_hunt(hunt, share)


def _warnings(hunt: Hunt) -> list[str]:
    return spoilers(hunt) + size_warnings(hunt, cards_to_a_page(hunt))


def _summary(hunt: Hunt) -> list[str]:
    counts = counted(len(hunt.teams), "team"), counted(len(hunt.sites), "site"), counted(len(hunt.cards), "card")
    riddles = ", but check yourself where each plain riddle leads" if hunt.has_riddles else ""
    lines = [f"{', '.join(counts)}: every route verified{riddles}"]
    if len(kinds := dict.fromkeys(stop.recipe.kind.name for stop in hunt.event.stops)) > 1:
        lines.append(f"Kinds: {', '.join(kinds)}")
    if hunt.minutes:
        lines.append(f"Solving takes about {counted(hunt.minutes, 'minute')} (an estimate)")
    lines.append(f"Every team finishes at {hunt.sites[-1]}")
    if distances := hunt.distances.values():
        shortest, longest = in_metres(min(distances)), in_metres(max(distances))
        lines.append(f"Walks are {shortest if shortest == longest else f'{shortest} to {longest}'} in straight lines")
    if hunt.finale:
        given = f", with {counted(len(hunt.finale.given), 'letter')} given" if hunt.finale.given else ""
        lines.append(f"Every team can spell the finale, {hunt.finale.answer}{given}")
    return lines


TRAIL = Game("trail", check_rows, deal, amend, walk, _documents, opening_of, _warnings, _summary)
