"""Whether a guess is right.

A text is boiled down to a few forms, and a guess is right if it shares one with the answer. So the players' page can
hold hashes of the forms and never the answer. Its script, guesses.js, follows the rules that are given here as data.
"""

import re
import unicodedata
from typing import Any

from cluesmith.locale import all_of, cached_by_language, fact, language
from cluesmith.model.numbers import digits_of, number_words
from cluesmith.model.text import DECORATION, TYPOGRAPHY, bare_letter_exceptions, bare_letters_of

# Patterns that mean the same in Python and JavaScript, each with what takes the place of a match.
Rewrites = list[tuple[str, str]]

# The text is in small letters by now, so capitals can stand for the marks that count beside a digit.
# A soft gap between two numbers may be left out (555-1234); a firm one may not (1,5 or 1 1/2).
_SOFT_GAP, _FIRM_GAP, _POINT, _MINUS, _OVER = "GFPMO"
# Not one that marks thousands, nor one of several in a list.
_DECIMAL_COMMA = "(?<=[0-9])(?<!,[0-9])(?<!,[0-9]{2}),(?=[0-9])(?![0-9]{3}(?![0-9]))(?![0-9]+,[0-9])"
_COLON = "(?<=[0-9]):(?=[0-9])"

# Unicode's own folding would make 11/2 of 1½, 102 of 10², and a letter of º.
_BEFORE_FOLDING: Rewrites = [
    ("(?=[¼-¾⅐-⅞])", " "),
    ("(?<![⁰¹²³⁴-⁹])(?=[⁰¹²³⁴-⁹])", "^"),
    ("(?<=[0-9])º", "°"),
]
_MARKS: Rewrites = [
    (r"(?<![a-z.!?)\]])\.(?=[0-9])", _POINT),
    (rf"(?<![a-z0-9.!?)\]-])-(?={_POINT}?[0-9])", _MINUS),
    ("(?<=[0-9]) +(?=[0-9]+/[0-9])", _FIRM_GAP),
    ("(?<=[0-9])/(?=[0-9])", _OVER),
    # Punctuation goes. Symbols stay: $ + < = > ^ and all beyond ASCII.
    (r"[!-#%-*,-/:;?@\[-\]_`{-~]", " "),
    (f"(?<=[0-9]) +(?=[{_MINUS}{_POINT}]*[0-9])", _SOFT_GAP),
    (" ", ""),
]


def _run_of(word: str, joint: str, last: str, most: int) -> str:
    return f"(?<![a-z])(?:(?:{word})(?:{joint})){{0,{most - 1}}}(?:{last})(?![a-z])"


@cached_by_language
def _ways_to_read() -> list[tuple[str, Rewrites]]:
    """Each text is read twice. Each way has its pattern for a run of number words, and then its rewrites."""
    words, digit = number_words(), "|".join(number_words().digits)
    # Only the last word may be an ordinal.
    cardinal = "|".join(each for each in words.word.split("|") if each not in words.ordinals)
    minus, point = (_folded(fact("numbers", name)) for name in ("minus", "point"))
    # As it is written, where only the names of digits are numbers.
    written: Rewrites = [(_DECIMAL_COMMA, _FIRM_GAP), (_COLON, _SOFT_GAP)]
    # Elsewhere & is punctuation, so that it may also be left out.
    ways_to_say_and = "|".join(["&", *(f"(?<![a-z]){each}" for each in fact("optional", "other_ands"))])
    spoken: Rewrites = [
        (ways_to_say_and, _folded(all_of(["", ""]))),
        (f"(?<![a-z]){minus} +(?=[0-9])", " -"),
        (f"(?<=[0-9]) +{point} +(?=[0-9])|{_DECIMAL_COMMA}|{_COLON}", "."),
        ("(?<=[0-9])(?:st|nd|rd)(?![a-z])", "th"),
        ("(?<![a-z])degrees?(?![a-z])", "deg"),
    ]
    return [
        (_run_of(digit, " +", digit, 41), written + _MARKS),
        (_run_of(cardinal, words.joint, words.word, words.most), spoken + _MARKS),
    ]


