"""Warnings about an author's choices that several formats share."""

from cluesmith.core.look import Presentation
from cluesmith.core.record import Record
from cluesmith.core.text import gives_away
from cluesmith.drawing.themes import contrast


def own_words(record: Record, *names: str) -> dict[str, str]:
    """The author's text in these options."""
    values = {name: getattr(record.look, name) for name in names}
    return {name: value if isinstance(value, str) else "\n".join(value) for name, value in values.items()}


def spoils(text: str, record: Record) -> bool:
    return bool(text) and (gives_away(text, record.answer) or gives_away(text, record.message))


def spoiler_warnings(record: Record, *names: str) -> list[str]:
    return [
        f"Your {'flavour text' if name == 'flavor' else name} holds the answer, and players will see it: reword it."
        for name, text in own_words(record, *names).items()
        if spoils(text, record)
    ]


def colour_warnings(look: Presentation) -> list[str]:
    theme = look.colours
    faint = look.ink is not None and contrast(theme.ink, theme.paper) < 2
    return ["The ink is hard to see on the background: make one of them darker."] * faint
