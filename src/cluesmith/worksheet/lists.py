"""A word list as teachers keep one, given the header that it lacks. Where that would be a guess, they are asked."""

import html
import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean

from cluesmith.model.options import nearest
from cluesmith.sheets.cells import is_blank
from cluesmith.sheets.grid import Cell, Faulty, Grid, Padded, Rows
from cluesmith.sheets.headers import Needs, column_name, is_numbering, option_columns
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.list_marks import LIST_MARK
from cluesmith.support.phrases import listing
from cluesmith.support.reports import notify
from cluesmith.support.sentences import AnyOf, Sentence, Use

# A teacher's own columns, which pupils must not get as prompts.
_PRIVATE = re.compile("note|comment|remark|tag|score|point|mark|categor|unit|week|lesson|page")
# Words that a header may have and a word's prompt seldom does.
_OF_A_HEADER = re.compile(
    r"\b(what|where|how|why|meanings?|definitions?|descriptions?|translations?|examples?|sentences?|names?|words?"
    r"|english|spanish|french|german)\b",
    re.IGNORECASE,
)
_BETWEEN_WORD_AND_PROMPT = re.compile(r"\S(?: [-–—=] |: )\S")
_FLASH_CARD_SETTING = re.compile(r"#(separator|html|columns|tags|deck|notetype|\w+ column):(.*)")
_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}


def filled_columns(rows: Rows) -> list[int]:
    return sorted({position for row in rows for position, cell in enumerate(row) if not is_blank(cell)})


def is_in_columns(grid: Grid) -> bool:
    """For text without a header that we know. In a plain list, a comma is part of the message."""
    rows = [row for row in grid.rows if not all(map(is_blank, row))]
    split = [row for row in rows if sum(not is_blank(cell) for cell in row) > 1]
    if grid.delimiter == "\t":
        return bool(split)
    bare = [row for row in split if not isinstance(row[1], Padded) and not re.fullmatch(r"\d{3}\b.*", str(row[1]))]
    return 2 * len(bare) > len(rows)


def without_list_marks(lines: list[str]) -> list[str]:
    """Without numbers or bullets, if every line has one. Lines above such a list are its heading, and are emptied."""
    marks = [LIST_MARK.match(line) for line in lines]
    first = next((at for at, mark in enumerate(marks) if mark), len(lines))
    items = [mark for mark, line in zip(marks[first:], lines[first:], strict=True) if line.strip()]
    numbers = [int(mark[1]) for mark in items if mark and mark[1]]
    heading = [line.strip() for line in lines[:first] if line.strip()]
    if len(items) < 2 or not all(items) or len(heading) > 2 or numbers not in ([], list(range(1, len(items) + 1))):
        return lines
    if heading and column_name(heading[-1]) == "message":
        return lines
    if heading:
        notify(f"{quote(heading[0])} stands above the list, and was taken for its heading.")
    return [line[mark.end() :] if mark else "" for line, mark in zip(lines, marks, strict=True)]


def has_prompts_in_lines(lines: Sequence[str]) -> bool:
    return all(_BETWEEN_WORD_AND_PROMPT.search(line) for line in lines if line.strip())


def check_plain(lines: Sequence[str]) -> None:
    """Lines that all have two parts may be phrases, or words with their prompts."""
    filled = [line for line in lines if line.strip()]
    if len(filled) > 1 and any(
        all(re.search(mark, line) for line in filled) for mark in (_BETWEEN_WORD_AND_PROMPT, ", ")
    ):
        raise PuzzleError(
            f"Every line has two parts, as in {quote(filled[0])}. If each whole line is to be hidden, start the list "
            'with a line that says "message". For words and their prompts, make two columns headed "word" and "prompt".'
        )


def with_prompts_named(header: Sequence[Cell], body: Rows, needs: Needs) -> Sequence[Cell]:
    """Of just two columns, one that we do not know is the prompt beside the words, or the words beside the prompt."""
    columns = [at for at in filled_columns([header]) if not is_numbering(header[at])]
    messages = [at for role in needs.chosen for at in needs.candidates(role, header)]
    known = ["prompt", *option_columns()]
    unknown = [at for at in columns if at not in messages and not nearest(needs.name_of(header[at]), known)]
    if len(columns) != 2 or len(unknown) != 1 or _PRIVATE.search(column_name(header[unknown[0]])):
        return header
    other = columns[0] + columns[1] - unknown[0]
    is_prompt = needs.name_of(header[other]) == "prompt" and not any(needs.chosen.values())
    has_words = any(map(str.isalpha, "".join(_texts(body, unknown[0]))))
    if not has_words or not (is_prompt or other in messages):
        return header
    return [("message" if is_prompt else "prompt") if at == unknown[0] else cell for at, cell in enumerate(header)]


