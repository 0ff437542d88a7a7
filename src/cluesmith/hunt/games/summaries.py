"""Lines that the summary of every game has."""

from cluesmith.locale import in_metres
from cluesmith.model.hunt import Hunt
from cluesmith.model.translations import english_name
from cluesmith.support.phrases import counted, listing


def counts(hunt: Hunt, card: str, proven: str) -> str:
    found = counted(len(hunt.teams), "team"), counted(len(hunt.sites), "site"), counted(len(hunt.cards), card)
    riddles = ", but check yourself where each plain riddle leads" if hunt.has_riddles else ""
    return f"{', '.join(found)}: {proven}{riddles}"


def about_puzzles(hunt: Hunt) -> list[str]:
    lines = []
    if len(kinds := dict.fromkeys(stop.recipe.kind.name for stop in hunt.event.stops)) > 1:
        lines.append(f"Kinds: {', '.join(kinds)}")
    if set(hunt.by_language) != {hunt.locale}:
        sizes = {english_name(locale): len(part.teams) for locale, part in hunt.by_language.items()}
        parts = (f"{name} for {counted(size, 'team')}" for name, size in sizes.items())
        lines.append(f"Languages: {', '.join(parts)}")
    if hunt.minutes:
        lines.append(f"Solving takes about {counted(hunt.minutes, 'minute')} (an estimate)")
    return lines


def about_walks(hunt: Hunt) -> list[str]:
    if not (distances := hunt.distances.values()):
        return []
    shortest, longest = in_metres(min(distances)), in_metres(max(distances))
    return [f"Walks are {shortest if shortest == longest else f'{shortest} to {longest}'} in straight lines"]


def about_the_finale(hunt: Hunt) -> list[str]:
    return [
        f"Every team can spell the finale, {finale.answer}"
        + (f", with {counted(len(finale.given), 'letter')} given" if finale.given else "")
        for finale in hunt.finales.values()
    ]


def about_changes(hunt: Hunt, cards: str, cover: str) -> str:
    """`cards` says what becomes of those, and `cover` is what this game calls a team's own sheet."""
    amendment, revision = hunt.amendment, hunt.revision
    pages = {cover: len(amendment.covers) if amendment else 0, "slip": len(hunt.teams_with_slips)}
    more = [counted(count, page) for page, count in pages.items() if count]
    is_same = amendment and amendment.since == revision
    lead = f"Nothing changed since revision {revision}" if is_same else f"Revision {revision}"
    return f"{lead}: {cards}" + (f"; {listing(more)} to print" if more else "")
