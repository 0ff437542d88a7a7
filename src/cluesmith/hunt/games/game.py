"""What a game provides."""

from collections.abc import Callable
from typing import Any, NamedTuple

from cluesmith.hunt.reading import Rows
from cluesmith.model.event import Event
from cluesmith.model.hunt import Amendment, Hunt
from cluesmith.model.plan import Plan
from cluesmith.model.scoring import Scoring
from cluesmith.sheets.mistakes import Mistakes


class Game(NamedTuple):
    """How one sort of hunt is checked, dealt, proved and printed. Each runs in the hunt's language."""

    name: str
    has_questions: bool
    # The names of its PDFs. An amended hunt has changes.pdf as well.
    files: tuple[str, ...]
    # Refuses rows that make no sense in this game, given the plan and any earlier event.
    check_rows: Callable[[Rows, Plan, Event | None], None]
    # Notes what is wrong with the event that those rows gave.
    check_event: Callable[[Event, Mistakes], None]
    deal: Callable[[Event], Hunt]
    # Deals the event so that as much as possible of the earlier hunt stays as it is printed.
    amend: Callable[[Hunt, Event], Hunt]
    # Plays one language's part from what players get, and raises `PuzzleError` if a team would be stuck. The flag says
    # whether to decode each clue, where otherwise its checked answer serves.
    prove: Callable[[Hunt, bool], None]
    # The PDFs by name. The number is their share of the whole job's progress.
    documents: Callable[[Hunt, float], dict[str, bytes]]
    # A PDF that starts as the named one does, for at least so many pages.
    preview: Callable[[Hunt, str, int], bytes]
    # What printing would warn of, without the wait.
    warnings: Callable[[Hunt], list[str]]
    scoring: Callable[[Hunt], Scoring]
    # A few lines for its author. That on any amendment comes last.
    summary: Callable[[Hunt], list[str]]
    # What staff must do about an amendment, for the workshop: under "sites" by place, or under "tasks" as sentences.
    tasks: Callable[[Hunt, Amendment], dict[str, list[Any]]]
