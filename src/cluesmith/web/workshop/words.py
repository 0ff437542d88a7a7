"""The page that finds words which need no key."""

import re
from collections.abc import Iterator
from itertools import islice

from cluesmith.kinds.elements.clue import code_of
from cluesmith.kinds.elements.words import WordOptions, find_words, message_for, written
from cluesmith.model.capitals import in_capitals
from cluesmith.model.options import specs
from cluesmith.service import puzzles as service
from cluesmith.store.puzzles import PUZZLE
from cluesmith.web.workshop.drafts import Form, Object
from cluesmith.web.workshop.fields import Field, labels_for, values_in, whole_number
from cluesmith.web.workshop.puzzles import draft_of

FIELDS = [Field(name, spec, "Words") for name, spec in specs(WordOptions).items()]
_WORDS_A_PAGE, _SPELLINGS_A_WORD, _SPELLINGS = 50, 12, 30_000


def spelled(form: Form) -> Object:
    """A puzzle with the very tiles of the spelling that was chosen. A code fixes them by itself."""
    message = form.options.get("message", "")
    if code := form.options.get("code"):
        return draft_of(service.make("elements", message, {"code": code}))
    answer = in_capitals(message, spell_digits=True)
    tiles = [int(number) for number in re.findall(r"-?[0-9]{1,3}", form.options.get("tiles", ""))]
    part = {"tiles": tiles, "substitute": {}, "cross_out": [], "minimal": True}
    clue = {"parts": [part], "word_lengths": [len(word) for word in answer.split()]}
    file = {"format": PUZZLE.format, "kind": "elements", "message": message, "answer": answer, "options": {}}
    return draft_of(service.open_puzzle(file | {"clue": clue}))


def _entries(text: str) -> Iterator[str]:
    """Every word counts, and so does each phrase between commas. A bare number is a score."""
    for piece in (each.strip() for each in re.split("[,;\t\n]", text)):
        if piece and not re.fullmatch(r"[-\d.]+", piece):
            yield from dict.fromkeys([piece, *piece.split()])


def search(form: Form) -> Object:
    options, lines = values_in(form.options, FIELDS), list(_entries(form.options.get("list", ""))) or None
    with labels_for(FIELDS).listening() as remarks:
        found = find_words(lines, options, _SPELLINGS)
    pages = max(-(-len(found) // _WORDS_A_PAGE), 1)
    number = min(max(whole_number(form.options.get("page", ""), "page"), 1), pages)
    with_code = "code" in options or "code_length" in options
    shown = islice(found.items(), (number - 1) * _WORDS_A_PAGE, number * _WORDS_A_PAGE)
    return {
        "total": len(found),
        "page": [number, pages],
        "words": [_word(word, ways, with_code) for word, ways in shown],
        "remarks": remarks() + ([] if found else _advice(options, has_list=bool(lines))),
    }


def _word(word: str, ways: list[tuple[int, ...]], with_code: bool) -> Object:
    spellings = [
        {
            "numbers": written(tiles, with_code),
            "message": message_for(word),
            "tiles": " ".join(map(str, tiles)),
            "code": code_of(tiles) if with_code else "",
        }
        for tiles in ways[:_SPELLINGS_A_WORD]
    ]
    return {"word": word, "spellings": spellings, "more": len(ways) - len(spellings)}


def _advice(options: dict[str, str], has_list: bool) -> list[str]:
    wants_code = "code" in options or "code_length" in options
    ways = {
        "Few codes spell a word. Give only a “Code length”, and set your lock to a word’s code.": "code" in options,
        "Try another “Code length”.": "code_length" in options,
        "Lower “Shortest word”.": "min_length" in options,
        "Raise “Highest element”.": "max_number" in options,
        "Turn on “Reversed tiles”, which spell many more words.": "reverse" not in options and not wants_code,
        "Give more words, or clear your list to search ours.": has_list,
        "Any message at all can be a puzzle, if players get a short key.": not wants_code,
    }
    return [sentence for sentence, applies in ways.items() if applies]
