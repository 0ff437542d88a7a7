"""The options that hunts and worksheets share: how a sheet is read, and which kinds its rows get."""

from typing import Any

from cluesmith.model.abilities import Difficulty
from cluesmith.model.options import Locale, Options, locale_option, option


class Reading(Options):
    """What a sheet may need said about it."""

    message_column: str = option("", "The header of the column that holds the messages.", max_length=100)
    tab: str = option("", "Which tab of a workbook holds the clues, if several could.", max_length=200)
    encoding: str = option(
        "", "The encoding of a text file that is not Unicode.", placeholder="mac-roman", max_length=40
    )


# Those that a list of names takes, and a list of words.
FOR_NAMES = ("tab", "encoding")
FOR_WORDS = (*FOR_NAMES, "message_column")


def take_reading(options: dict[str, Any], names: tuple[str, ...]) -> Reading:
    """Removes them from the options."""
    return Reading.parse({name: options.pop(name) for name in names if name in options})


class HuntReading(Reading):
    site_column: str = option("", "The header of the column that names the sites.", max_length=100)


class Mix(Options):
    """What a hunt or a worksheet asks of the rows that name no kind."""

    kind: str | None = option(
        None,
        "The kind of puzzle for rows that name none, or mixed. By default it is elements, or mixed with a difficulty.",
        max_length=40,
    )
    difficulty: Difficulty | None = option(None, "Picks the kinds and their options. Easy suits a child of eight.")
    locale: Locale = locale_option()
