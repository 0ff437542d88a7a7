"""From a worksheet's rows to one question for each, finding all that is wrong with them."""

from cluesmith.kinds import TAKE_MUCH_ROOM, kind_named
from cluesmith.model.blocks import Passage
from cluesmith.model.look import clean_text
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.text import holds_any
from cluesmith.model.worksheet import MESSAGE_LIMIT, PROMPT_LIMIT, Question
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import spoils
from cluesmith.sheets.headers import column_name
from cluesmith.sheets.mistakes import Mistakes, SheetMistakes
from cluesmith.sheets.mixing import Turn
from cluesmith.sheets.row_puzzles import Usual, options_of_row, trial_puzzle
from cluesmith.sheets.sheet import Row
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing

# Columns that a hunt's cards have, and a worksheet has no place for.
UNPRINTED = ("title", "flavor", "caption", "hint", "own_hints_only")
# Of a text that is printed with a question.
_TEXT_LIMIT, _TEXT_LINES = 1200, 20


def questions_of(
    rows: list[Row], usual: Usual, font: str | None, mistakes: Mistakes, printed: list[Question]
) -> list[Question]:
    """In a mix, a message that is printed keeps its kind."""
    kinds = {each.puzzle.message.casefold(): [each.puzzle.kind.name] for each in printed}
    turns = (
        Turn(place, kinds.get(str(row.texts["message"]).casefold(), ()), TAKE_MUCH_ROOM)
        for place, row in enumerate(rows)
    )
    found = {row.number: _question(row, turn, usual, font, mistakes) for row, turn in zip(rows, turns, strict=True)}
    mistakes.refuse()
    questions = {number: question for number, question in found.items() if question}
    _warn_of_answers_in_other_rows(questions, mistakes)
    return list(questions.values())


def _question(row: Row, turn: Turn, usual: Usual, font: str | None, mistakes: Mistakes) -> Question | None:
    number, message, prompt = row.number, row.texts["message"], ""
    with mistakes.checking(number, "prompt"):
        prompt = clean_text(str(row.texts["prompt"]))
        if len(prompt) > PROMPT_LIMIT or prompt.count("\n") > 7:
            raise PuzzleError(f"A prompt has at most {PROMPT_LIMIT} characters and 8 lines: shorten it.")
        check_characters({"prompt": prompt}, font)
    chosen = options_of_row(number, turn, message, row.options, usual, mistakes)
    if prompt and _messages_are_answers(mistakes) and not kind_named(chosen.kind).hides_message:
        # Printed as it is, the answer would stand beneath its riddle.
        chosen.options["solution"] = f"{message};{chosen.options.get('solution', '')}"
        message, prompt = prompt, ""
    for name in [name for name in UNPRINTED if chosen.options.pop(name, None)]:
        mistakes.warn(number, name, "a worksheet has no place for this, so it was ignored: put words in the prompt.")
    if isinstance(message, str) and len(message) > MESSAGE_LIMIT:
        mistakes.add(number, "message", f"A question must fit a page: keep its message to {MESSAGE_LIMIT} characters.")
        return None
    if not (puzzle := trial_puzzle(number, message, chosen, font, mistakes)):
        return None
    if spoils(prompt, puzzle):
        mistakes.warn(number, "prompt", "the prompt holds the answer, and pupils will see it: reword it.")
    if _has_a_long_text(puzzle):
        limit = f"{_TEXT_LIMIT:,} characters and {_TEXT_LINES} lines"
        column = "text" if "text" in chosen.options else "message"
        mistakes.add(number, column, f"A question must fit a page: keep a text that is printed to {limit}.")
    return Question(prompt, puzzle)


def _messages_are_answers(mistakes: Mistakes) -> bool:
    header = mistakes.headers.get("message", "") if isinstance(mistakes, SheetMistakes) else ""
    return column_name(header).removesuffix("s") in ("answer", "solution")


def _has_a_long_text(puzzle: Puzzle) -> bool:
    blocks = puzzle.guide.puzzle(is_taught=False) if puzzle.own_text else ()
    texts = [block.lines for block in blocks if isinstance(block, Passage)]
    return any(len(lines) > _TEXT_LINES or len("".join(lines)) > _TEXT_LIMIT for lines in texts)


def _warn_of_answers_in_other_rows(questions: dict[int, Question], mistakes: Mistakes) -> None:
    numbers = {text: number for number, each in questions.items() for text in each.puzzle.solution.accepted}
    for number, (prompt, puzzle) in questions.items():
        for column, text in ({"prompt": prompt} | puzzle.own_text).items():
            others = sorted({numbers[each] for each in holds_any(text, numbers)} - {number})
            # A text that a row prints itself has its own notice.
            if others := [other for other in others if text not in questions[other].puzzle.own_text.values()]:
                whose = f"row{'s' if len(others) > 1 else ''} {listing(others)}"
                mistakes.warn(number, column, f"this holds the answer of {whose}, and pupils will see it: reword it.")
