"""What players are told about the time, and about what hints and lateness cost."""

from cluesmith.locale import _, in_figures
from cluesmith.model.hunt import Hunt


def in_points(amount: float) -> str:
    return _("1 point") if amount == 1 else _("{amount} points", amount=in_figures(amount))


def in_minutes(amount: float) -> str:
    return _("1 minute") if amount == 1 else _("{amount} minutes", amount=in_figures(amount))


def terms_of_play(hunt: Hunt) -> list[str]:
    """These stand beneath the rules, even an author's own."""
    event, layout = hunt.event, hunt.layout
    amount = in_points if event.stops[0].question else in_minutes
    costs, lines = sorted(set(map(event.hint_cost_at, event.sites))), []
    if layout.return_by:
        late = [_("Each minute late costs {cost}.", cost=amount(layout.late_cost))] if layout.late_cost else []
        lines.append(" ".join([_("Be back by {time}.", time=layout.return_by), *late]))
    if len(costs) > 1:
        lines.append(_("A hint costs up to {cost}.", cost=amount(costs[-1])))
    elif costs[0]:
        lines.append(_("Each hint costs {cost}.", cost=amount(costs[0])))
    return lines
