"""What a teacher can ask of a worksheet."""

from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.options import Spec, option, specs
from cluesmith.model.sheet_options import Mix, Reading
from cluesmith.model.worksheet import PRINTING
from cluesmith.sheets.headers import for_all_rows


class Plan(Mix):
    """The options that decide which version gets which puzzle."""

    versions: int = option(
        1,
        "How many versions. Each has its own order, and its own puzzles if the kind has variants.",
        ge=1,
        le=WorksheetLimits().versions,
    )
    pick: int | None = option(
        None,
        "Give each version only this many of the questions.",
        label="Questions to pick",
        ge=1,
        le=WorksheetLimits().questions,
    )
    seed: int = option(0, "Picks the order and the puzzles.", ge=0, le=SEED_LIMIT)


def option_groups() -> dict[str, dict[str, Spec]]:
    """All that a worksheet takes, under their headings in the help and on the form."""
    return {
        "Versions": specs(Plan),
        "Puzzles, for rows that do not say": for_all_rows(),
        "Printing": {name: spec for name, spec in PRINTING.items() if name != "sheet"},
        "Reading the file": specs(Reading),
    }


def all_options() -> dict[str, Spec]:
    return {name: spec for group in option_groups().values() for name, spec in group.items()}
