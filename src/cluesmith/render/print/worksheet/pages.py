"""A worksheet on paper: all its versions in one file, and one key for them all."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from cluesmith.locale import _, using_language
from cluesmith.model.blocks import Blocks, Passage, Text
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.worksheet import Question, Version, Worksheet
from cluesmith.render.painting.finish import finish_of
from cluesmith.render.print.batches import batches, in_batches
from cluesmith.render.print.document import CARD_PIXELS, Document
from cluesmith.render.print.lessons import lessons_for
from cluesmith.render.print.puzzle.sheets import blanks_for, own_colour
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import spoils
from cluesmith.support.errors import quote
from cluesmith.support.phrases import listing
from cluesmith.support.reports import warn

# What Typst is given at a time: each version counts for its look-up sheet and its questions' characters.
_BATCH = 22_000


def worksheet_pdf(worksheet: Worksheet) -> bytes:
    def weight(version: Version) -> float:
        return (350 + sum(10 + len(question.puzzle.answer) for question in version.questions)) / _BATCH

    groups = list(batches(worksheet.versions, weight))
    return in_batches(groups, lambda versions: _pages(worksheet, versions, "pdf")[0], worksheet.title, 1)


def first_pages(worksheet: Worksheet) -> list[bytes]:
    """Those of the first version as PNGs, for a preview."""
    with using_language(worksheet.locale):
        return _pages(worksheet, worksheet.versions[:1], "png")


def _pages(worksheet: Worksheet, versions: Sequence[Version], format: Literal["pdf", "png"]) -> list[bytes]:
    _check_fonts(worksheet)
    if versions[0] is worksheet.versions[0]:
        warn(*_spoilers(worksheet))
    document = Document(
        worksheet.look, worksheet.look.design_for(is_painted=False), " ".join(worksheet.title.split()), CARD_PIXELS
    )
    puzzles = worksheet.puzzles
    content = {
        "heading": worksheet.title,
        "flavor": worksheet.look.flavor,
        "several": len(worksheet.versions) > 1,
        "lessons": lessons_for(puzzles, {each.answer for each in puzzles}, document)
        if worksheet.pages.assist == "full"
        else [],
        "versions": [
            {
                "letter": version.letter,
                "questions": _questions(worksheet, version, document),
            }
            for version in versions
        ],
    }
    return document.typeset("worksheet/pages", content, format)


def key_pdf(worksheet: Worksheet) -> bytes:
    _check_fonts(worksheet)
    title = _("{title}: answer key", title=" ".join(worksheet.title.split()))
    document = Document(worksheet.look, worksheet.look.design_for(is_painted=False).on_white(), title)
    versions = [
        {"letter": version.letter, "answers": [_answer(question.puzzle) for question in version.questions]}
        for version in worksheet.versions
    ]
    return document.typeset("worksheet/key", {"heading": worksheet.title, "versions": versions})[0]


def _spoilers(worksheet: Worksheet) -> Iterator[str]:
    look = worksheet.look
    puzzles = {puzzle.solution.typed or puzzle.solution.shown: puzzle for puzzle in worksheet.puzzles}
    for called, text in {"title": look.title, "flavour text": look.flavor, "footer": look.footer}.items():
        if spoiled := [quote(answer) for answer, puzzle in puzzles.items() if spoils(text, puzzle)]:
            yield f"Your {called} holds the answer {listing(spoiled)}, and pupils will see it: reword it."


def _check_fonts(worksheet: Worksheet) -> None:
    look = worksheet.look
    prompts = " ".join({question.prompt for version in worksheet.versions for question in version.questions})
    check_characters({"title": look.title, "flavor": look.flavor, "footer": look.footer, "prompt": prompts}, look.font)


def _answer(puzzle: Puzzle) -> list[str]:
    """The answer first. The working of a long one would swamp the key."""
    working = puzzle.guide.in_brief() if len(puzzle.answer) <= 30 else ""
    solution = puzzle.solution
    # A teacher needs the true spelling of a word whose accents were folded away.
    typed = "" if solution.typed.isascii() or solution.typed.upper() == solution.shown.upper() else solution.typed
    key = puzzle.guide.hidden_key(is_taught=False)
    return [solution.shown or puzzle.answer, *filter(None, [typed, working, key]), *solution.remarks]


def _questions(worksheet: Worksheet, version: Version, document: Document) -> list[dict[str, Any]]:
    """A text that several questions count in is printed with the first."""
    first_with: dict[Passage, int] = {}
    questions = []
    for number, question in enumerate(version.questions, 1):
        blocks = list(question.puzzle.guide.puzzle(worksheet.pages.assist == "full"))
        for at, block in enumerate(blocks):
            if isinstance(block, Passage) and block.numbered and first_with.setdefault(block, number) != number:
                blocks[at] = Text(_("Use the text of question {number}.", number=first_with[block]))
        questions.append(_question(worksheet, number - 1, question, blocks, document))
    return questions


def _question(
    worksheet: Worksheet, index: int, question: Question, blocks: Blocks, document: Document
) -> dict[str, Any]:
    puzzle, is_taught = question.puzzle, worksheet.pages.assist == "full"
    is_mixed = worksheet.is_mixed
    # In a mix, a colour belongs to a code, and leads the eye to its strip.
    colour = own_colour(puzzle, document) if is_mixed else document.colour_of(str(index))
    return {
        "prompt": " ".join(filter(None, [question.prompt, puzzle.lock_note])),
        "kind": puzzle.kind_in_words if is_taught and is_mixed and puzzle.kind.hides_message else "",
        "colour": colour,
        "puzzle": document.blocks(blocks, finish_of(puzzle), colour),
        "working": document.blocks(puzzle.guide.working(compact=True)[1:] if is_taught else []),
        "lengths": blanks_for(puzzle, is_taught) if worksheet.look.blanks else [],
        "is_answered_in_place": is_taught and puzzle.guide.is_answered_in_place and not puzzle.spelling_note,
    }
