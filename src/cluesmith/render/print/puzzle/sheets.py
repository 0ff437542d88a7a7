"""The printed sheets: handout, hints and answer key."""

from collections.abc import Sequence
from typing import Any, Literal

from cluesmith.locale import _
from cluesmith.model.blocks import Blocks, Figure, Heading, Passage, Step, Steps, main_figure
from cluesmith.model.combinations import Combination
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.assistance import assistance, hint_ladder, lookup_for_hints
from cluesmith.render.painting.finish import finish_of
from cluesmith.render.picture.scene import is_prop, picture_of, scene_of, with_words
from cluesmith.render.print.batches import batches, in_batches
from cluesmith.render.print.document import Document
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import colour_warnings, picture_warnings, printed_words, spoiler_warnings
from cluesmith.support.reports import warn

# Characters of message to a batch, when the sheets of many variants go into one file.
_BATCH_CHARACTERS = 12_000


def write_sheet(puzzle: Puzzle) -> bytes:
    return pages([puzzle], "pdf")[0]


def write_combined(puzzles: Sequence[Puzzle]) -> bytes:
    groups = list(
        batches(
            puzzles,
            lambda puzzle: (260 + len(puzzle.answer) + 1000 * (puzzle.look.material != "ink")) / _BATCH_CHARACTERS,
        )
    )
    return in_batches(groups, lambda group: pages(group, "pdf", combined=True)[0], _file_title(puzzles[0]), 1)


def pages(puzzles: Sequence[Puzzle], format: Literal["pdf", "png"], combined: bool = False) -> list[bytes]:
    """The first puzzle's look chooses the sheet, the design and the paper for all."""
    look = puzzles[0].look
    content_of, own = {
        "handout": (_handout, ("title", "footer", "flavor", "caption", "sample")),
        "bare": (_bare, ("caption",)),
        "hints": (_hints, ("title", "footer", "hint")),
        "key": (_key, ("title", "footer", "hint", "solution")),
    }[look.printed]
    design = look.design_for(look.material != "ink")
    document = Document(look, design.on_white() if look.printed == "key" else design, _file_title(puzzles[0]))
    sheets = []
    for puzzle in puzzles:
        check_characters(printed_words(puzzle, *own), look.font)
        if look.printed in ("handout", "hints"):
            warn(*spoiler_warnings(puzzle, *(name for name in own if name != "sample")))
        sheets.append({"heading": puzzle.title, "variant": puzzle.variant, **content_of(puzzle, document)})
    return document.typeset(f"puzzle/{look.printed}", {"sheets": sheets, "combined": combined}, format)


def _file_title(puzzle: Puzzle) -> str:
    heading = " ".join(puzzle.title.split())
    return {
        "handout": heading,
        "hints": _("{title}: hints", title=heading),
        "key": _("{title}: answer key", title=heading),
    }[puzzle.look.sheet]


def word_lengths(puzzle: Puzzle) -> list[int]:
    has_blanks = puzzle.look.blanks and puzzle.kind.hides_message and not puzzle.combination
    return [len(word) for word in puzzle.answer.split(" ")] if has_blanks and puzzle.answer else []


def blanks_for(puzzle: Puzzle, is_taught: bool) -> list[int]:
    """There is one place to write, so a puzzle that has its own gets none."""
    if is_taught and puzzle.guide.is_answered_in_place and not puzzle.spelling_note:
        return []
    if not (puzzle.combination and puzzle.look.blanks):
        return word_lengths(puzzle)
    # Letters that spell digits need a place too.
    has_letters_first = puzzle.spelling_note and puzzle.combination.has_dials and not puzzle.guide.is_answered_in_place
    return [*([0] if has_letters_first else []), blanks_on(puzzle.combination)]


def blanks_on(lock: Combination) -> int:
    """0 is one long box, which does not tell how much goes into it."""
    return len(lock.parts) if lock.has_dials else 0


def own_colour(puzzle: Puzzle, document: Document) -> str:
    return document.colour_of(puzzle.kind_in_words)


def _handout(puzzle: Puzzle, document: Document) -> dict[str, Any]:
    look, guide = puzzle.look, puzzle.guide
    method, sample = assistance(puzzle)
    finish, is_taught = finish_of(puzzle), look.assist == "full"
    blocks, working = guide.puzzle(is_taught), guide.working() if is_taught else []
    if not puzzle.kind.hides_message and finish.is_painted:
        blocks = [Figure(picture_of(puzzle), main=True)]
    elif not main_figure(blocks) and (is_prop(puzzle) or look.inscribe):
        # Nobody can write on a prop, so the plain tiles follow it. Any text to count in is on the prop already.
        working = [block for block in blocks if is_taught and not isinstance(block, Passage)]
        blocks = [Figure(picture_of(puzzle), main=True)]
    is_carved = finish.is_painted and main_figure(blocks)
    if figure := main_figure(blocks):
        worded = figure._replace(drawing=with_words(figure.drawing, puzzle, caption=finish.is_painted))
        blocks = [worded if block is figure else block for block in blocks]
    warn(*colour_warnings(look), *document.cell_warnings(blocks, finish))
    cells = [block.drawing.cell for block in blocks if isinstance(block, Figure) and block.drawing.cell]
    return {
        "has_name_line": puzzle.kind.takes_words and not (finish.is_painted or puzzle.combination),
        "flavor": look.flavor,
        "lock": puzzle.lock_note,
        "puzzle": document.blocks(blocks, finish, own_colour(puzzle, document)),
        "cell": min(cells, default=0),
        "caption": "" if is_carved else look.caption,
        "working": document.blocks(working),
        "blanks": blanks_for(puzzle, is_taught),
        "method": document.method(method, guide.in_short(guide.devices()) if is_taught else []),
        "sample": document.blocks(sample, finish._replace(seed=finish.seed + 1)),
    }


def _bare(puzzle: Puzzle, document: Document) -> dict[str, Any]:
    warn(*picture_warnings(puzzle))
    scene = scene_of(puzzle)
    # The page is turned for a picture that is clearly wide.
    width, height = sorted(document.paper, reverse=scene.drawing.width > 1.1 * scene.drawing.height)
    fills = scene.finish.is_painted and scene.finish.shape == "full" and not scene.finish.backdrop
    picture = document.scene(scene._replace(aspect=width / height) if fills else scene)
    return {"picture": picture, "page": [width, height], "margin": 0 if scene.finish.is_painted else 8}


def _hints(puzzle: Puzzle, document: Document) -> dict[str, Any]:
    return {
        "hints": [{"title": hint.title, "blocks": document.blocks(hint.blocks)} for hint in hint_ladder(puzzle)],
        "lookup": document.blocks(lookup_for_hints(puzzle)),
    }


def _key(puzzle: Puzzle, document: Document) -> dict[str, Any]:
    own: Blocks = [Heading(_("Your hints")), Steps(tuple(map(Step, puzzle.look.hint)))] if puzzle.look.hint else []
    return {
        "answer": puzzle.solution.shown,
        "message": puzzle.message
        if puzzle.message != (puzzle.solution.shown if puzzle.combination else puzzle.answer)
        else "",
        "remarks": puzzle.solution.remarks,
        # They are for the author, and so in English.
        "notices": puzzle.notices_in(puzzle.locale),
        "effort": puzzle.effort_in_words,
        "time": puzzle.time_in_words,
        "blocks": document.blocks([*puzzle.guide.solution(), *own]),
    }
