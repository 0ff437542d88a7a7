"""What a kind asks of the players' page, so that its puzzle can be worked on a screen."""

from collections.abc import Mapping
from hashlib import sha256
from typing import Any, NamedTuple

from cluesmith.drawing.shapes import Drawing


class Entry(NamedTuple):
    """One line of the look-up. A tap on it writes its letters."""

    letters: str
    # What stands for them, in words or as a picture, and what else is shown.
    key: str
    picture: Drawing | None = None
    name: str = ""
    # Other words that find it.
    synonyms: tuple[str, ...] = ()


class PageTool(NamedTuple):
    entries: tuple[Entry, ...] = ()
    # What its kind's `page_script` needs to know. Players could see all of it in the picture.
    facts: Mapping[str, Any] = {}
    # Whether that script has something that makes the look-up sheet needless.
    replaces_lookup: bool = False


def short_hash(text: str) -> str:
    """By which a script knows a text that is not to be read in the page. Its twin is in lock.js."""
    return sha256(text.encode()).hexdigest()[:16]
