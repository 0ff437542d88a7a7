"""What became of a message on its way to the answer, where that could change what players understand."""

import re
import unicodedata
from collections.abc import Iterator

from cluesmith.locale import N_, Notice
from cluesmith.model.addresses import ADDRESS, case_matters
from cluesmith.model.capitals import ORDINAL, in_capitals, with_ordinals
from cluesmith.model.text import INVISIBLE, SENTENCE_PUNCTUATION, bare_letters, folded_characters

# Around a word, these are no part of it.
_AROUND = SENTENCE_PUNCTUATION + "'¿¡‘’“”„«»…"
_NUMBER = re.compile(f"{ORDINAL.pattern}|[0-9]+", re.IGNORECASE)
_LATE_CAPITAL = re.compile("[a-z][0-9_]*[A-Z]")


def changes(message: str, answer: str) -> list[Notice]:
    """Case, spacing, sentence punctuation and apostrophes are no changes.

    >>> [each.in_words() for each in changes("Don’t wait – año 8!", "DONT WAIT ANO EIGHT")]
    ['ñ became N in año', '8 became EIGHT']
    """
    message = unicodedata.normalize("NFC", message)
    if message.split() == answer.split():
        return []
    plain = "".join(piece or "" for piece in folded_characters(message))
    return [
        *_characters(message, answer),
        *_ordinals(message, answer),
        *_numbers("".join(piece or "" for piece in folded_characters(with_ordinals(message))), answer),
        *_measures(plain, answer),
        *_sums(plain, answer),
        *_case(plain, answer),
    ]


def _became(old: str, new: str, word: str = "") -> Notice:
    message = N_("{old} became {new} in {word}") if word else N_("{old} became {new}")
    return Notice(message, {"old": old, "new": new, "word": word})


def _dropped(mark: str, word: str) -> Notice:
    return Notice(
        N_("{mark} was dropped in {word}") if word else N_("{mark} was dropped"), {"mark": mark, "word": word}
    )


def _characters(message: str, answer: str) -> Iterator[Notice]:
    pieces = list(folded_characters(message))
    for word in re.finditer(r"\S+", message):
        name = INVISIBLE.sub("", word[0]).strip(_AROUND)
        for character, piece in zip(word[0], pieces[word.start() : word.end()], strict=True):
            if piece is None or character in answer or character.isascii() or INVISIBLE.match(character):
                continue
            word_named = name if name != character else ""
            if piece.strip(_AROUND + " "):
                if piece.upper() == character.upper() and piece.upper() in answer:
                    continue
                yield _became(character, piece.strip().upper() if answer.isupper() else piece.strip(), word_named)
            elif not piece.strip() and character not in _AROUND:
                yield _dropped(character, word_named)


def _ordinals(message: str, answer: str) -> Iterator[Notice]:
    message = re.sub(r"(?<=[0-9]\.)(?=[A-ZÄÖÜ])", " ", message)
    for typed, spelled in zip(message.split(), with_ordinals(message).split(), strict=False):
        if typed[0].isdigit() and spelled[0].isalpha() and (word := in_capitals(spelled, spell_digits=True)) in answer:
            yield _became(typed.rstrip(",;"), word)


def _numbers(plain: str, answer: str) -> Iterator[Notice]:
    if re.search("[0-9]", ADDRESS.sub("", answer)):
        return
    letters = bare_letters(answer)
    for number in _NUMBER.finditer(ADDRESS.sub("", plain)):
        if bare_letters(spelled := in_capitals(number[0], spell_digits=True)) in letters:
            yield _became(number[0], spelled)


def _measures(plain: str, answer: str) -> Iterator[Notice]:
    """After a number, these marks are feet and inches, or minutes and seconds, unless they close a quotation."""
    for mark in "'\"":
        opened = re.search(rf"(?<!\w){mark}\w", plain)
        for measure in () if opened else re.finditer(rf"[0-9.]*[0-9]{mark}(?!\w)", plain):
            if measure[0] not in answer:
                yield _dropped(mark, measure[0])


def _sums(plain: str, answer: str) -> Iterator[Notice]:
    """Among numbers, brackets and a question mark may be part of a sum or a series."""
    for found in re.finditer(r"[(0-9][-+*/x=^()0-9?., ]*[)0-9?]", plain):
        has_brackets = re.search(r"[-+*/x^] ?\(|\) ?[-+*/x^]", found[0])
        if (has_brackets or re.search(r"[-+*/x=,] ?\?", found[0])) and found[0].upper() not in answer.upper():
            brackets = Notice(N_("the brackets were dropped in {word}"), {"word": found[0]})
            yield brackets if has_brackets else _dropped("?", found[0])


def _case(plain: str, answer: str) -> Iterator[Notice]:
    for address in ADDRESS.findall(plain):
        if address not in answer and case_matters(address):
            words = N_("{address} lost its small letters, so it may not work (a glyph with dots keeps them)")
            yield Notice(words, {"address": address})
    # It may be a password.
    for word in re.findall(r"\w+", ADDRESS.sub("", plain)):
        if _LATE_CAPITAL.search(re.sub("^Ma?c", "", word)) and word not in answer:
            yield _became(word, word.upper())
