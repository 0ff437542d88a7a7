"""What a teacher can ask of a worksheet, and its limits."""

from typing import Literal, NamedTuple

from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.look import Look
from cluesmith.model.options import Options, option, specs
from cluesmith.sheets.mixing import Mix
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import MEGABYTE

# A question must fit one page.
MESSAGE_LIMIT, PROMPT_LIMIT = 300, 400
# Of a text that is printed with it.
TEXT_LIMIT, TEXT_LINES = 1200, 20


class Limits(NamedTuple):
    file: int = 10 * MEGABYTE
    unpacked: int = 30 * MEGABYTE
    questions: int = 200
    versions: int = 40
    # Of message, over all versions.
    characters: int = 200_000

    def check(self, what: str, count: int) -> None:
        if count > (limit := getattr(self, what)):
            raise PuzzleError(f"The worksheet has {count:,} {what} and the limit is {limit:,}: split it.")


class Plan(Mix):
    """The options that decide which version gets which puzzle."""

    versions: int = option(
        1,
        "How many versions. Each has its own order, and its own puzzles if the kind has variants.",
        ge=1,
        le=Limits().versions,
    )
    pick: int | None = option(
        None,
        "Give each version only this many of the questions.",
        label="Questions to pick",
        ge=1,
        le=Limits().questions,
    )
    seed: int = option(0, "Picks the order and the puzzles.", ge=0, le=SEED_LIMIT)


class Pages(Options):
    sheet: Literal["handout", "key"] = option("handout", "Which sheet a PDF holds.", saved=False)
    assist: Literal["full", "none"] = option(
        "full", "Whether pupils get the instructions and the look-up sheet.", label="Assistance"
    )


_SHARED = ("title", "flavor", "design", "accent", "logo", "footer", "blanks", "paper", "large_print", "font")
PRINTING = {name: specs(Look)[name] for name in _SHARED} | specs(Pages)
