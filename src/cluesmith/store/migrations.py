"""From each format to the next. What an earlier release did not store is worked out here, once."""

from collections import Counter

from cluesmith.model.event import THE_END
from cluesmith.store.formats import Data
from cluesmith.support.errors import PuzzleError


def hunt_from_1(old: Data) -> Data:
    """Format 1 has no ids, and only its cards show what the author wrote."""
    try:
        return _hunt_from_1(old)
    except (LookupError, TypeError, AttributeError, ValueError):
        raise PuzzleError("The file is damaged in its teams or sites: undo any edits, or make it again.") from None


def _hunt_from_1(old: Data) -> Data:
    teams = [
        {**team, "id": number, "cards": [{"hidden_at": None, **card} for card in team["cards"]]}
        for number, team in enumerate(old["teams"], 1)
    ]
    routes = [tuple(card["leads_to"] for card in team["cards"]) for team in teams]
    puzzles = {card["leads_to"]: card["puzzle"] for team in reversed(teams) for card in team["cards"]}
    sites = old.get("sites") or [site for site in routes[0] if site is not None]
    piles = old.get("piles") or sites
    plan = old["plan"] if "plan" in old else _plan_shown_by(list(puzzles.values()), routes)
    ids = {site: number for number, site in enumerate(piles, 1)} | {None: THE_END}
    stops = [_stop(ids[site], site, puzzles[site], plan) for site in (*sites, None) if site in puzzles]
    more = {
        "game": "trail",
        "teams": teams,
        "sites": sites,
        "stops": stops,
        "plan": plan | ({"finale": old["finale"]["answer"]} if old.get("finale") else {}),
        "is_plan_partial": "plan" not in old,
        "start": {"site": None, **old["start"]} if old.get("start") else None,
        "piles": piles,
        "last_team": len(teams),
    }
    return {"options": {}, "revision": 1, **old, **more}


def _plan_shown_by(puzzles: list[Data], routes: list[tuple[str, ...]]) -> Data:
    """The earliest files have none."""
    seeds = Counter(puzzle["options"].get("seed", 0) for puzzle in puzzles)
    return {"seed": seeds.most_common(1)[0][0], "same_route": len(set(routes)) == 1 < len(routes) and len(puzzles) > 2}


def _stop(number: int, site: str | None, puzzle: Data, plan: Data) -> Data:
    own = ["seed"] if puzzle["options"].get("seed", 0) != plan.get("seed", 0) else []
    return {"id": number, "name": site, "own": own} | {name: puzzle[name] for name in ("message", "kind", "options")}


def worksheet_from_1(old: Data) -> Data:
    """Format 1 has no plan, so that is read off its questions."""
    try:
        versions = [[question["puzzle"] for question in version["questions"]] for version in old["versions"]]
        puzzles = [puzzle for version in versions for puzzle in version]
        kinds = {puzzle["kind"] for puzzle in puzzles}
        plan = {
            "kind": kinds.pop() if len(kinds) == 1 else "mixed",
            "locale": puzzles[0]["options"].get("locale", "en"),
            "versions": len(versions),
            "seed": min(puzzle["options"].get("seed", 0) for puzzle in puzzles),
        }
        is_picked = len({puzzle["message"] for puzzle in puzzles}) > len(versions[0])
    except (LookupError, TypeError, AttributeError, ValueError):
        raise PuzzleError("The file is damaged in its questions: undo any edits, or make it again.") from None
    plan |= {"pick": len(versions[0]) if is_picked else None}
    usual = {"versions": 1, "locale": "en", "seed": 0, "pick": None}
    return old | {"plan": {name: value for name, value in plan.items() if (name, value) not in usual.items()}}
