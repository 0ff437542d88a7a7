"""What a row says about scoring: the question to answer at its site, its points, and what a hint costs."""

import re
from collections.abc import Mapping
from typing import Any

from cluesmith.model.event import Question
from cluesmith.model.limits import POINTS_LIMIT, QUESTION_LIMIT
from cluesmith.model.look import clean_text
from cluesmith.model.scoring import USUAL_POINTS
from cluesmith.model.solution import answers_in
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.support.errors import PuzzleError, quote

COLUMNS = ("question", "answer", "points", "hint_cost")


def as_text(value: object) -> str:
    """A program may give a number, or a list of answers."""
    if isinstance(value, list | tuple):
        return "; ".join(map(str, value))
    return "" if value is None else str(value).strip()


def sheet_has_questions(cells: list[Mapping[str, Any]]) -> bool:
    return all(any(as_text(row.get(name)) for row in cells) for name in ("question", "answer"))


def question_of(row: int, cells: Mapping[str, Any], font: str | None, mistakes: Mistakes) -> Question:
    """Less whatever is at fault."""
    found = {}
    for name in ("question", "answer"):
        with mistakes.checking(row, name):
            found[name] = _words(name, as_text(cells.get(name)), font)
    points = amount_in(row, "points", cells, mistakes)
    return Question(found.get("question", ""), found.get("answer", ""), USUAL_POINTS if points is None else points)


def _words(name: str, text: str, font: str | None) -> str:
    if len(text) > QUESTION_LIMIT:
        raise PuzzleError(f"This has {len(text):,} characters and the limit is {QUESTION_LIMIT}: shorten it.")
    text = "; ".join(answers_in(clean_text(text))) if name == "answer" else " ".join(clean_text(text).split())
    if not text:
        raise PuzzleError(f"In a hunt with questions, every site needs its {name}: fill it in.")
    check_characters({name: text}, font)
    return text


def amount_in(row: int, name: str, cells: Mapping[str, Any], mistakes: Mistakes) -> float | None:
    """None if the cell is empty."""
    if text := as_text(cells.get(name)):
        # Three digits after a comma may be thousands.
        match = re.fullmatch(r"(\d{1,5}(?:[.,]\d\d?)?) ?(?:p|pts?|points?|m|mins?|minutes?)?\.?", text.lower())
        if match and (amount := float(match[1].replace(",", "."))) <= POINTS_LIMIT:
            return amount
        mistakes.add(row, name, f"{quote(text)} is not a number from 0 to {POINTS_LIMIT}, like 10 or 2.5: give one.")
    return None