def header_for(rows: Rows, is_sure_of_none: bool) -> tuple[list[str], bool]:
    """The header of rows that have none that we know, and whether it takes the place of the first."""
    rows = [row for row in rows if not all(map(is_blank, row))]
    columns = filled_columns(rows)
    if len(columns) > 1:
        columns = [
            at for at in columns if not all(re.fullmatch(r"\d+(\.0?)?", text) for text in _texts(rows[1:], at) or ["-"])
        ]
    first = [text for at in columns for text in _texts(rows[:1], at)]
    has_sides = list(map(column_name, first)) in (["front", "back"], ["back", "front"])
    if len(columns) == 2:
        lengths = {at: fmean(len(text.split()) for text in _texts(rows[has_sides:], at) or [""]) for at in columns}
        if max(lengths.values()) >= 1.5 * min(lengths.values()):
            columns.sort(key=lengths.__getitem__)
            is_sure_of_none = is_sure_of_none or _starts_like_the_rest(rows, columns)
    if len(columns) != 1 and not (len(columns) == 2 and (has_sides or is_sure_of_none)):
        remedy = AnyOf(
            'head the columns "word" and "prompt"',
            Sentence("{} with the header of the words", Use("message_column")),
        )
        template = "Which column holds the words, and which the prompts? The list starts with {}: {}."
        raise PuzzleError(Sentence(template, listing(map(quote, first[:6] or [""])), remedy), field="message_column")
    names = dict(zip(columns, ("message", "prompt"), strict=False))
    return [names.get(at, "#") if at in filled_columns(rows) else "" for at in range(max(map(len, rows)))], has_sides


def _starts_like_the_rest(rows: Rows, columns: list[int]) -> bool:
    """Whether the first row is a word with its prompt. A header is terse, and is written in another way."""

    def manner(row: Sequence[Cell]) -> list[tuple[bool, bool, bool]]:
        texts = (text for at in columns for text in _texts([row], at))
        return [(text[0].isupper(), text.istitle(), text[-1] in ".?!") for text in texts]

    first = [text for at in columns for text in _texts(rows[:1], at)]
    if len(first) < 2 or _OF_A_HEADER.search(" ".join(first)):
        return False
    return len(first[1].split()) > 2 and (len(rows) == 1 or manner(rows[0]) in map(manner, rows[1:]))


def _texts(rows: Rows, position: int) -> list[str]:
    return [str(row[position]).strip() for row in rows if position < len(row) and not is_blank(row[position])]


def flash_card_settings(text: str) -> dict[str, str]:
    """From the lines with which Anki starts an export."""
    settings = {}
    for line in text.lstrip("\ufeff").splitlines()[:20]:
        if not (setting := _FLASH_CARD_SETTING.match(line)):
            break
        settings[setting[1]] = setting[2]
    return settings


def flash_card_separator(settings: dict[str, str]) -> str:
    given = settings.get("separator", "tab")
    return _SEPARATORS.get(given.strip().lower(), given[:1] or "\t")


def flash_cards(grid: Grid, settings: dict[str, str]) -> Grid:
    """Only the cards' own text. The settings become empty rows, so that the others keep their numbers."""
    others = {value.strip() for name, value in settings.items() if name.endswith(" column")}

    def plain(cell: Cell) -> Cell:
        if not isinstance(cell, Faulty):
            cell = re.sub(r"\[sound:[^\]]*\]", "", str(cell))
        if isinstance(cell, Faulty) or settings.get("html", "").strip() != "true":
            return cell
        return html.unescape(re.sub("<[^<>]*>", "", re.sub("<(br|/div)[^<>]*>", " ", str(cell))))

    cards = grid.rows[len(settings) :]
    rows = [["" if str(number) in others else plain(cell) for number, cell in enumerate(row, 1)] for row in cards]
    return replace(grid, rows=[*([] for _setting in settings), *rows])
