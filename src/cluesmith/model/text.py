"""Preparing messages, and comparing texts by their letters and digits."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from cluesmith.locale import language
from cluesmith.support.errors import PuzzleError, name_character
from cluesmith.support.sentences import Phrase, Sentence

MESSAGE_LIMIT = 2000
SENTENCE_PUNCTUATION = '.,;:!?"()[]-'

# Not \s, which also matches the control characters 1C-1F.
_WHITE_SPACE = re.compile("[ \t-\r\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+")
INVISIBLE = re.compile("[\ufeff\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_ACCENT = re.compile("[\u0300-\u036f]")
_SMALL_NUMBER = re.compile(r"(?<![0-9.,-])([1-9]|1[0-4])$")
# What follows degrees: minutes, a point of the compass, or a scale of temperature.
_BEARING = re.compile(r" ?([0-9]+[′'’]|[NSEWCF]{1,3}\b|(?i:north|south|east|west))")

# Listed by hand: a general transliterator would also turn 10² into 102 and emoji into words.
TYPOGRAPHY = {
    character: plain
    for characters, plain in {
        "‘’‚‛‹›′ʼʻ´": "'",
        "“”„‟«»″": '"',
        "‐‑‒–—―−": "-",
        "⁄∕÷": "/",
        "…": "...",
        "¡": "!",
        "¿": "?",
        "×": "x",
        "•": "*",
        "€": "EUR",
        "£": "GBP",
        "°˚": "deg",
        "℃": "degC",
        "℉": "degF",
        "№": "No.",
        "©": "(C)",
        "®": "(R)",
        "™": "(TM)",
    }.items()
    for character in characters
}


def prepare(message: str, advice: str | Phrase = "remove it or spell it out") -> str:
    """The message in ASCII and the language's own letters. `advice` ends the sentence that refuses a character.

    >>> prepare("  Don’t order\\t1½ Straßen-Cafés… ")
    "Don't order 1 1/2 Strassen-Cafes..."
    """
    check_length(len(message))
    if not (message.isascii() and message.isprintable()):
        # An n with a tilde after it is an ñ too.
        message = _fold(unicodedata.normalize("NFC", message) if language().spelled_out else message, advice)
    return _tidy(message)


def prepare_any_script(message: str) -> str:
    """The message composed and evenly spaced, with every character kept."""
    check_length(len(message))
    for position, character in enumerate(message, 1):
        if unicodedata.category(character) == "Cs":
            raise _refusal(character, position, "type it again, or save the text as UTF-8")
    answer = _tidy(unicodedata.normalize("NFC", message))
    check_length(len(answer.encode()), "bytes in UTF-8")
    return answer


def is_control(character: str) -> bool:
    return unicodedata.category(character) == "Cc"


def check_length(length: int, unit: str = "characters") -> None:
    if length > MESSAGE_LIMIT:
        raise PuzzleError(
            f"The message has {length:,} {unit} and the limit is {MESSAGE_LIMIT:,}: "
            "shorten it, or split it into several puzzles.",
            field="message",
        )


def _tidy(text: str) -> str:
    text = _WHITE_SPACE.sub(" ", text).strip(" ")
    if not text:
        raise PuzzleError("The message is empty: type the text that players should get.", field="message")
    check_length(len(text), "characters once prepared")
    return text


def _fold(message: str, advice: str | Phrase) -> str:
    pieces = list(folded_characters(message))
    if None in pieces:
        index = pieces.index(None)
        raise _refusal(message[index], index + 1, advice)
    return "".join(filter(None, pieces))


def folded_characters(message: str) -> Iterator[str | None]:
    """What each character becomes in ASCII, or None where that would falsify it."""
    before = ""
    for index, character in enumerate(message):
        if INVISIBLE.match(character) or (_ACCENT.match(character) and before.isalpha()):
            yield ""
            continue
        piece = _fold_in_context(message, index, before) if character in "¿¡ºª" else _fold_character(character)
        following = INVISIBLE.sub("", _ACCENT.sub("", message[index + 1 : index + 9]))[:1]
        if piece and _is_fraction(character):  # 1½ is not 11/2.
            piece = f" {piece}" if before.isdigit() else piece
            piece = f"{piece} " if following.isdigit() else piece
        elif piece and character.isupper() and not following.islower():  # ÆON is AEON, and Æon is Aeon.
            piece = piece.upper()
        before = piece[-1] if piece else before
        yield piece


def _fold_in_context(message: str, index: int, before: str) -> str:
    character, rest = message[index], message[index + 1 :]
    if character in "¿¡":
        # English opens a question with no mark, and "?Where" would look like a fault.
        return "" if any(map(str.isalnum, rest)) else TYPOGRAPHY[character]
    if re.search(r"[0-9]\.$", message[max(index - 2, 0) : index]):  # 2.º is always an ordinal.
        return ""
    if not before.isdigit():  # Nº 5
        return "o" if character == "º" else "a"
    # The mark of an ordinal is often typed for degrees. Floors and places have small whole numbers.
    is_small = _SMALL_NUMBER.search(message[max(index - 4, 0) : index]) is not None
    if character == "º" and (not is_small or _BEARING.match(rest)):
        return _fold_character("°") or ""
    return " " if rest[:1].isalnum() else ""


def _fold_character(character: str) -> str | None:
    if " " <= character <= "~":
        return character
    if character in language().spelled_out:
        return language().spelled_out[character]
    if _WHITE_SPACE.match(character):
        return " "
    if _is_fraction(character) or "！" <= character <= "～":
        return unicodedata.normalize("NFKC", character).replace("⁄", "/")
    return TYPOGRAPHY.get(character) or _latin_letters(character)


def _is_fraction(character: str) -> bool:
    return unicodedata.name(character, "").startswith("VULGAR FRACTION")


def _latin_letters(character: str) -> str | None:
    base = unicodedata.normalize("NFD", character)[0]
    if base.isascii():
        return base if base.isalpha() else None
    name = unicodedata.name(base, "")
    if not (base.isalpha() and name.startswith("LATIN")) or "SUBSCRIPT" in name:
        return None
    from anyascii import anyascii

    letters = anyascii(base)
    return letters if letters.isalpha() else None


def _refusal(character: str, position: int, advice: str | Phrase) -> PuzzleError:
    sentence = Sentence(
        "The message has {} at position {}, which this puzzle cannot carry: {}.",
        name_character(character),
        position,
        advice,
    )
    return PuzzleError(sentence, field="message")


def bare_letters(text: str) -> str:
    """Its letters and digits, without accents or case.

    >>> bare_letters("Łódź, Room 237!")
    'lodzroom237'
    """
    return "".join(map(bare_letters_of, unicodedata.normalize("NFKD", text)))


def bare_letters_of(character: str) -> str:
    if character.isascii():
        return character.lower() if character.isalnum() else ""
    # Other marks stay: in many scripts they are vowels, not accents.
    if unicodedata.category(character)[0] not in "LNM" or re.match(DECORATION, character):
        return ""
    return "".join(_latin_letters(c) or c for c in character.casefold()).lower()


# Accents, apostrophes that Unicode counts as letters, and the marks that turn a symbol into an emoji.
DECORATION = "[\u02bb\u02bc\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f]"


def bare_letter_exceptions() -> dict[str, str]:
    """The characters whose gist is not simply their lower case: what a copy of `bare_letters` in JavaScript needs."""
    blocks = (
        range(0xC0, 0x590),
        range(0x13A0, 0x1400),
        range(0x1C80, 0x1F00),
        range(0x2C60, 0x2C80),
        range(0xA720, 0xABC0),
    )
    letters = (chr(code) for block in blocks for code in block if unicodedata.is_normalized("NFKD", chr(code)))
    return {c: plain for c in letters if (plain := bare_letters_of(c)) not in ("", c.lower())}


def words_of(text: str) -> list[str]:
    """
    >>> words_of("Don't look-up, Zoë!")
    ['dont', 'look', 'up', 'zoe']
    """
    return [word for piece in re.split(r"[^\w'’\u0300-\u036f]+", text) if (word := bare_letters(piece))]


def gives_away(text: str, answer: str) -> bool:
    """Whether the text holds the answer as whole words, however they are spaced, or its plural.

    >>> gives_away("Try the frog-pond.", "FROG POND"), gives_away("Start here", "ART")
    (True, False)
    """
    wanted = bare_letters(answer)
    if not wanted:
        return answer in text
    words = words_of(re.sub(r"['’]s\b", " s", text))
    for first in range(len(words)):
        run = ""
        for word in words[first:]:
            run += word
            if run == wanted or (len(wanted) > 3 and run == f"{wanted}s"):
                return True
            if not wanted.startswith(run):
                break
    return False


def holds_any(text: str, answers: Iterable[str]) -> list[str]:
    """Those of the answers that it gives away. A letter or two turn up in any text, and give nothing away.

    >>> holds_any("It is a red fox", ["FOX", "IT", "OX EYE"])
    ['FOX']
    """
    letters = bare_letters(text)
    return [
        each
        for each in answers
        if len(wanted := _bare_letters_once(each)) > 2 and wanted in letters and gives_away(text, each)
    ]


# Each of 200 answers is looked for in each of 200 texts.
_bare_letters_once = lru_cache(maxsize=1024)(bare_letters)
