"""What an amendment keeps of the earlier hunt's teams and kinds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import count, islice

from cluesmith.hunt.site import Site
from cluesmith.hunt.stops import PreferredKinds
from cluesmith.hunt.teams import TeamOptions, numbered_team
from cluesmith.model.event import Event, Team, same_name
from cluesmith.model.hunt import Hunt
from cluesmith.model.plan import Plan
from cluesmith.sheets.mixing import kinds_mixed_at


def teams(earlier: Hunt, given: TeamOptions) -> tuple[Team, ...]:
    """Those that stay, in their order, and then the new ones."""
    old = {same_name(team.name): team for team in earlier.teams}
    if given.team_names:
        wanted = {same_name(name): name for name in given.names()}
        renamed = _renamed(list(old), list(wanted))
        staying = [
            replace(team, name=wanted[renamed[key]]) if key in renamed else team
            for key, team in old.items()
            if key in wanted or key in renamed
        ]
        new = [name for key, name in wanted.items() if key not in old and key not in renamed.values()]
    else:
        numbered = (name for number in count(len(old) + 1) if same_name(name := numbered_team(number)) not in old)
        total = given.teams or len(old)
        staying, new = list(old.values())[:total], list(islice(numbered, max(total - len(old), 0)))
    return (*staying, *(Team(number, name) for number, name in enumerate(new, earlier.history.last_team + 1)))


def _renamed(old: list[str], new: list[str]) -> dict[str, str]:
    """A new name that stands where an old one stood is that team's.

    >>> _renamed(["owls", "foxes", "bats"], ["owls", "bears", "bats", "cats"])
    {'foxes': 'bears'}
    """
    return {was: now for was, now in zip(old, new, strict=False) if was not in new and now not in old}


def completed_plan(before: Event, rows: Iterable[Site]) -> Plan:
    """A partial plan's kind, theme and seed are those of the stops whose rows name none."""
    recipes = {same_name(stop.name or ""): stop.recipe for stop in before.sites}
    pairs = [(row.options, recipe) for row in rows if (recipe := recipes.get(same_name(str(row.name))))]
    seen: dict[str, list[object]] = {
        "kind": [recipe.kind.name for own, recipe in pairs if "kind" not in own],
        "theme": [recipe.look.theme for own, recipe in pairs if "theme" not in own],
        "seed": [recipe.options.seed for own, recipe in pairs if "seed" not in own],
    }
    return before.plan.updated({name: Counter(values).most_common(1)[0][0] for name, values in seen.items() if values})


def preferred_kinds(before: Event | None, plan: Plan) -> PreferredKinds:
    """In a mix, a site keeps its kind, and a new one gets a kind that the hunt has least of."""
    if before is None:
        return lambda _name, _message: ()
    by_name = {stop.name and same_name(stop.name): stop.recipe.kind.name for stop in before.stops}
    by_message = {stop.recipe.message: stop.recipe.kind.name for stop in before.stops}
    uses, kinds = Counter(by_name.values()), kinds_mixed_at(plan.difficulty)

    def preferred(name: str | None, message: object) -> Sequence[str]:
        if kind := by_name.get(name and same_name(name)) or by_message.get(str(message)):
            return [kind]
        rarest = sorted(kinds, key=uses.__getitem__)
        # Several new sites should differ from each other too.
        uses.update(rarest[:1])
        return rarest

    return preferred
