"""What an amendment keeps of the earlier hunt's options, teams and kinds."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count, islice
from typing import Any

from cluesmith.hunt.checking import Preferring
from cluesmith.hunt.model import Hunt
from cluesmith.hunt.options import Plan, same_name
from cluesmith.hunt.site import Site
from cluesmith.sheets.mixing import kinds_mixed_at


def kept_options(earlier: Hunt, given: Mapping[str, Any]) -> dict[str, Any]:
    """Those of the plan, beneath the ones that are given again."""
    kept = dict(earlier._plan or {}) | ({"finale": earlier._finale.answer} if earlier._finale else {})
    return kept | {name: value for name, value in given.items() if value is not None or name != "teams"}


def plan_shown_by(earlier: Hunt, rows: Mapping[int, Site]) -> dict[str, Any]:
    """The first release did not save its plan, but the cards of rows that name no kind or theme show it."""
    puzzles = {same_name(site): puzzle for site, puzzle in earlier._puzzles.items() if site is not None}
    kept = [(row.options, puzzle) for row in rows.values() if (puzzle := puzzles.get(same_name(str(row.name))))]
    seen: dict[str, list[object]] = {
        "kind": [puzzle.kind for own, puzzle in kept if "kind" not in own],
        "theme": [puzzle._look.theme for own, puzzle in kept if "theme" not in own],
        "seed": [puzzle._options.seed for own, puzzle in kept if "seed" not in own],
    }
    plan = {name: Counter(values).most_common(1)[0][0] for name, values in seen.items() if values}
    routes = {tuple(card.leads_to for card in team.cards) for team in earlier.teams}
    return plan | {"same_route": len(routes) == 1 < len(earlier.teams) and len(earlier.sites) > 2}


def team_names(earlier: Hunt, plan: Plan) -> list[str]:
    """The teams that stay, as they were named and in their order, and then the new ones."""
    old = {same_name(team.name): team.name for team in earlier.teams}
    if plan.team_names:
        wanted = {same_name(name): name for name in plan.names()}
        return [old[key] for key in old if key in wanted] + [wanted[key] for key in wanted if key not in old]
    numbered = (name for number in count(len(old) + 1) if same_name(name := plan.numbered(number)) not in old)
    total = plan.teams or len(old)
    return [*list(old.values())[:total], *islice(numbered, max(total - len(old), 0))]


def preferring(earlier: Hunt | None, plan: Plan) -> Preferring:
    """In a mix, a site keeps its kind, and a new one gets a kind that the hunt has least of."""
    puzzles = earlier._puzzles if earlier else {}
    by_name = {site and same_name(site): puzzle.kind for site, puzzle in puzzles.items()}
    by_message = {puzzle.message: puzzle.kind for puzzle in puzzles.values()}
    uses, kinds = Counter(by_name.values()), kinds_mixed_at(plan.difficulty)

    def preferred(name: str | None, message: object) -> Sequence[str]:
        if earlier is None:
            return ()
        if kind := by_name.get(name and same_name(name)) or by_message.get(str(message)):
            return [kind]
        rarest = sorted(kinds, key=uses.__getitem__)
        # Several new sites should differ from each other too.
        uses.update(rarest[:1])
        return rarest

    return preferred