@cached_by_language
def _before_folding() -> Rewrites:
    """A letter of the language's own gets a spelling that no word has, so that folding keeps it apart."""
    rewrites = list(_BEFORE_FOLDING)
    for character, spelling in language().spelled_out.items():
        parts = unicodedata.normalize("NFD", character)
        rewrites.append((f"{character}|{parts}", f"{parts[0]}qx" if spelling == character else spelling))
    return rewrites


# The text with every mark, for an answer that has only marks, or a guess that was copied without its spaces.
_VERBATIM: Rewrites = [("(?<=[0-9]) +(?=[0-9])", _SOFT_GAP), (" ", "")]


def is_right(guess: str, *texts: str) -> bool:
    """
    >>> is_right("take two steps to room 14", "Take 2 steps to room fourteen"), is_right("level 2", "Level -2")
    (True, False)
    """
    return any(not offered(guess).isdisjoint(accepted(text)) for text in texts)


def accepted(answer: str) -> set[str]:
    """Where it has gaps between numbers, a guess must have them in the same places, or have none."""
    gapless = {"~" + _joined(reading) for reading in _readings(answer) if _SOFT_GAP in reading}
    return forms_of(answer) | gapless


def offered(guess: str) -> set[str]:
    return forms_of(guess) | {form for each in _readings(guess) for form in (_joined(each), "~" + _exact(each))}


def forms_of(text: str) -> set[str]:
    """Two texts that share one of these say the same."""
    verbatim = _rewritten(_folded(text), _VERBATIM)
    return {*map(_exact, _readings(text)), f"={verbatim}"} - {"="}


def _readings(text: str) -> list[str]:
    folded = _folded(text)

    def in_digits(run: re.Match[str]) -> str:
        return digits_of([re.sub("[ -]", "", word) for word in re.findall(number_words().word, run[0])])

    readings = (_rewritten(re.sub(run, in_digits, folded), rewrites) for run, rewrites in _ways_to_read())
    return [reading for reading in readings if reading]


def _exact(reading: str) -> str:
    """With the digits as names again, which also match a guess whose words run together."""
    return re.sub("[0-9]", lambda digit: number_words().digits[int(digit[0])], reading.replace(_FIRM_GAP, _SOFT_GAP))


def _joined(reading: str) -> str:
    return _exact(reading.replace(_SOFT_GAP, ""))


def _folded(text: str) -> str:
    """In small letters without accents, with plain punctuation."""
    plain = "".join(TYPOGRAPHY.get(character, character) for character in _rewritten(text, _before_folding()))
    return "".join(map(_folded_character, unicodedata.normalize("NFKD", plain)))


def _folded_character(character: str) -> str:
    category = unicodedata.category(character)
    if " " <= character <= "~":
        return character.lower()
    if category[0] in "LNM":
        return bare_letters_of(character)
    # Such as the joiner and the skin tones of emoji.
    if category in ("Cf", "Sk"):
        return ""
    return " " if category[0] in "PZ" or category == "Cc" else TYPOGRAPHY.get(character, character)


def _rewritten(text: str, rewrites: Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text


@cached_by_language
def rules_for_a_script() -> dict[str, Any]:
    return {
        "beforeFolding": _before_folding(),
        "typography": TYPOGRAPHY,
        "decoration": DECORATION,
        "letters": bare_letter_exceptions(),
        "readings": _ways_to_read(),
        "verbatim": _VERBATIM,
        "softGap": _SOFT_GAP,
        "firmGap": _FIRM_GAP,
        "digitNames": number_words().digits,
        "numberWord": number_words().word,
        "cardinals": number_words().cardinals,
        "ordinals": number_words().ordinals,
    }
