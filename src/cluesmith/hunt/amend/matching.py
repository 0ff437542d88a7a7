"""Which rows of an edited sheet are which stops of the earlier hunt."""

from dataclasses import replace
from itertools import count

from cluesmith.model.event import THE_END, Event, Stop, same_name
from cluesmith.model.hunt import Hunt


def with_earlier_ids(event: Event, earlier: Hunt) -> Event:
    """A site is known by its name or else by its message. One that was closed and opens again gets its id back."""
    ids = {same_name(name): number for number, name in enumerate(earlier.history.site_names, 1)}
    open_ids = {same_name(stop.name or ""): stop.id for stop in earlier.event.sites}
    names = {same_name(stop.name or "") for stop in event.sites}
    by_answer = {
        earlier.puzzles[stop.name].answer if earlier.locale in earlier.by_language else stop.recipe.prepared: stop.id
        for stop in earlier.event.sites
        if same_name(stop.name or "") not in names
    }
    unused = count(len(earlier.history.site_names) + 1)

    def id_of(stop: Stop) -> int:
        if stop.name is None:
            return THE_END
        name = same_name(stop.name)
        return open_ids.get(name) or by_answer.pop(stop.recipe.prepared, None) or ids.get(name) or next(unused)

    return replace(event, stops=tuple(replace(stop, id=id_of(stop)) for stop in event.stops))
