"""Which teams need a new cover after a hunt is amended."""

from cluesmith.model.event import Team
from cluesmith.model.hunt import Hunt
from cluesmith.render.print.hunt.covers import by_kind, devices_for
from cluesmith.render.print.lessons import method_for


def outdated_covers(before: Hunt, hunt: Hunt) -> tuple[str, ...]:
    """The teams whose printed cover is wrong for the amended hunt, or does not teach one of its cards."""
    old_kinds = by_kind(before)
    printed = {card.code for card in before.cards}

    def is_untaught(team: Team) -> bool:
        kinds = {
            card.puzzle.kind.name
            for card in hunt.routes[team]
            if card.code not in printed and card.puzzle.kind.hides_message
        }
        return any(
            kind not in old_kinds or not devices_for(hunt, team, kind) <= devices_for(before, team, kind)
            for kind in kinds
        )

    is_taught = hunt.look.assist != "none"
    everyone = _wording(before) != _wording(hunt) or (
        hunt.look.assist == "full" and _needs_more_to_look_up(before, hunt)
    )
    names = {team: team.name for team in before.teams}
    return tuple(
        team.name
        for team in hunt.teams
        if everyone or names.get(team) != team.name or (is_taught and is_untaught(team))
    )


def _wording(hunt: Hunt) -> list[object]:
    look = hunt.look
    return [
        hunt.locale,
        look.title,
        look.flavor,
        look.assist,
        look.sample,
        hunt.layout.rules,
        hunt.finale and hunt.finale.answer,
        None in hunt.puzzles,
    ]


def _needs_more_to_look_up(before: Hunt, hunt: Hunt) -> bool:
    """A look-up sheet may hold only the elements or characters that its cards could use."""
    for kind, puzzles in by_kind(before).items():
        old, new = list(puzzles.values()), list(by_kind(hunt).get(kind, {}).values())
        devices = {kind: frozenset().union(*(puzzle.guide.taught_devices() for puzzle in old))}
        if method_for({kind: old}, devices, []).lookup != method_for({kind: old + new}, devices, []).lookup:
            return True
    return False
