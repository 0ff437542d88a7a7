"""Which teams need a new cover after a hunt is amended."""

from cluesmith.model.event import Question, Stop, Team
from cluesmith.model.hunt import Hunt
from cluesmith.render.print.hunt.answers import sealed_hints_for
from cluesmith.render.print.hunt.covers import by_kind, devices_for
from cluesmith.render.print.hunt.terms import terms_of_play
from cluesmith.render.print.lessons import method_for


def outdated_covers(before: Hunt, hunt: Hunt) -> tuple[str, ...]:
    """The teams whose printed cover is wrong for the amended hunt, or does not teach one of its cards."""
    parts = hunt.in_each_language(lambda part: _outdated(before.by_language.get(part.locale), part))
    return tuple(team.name for team in hunt.teams if any(team.name in names for names in parts))


def _outdated(before: Hunt | None, hunt: Hunt) -> set[str]:
    """Both have only the teams of one language."""
    if before is None:
        return {team.name for team in hunt.teams}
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
    everyone = (
        _wording(before) != _wording(hunt)
        or not _lines_for_sites(hunt) <= _lines_for_sites(before)
        or (hunt.look.assist == "full" and _needs_more_to_look_up(before, hunt))
    )
    names = {team: team.name for team in before.teams}
    return {
        team.name
        for team in hunt.teams
        if everyone or names.get(team) != team.name or (is_taught and is_untaught(team))
    }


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
        terms_of_play(hunt),
    ]


def _lines_for_sites(hunt: Hunt) -> set[object]:
    """What a packet's answer sheet and sealed hints say of each site. One for a site that has closed does no harm."""
    event = hunt.event

    def line(stop: Stop, question: Question) -> object:
        sealed = tuple(sealed_hints_for(hunt, stop.name))
        return stop, question.text, question.points, event.hint_cost_at(stop), event.start_name, sealed

    return {line(stop, stop.question) for stop in event.stops if stop.question}


def _needs_more_to_look_up(before: Hunt, hunt: Hunt) -> bool:
    """A look-up sheet may hold only the elements or characters that its cards could use."""
    for kind, puzzles in by_kind(before).items():
        old, new = list(puzzles.values()), list(by_kind(hunt).get(kind, {}).values())
        devices = {kind: frozenset().union(*(puzzle.guide.taught_devices() for puzzle in old))}
        if method_for({kind: old}, devices, []).lookup != method_for({kind: old + new}, devices, []).lookup:
            return True
    return False
