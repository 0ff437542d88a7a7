"""What a players' page shows of one puzzle, and what its script is told."""

from collections.abc import Mapping, Sequence
from functools import cache, partial
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import Environment

from cluesmith.drawing.designs import Design
from cluesmith.drawing.shapes import Drawing, Photo
from cluesmith.drawing.themes import INK, Theme
from cluesmith.locale import _, ngettext
from cluesmith.model.blocks import Blocks, main_figure
from cluesmith.model.look import Look
from cluesmith.model.place_guesses import core_of
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.text import gives_away
from cluesmith.render.assistance import assistance, hint_ladder
from cluesmith.render.markup import templates_in
from cluesmith.render.own_pictures import logo_of
from cluesmith.render.page.lock import lock, lock_for_a_place
from cluesmith.render.painting.finish import Finish, finish_of
from cluesmith.render.picture.scene import Scene
from cluesmith.render.print.puzzle.sheets import word_lengths
from cluesmith.render.vector.svg import svg

FOLDER = Path(__file__).parent


class Content(NamedTuple):
    html: str
    data: dict[str, Any]


class InAHunt(NamedTuple):
    """What a hunt adds to a puzzle's page."""

    event: str
    team: str
    code: str
    # It keeps the progress of two cards with one clue apart.
    name: str
    # The same for all cards that lead to one site, so that their answers are hashed only once.
    salt: str
    # What a right answer shows besides itself, and the name of the site.
    reward: Mapping[str, Any]
    site: str
    # What a packet asks at the site.
    question: str
    # Then a server checks guesses and hands out hints, and the page holds neither.
    is_live: bool = False


class _Picture(NamedTuple):
    drawing: Drawing
    svg: str
    theme: Theme


def content_of(
    puzzle: Puzzle, design: Design, stop: InAHunt | None = None, pixels: int = 1000, other_answers: Sequence[str] = ()
) -> Content:
    """`pixels` is how many a painted prop has across."""
    look, guide, solution = puzzle.look, puzzle.guide, puzzle.solution
    (method, sample), hints, page_tool = assistance(puzzle, other_answers), hint_ladder(puzzle), guide.page_tool()
    blocks = guide.on_a_screen(is_taught=look.assist == "full")
    # Without a message, what counts is the puzzle itself, filled in.
    answers = answers_for(puzzle, stop.site if stop else "") if puzzle.answer else {guide.filled_in()}
    # The tools would give the method away, so without a lesson they wait for the hints that teach it.
    teaching = 0 if look.assist == "full" else None if look.own_hints_only else len(guide.teaching_hints())
    picture = partial(_picture, finish_of(puzzle), design, pixels)
    page = templates().get_template("content.html")
    html = page.render(
        title=look.title if stop else puzzle.title,
        stop=stop,
        look=look,
        picture=picture,
        logo=look.logo and logo_of(look.logo).data_url,
        puzzle=blocks,
        has_answer=bool(answers),
        asks_for_place=puzzle.answer and not solution.shown,
        is_filled_in=not puzzle.answer,
        blanks=word_lengths(puzzle),
        lock_note=puzzle.lock_note,
        method=method,
        lookup=() if page_tool.replaces_lookup else method.lookup,
        entries=() if teaching is None else page_tool.entries,
        sample=sample,
        hints=[] if stop and stop.is_live else hints,
    )
    # From what players see anyway, so that the same puzzle always gives the same file.
    salt = sha256(f"{puzzle.kind.name}\n{puzzle.clue.model_dump_json()}".encode()).hexdigest()[:32]
    reward = {"answer": solution.shown} | dict(stop.reward if stop else {})
    data = {
        "name": stop.name if stop else _progress_name(salt, look),
        "lock": _lock(stop, salt, answers, reward),
        "kind": puzzle.kind.name,
        "facts": page_tool.facts,
        "board": _board(blocks, finish_of(puzzle)),
        "teaching": teaching,
        "ladder": f"{look.assist} {len(hints)}",
        "delay": look.hint_delay,
    }
    return Content(html, data)


def answers_for(puzzle: Puzzle, site: str) -> set[str]:
    """A team that names the site has solved a riddle, or a message that names it too."""
    is_named = (
        site and not puzzle.combination and (not puzzle.kind.hides_message or gives_away(puzzle.message, core_of(site)))
    )
    return {*puzzle.solution.accepted, *([site] if is_named else [])}


def _lock(stop: InAHunt | None, salt: str, answers: set[str], reward: Mapping[str, Any]) -> dict[str, Any] | None:
    if stop is None:
        return lock(salt, answers, reward)
    return None if stop.is_live else lock_for_a_place(stop.salt, answers, reward)


def hint_pages(puzzle: Puzzle, design: Design, count: int) -> list[str]:
    """The HTML of its first hints. They may cost points, so the author's come before our slighter ones."""
    page, picture = templates().get_template("hint.html"), partial(_picture, finish_of(puzzle), design, 640)
    return [
        page.render(hint=hint, number=at, picture=picture)
        for at, hint in enumerate(hint_ladder(puzzle, are_own_first=True)[:count], 1)
    ]


def _progress_name(salt: str, look: Look) -> str:
    """Two pages may have one clue, and still be different puzzles to their players."""
    words = look.title, look.flavor, look.caption
    return sha256(repr((salt, words)).encode()).hexdigest()[:32] if any(words) else salt


def _board(blocks: Blocks, finish: Finish) -> dict[str, Any] | None:
    """Where the cells of a grid lie in its picture, as fractions of that."""
    figure = main_figure(blocks)
    if not (figure and figure.drawing.slots and figure.drawing.slots[0].is_cell):
        return None
    drawing = Scene(figure.drawing, finish).drawing
    left, top, side = min(s.x for s in drawing.slots), min(s.y for s in drawing.slots), drawing.slots[0].width
    return {
        "corner": [left / drawing.width, top / drawing.height],
        "cell": [side / drawing.width, side / drawing.height],
        "cells": [[round((slot.x - left) / side), round((slot.y - top) / side)] for slot in drawing.slots],
    }


def _picture(finish: Finish, design: Design, pixels: int, marks: Drawing, is_own: bool, is_main: bool) -> _Picture:
    """Only the puzzle and its sample have its own colours, and only a main figure is painted."""
    if not is_own or finish.theme == INK or all(isinstance(shape, Photo) for shape in marks.shapes):
        return _Picture(marks, svg(marks, design.theme()), design.theme())
    if is_main and finish.is_painted:
        scene = Scene(marks, finish)
        return _Picture(scene.drawing, scene.svg(pixels), finish.theme)
    return _Picture(marks, svg(marks, finish.theme), finish.theme)


@cache
def templates() -> Environment:
    found = templates_in(FOLDER)
    found.globals.update(sort_of=lambda block: type(block).__name__.lower(), gettext=_, ngettext=ngettext)
    found.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return found
