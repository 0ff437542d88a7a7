"""What a host can ask of a room."""

from cluesmith.model.abilities import Difficulty
from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.options import Spec, option, specs
from cluesmith.model.room import PRINTING, Play
from cluesmith.model.sheet_options import Mix, Reading
from cluesmith.sheets.headers import for_all_rows


class Plan(Mix):
    kind: str | None = option(
        None,
        "The kind of puzzle for rows that name none, or mixed. By default, one that suits the lock.",
        max_length=40,
    )
    difficulty: Difficulty | None = option(None, "Picks the puzzles' options, such as the size of a maze.")
    seed: int = option(0, "Picks the puzzles.", ge=0, le=SEED_LIMIT)


class RoomReading(Reading):
    station_column: str = option("", "The header of the column that names the stations.", max_length=100)
    combination_column: str = option("", "The header of the column that holds the combinations.", max_length=100)


def option_groups() -> dict[str, dict[str, Spec]]:
    """All that a room takes, under their headings in the help and on the form."""
    return {
        "The game": specs(Play) | specs(Plan),
        "Puzzles, for rows that do not say": for_all_rows(),
        "Printing": {name: spec for name, spec in PRINTING.items() if name not in specs(Play)},
        "Reading the file": {name: spec for name, spec in specs(RoomReading).items() if name != "message_column"},
    }


def all_options() -> dict[str, Spec]:
    return {name: spec for group in option_groups().values() for name, spec in group.items()}
