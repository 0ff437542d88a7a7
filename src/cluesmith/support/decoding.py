"""Bytes to text."""

import codecs
import re
from typing import NamedTuple

from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.sentences import AnyOf, Sentence, Use

# With more allowed, short Windows files would often be taken for East European ones.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman")
# Python lists these among its encodings, but no file of text is saved in them.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined")
# Where Python's "surrogateescape" leaves a byte that is no character.
STRAY_BYTE = re.compile("[\udc80-\udcff]")

_SMALL, _CAPITAL = "áàâäæçéèêëíîïñóôöœúùûüÿß", "ÁÀÂÄÆÇÉÈÊËÍÎÏÑÓÔÖŒÚÙÛÜ"
_LETTER = f"[A-Za-z{_SMALL}{_CAPITAL}]"
_PUNCTUATION = "‘’‚“”„«»‹›…–—¿¡°ºª²³®™•·\xa0\xad"
_MISREAD_UTF8 = "ï»¿|â€|[ÂÃ][\xa0-\xbf]|Ôªø|‚Ä|[√¬][^\\x00-\\x7f]"
# What English, Spanish, French and German do not write in a word, and a wrong encoding does.
_GARBLED = re.compile(
    rf"""
      (?![{_SMALL}{_CAPITAL}ºªµ¼½¾²³¹]) [^\W\x00-\x7f]                       # a letter of none of them: cafŽ
    | [a-z{_SMALL}] [{_CAPITAL}] | [{_CAPITAL}] [A-Z] [a-z]                  # a capital out of place: cafÈ
    | œ (?![ui])
    | {_MISREAD_UTF8}
    | {_LETTER} (?![{_SMALL}{_CAPITAL}{_PUNCTUATION}]) [^\x00-\x7f]          # a sign beside a letter: Fu§
    | (?![{_SMALL}{_CAPITAL}{_PUNCTUATION}µ]) [^\x00-\x7f] {_LETTER}
    | {_LETTER} (?![’…\xa0\xad]) [{_PUNCTUATION}] [a-z{_SMALL}]              # punctuation within: pi–ata
    | {_LETTER}{{2}} (?<![Qq]u) (?<!aujourd) ’ (?!(?:s|t|d|m|ll|re|ve|am)\b) [a-z]  # no apostrophe: jard’n
    """,
    re.VERBOSE,
)


class Decoded(NamedTuple):
    # Stray bytes are left in it, so that whoever reads it can say where they are.
    text: str
    # Whether it is not Unicode, and nobody said what it is instead.
    is_guess: bool


def decoded(data: bytes, encoding: str | None = None, unless_unicode: str = "") -> Decoded:
    """`unless_unicode` is an encoding that holds only for a text which is not."""
    import chardet

    found = encoding or chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if unless_unicode and not encoding and not str(found).lower().startswith("utf"):
        found = encoding = unless_unicode
    try:
        name = codecs.lookup(found or "utf-8").name
        if name in _NOT_FOR_FILES:
            raise LookupError(name)
        text = data.decode(name, "surrogateescape")
    except UnicodeError:
        raise PuzzleError("The text is damaged, or in another encoding: save it as UTF-8.") from None
    except (LookupError, ValueError, TypeError):
        raise PuzzleError(
            f"There is no encoding called {quote(encoding)}: give one like mac-roman, cp1250 or utf-8.",
            field="encoding",
        ) from None
    return Decoded(text, not encoding and not name.startswith("utf") and not text.isascii())


def decode(data: bytes, encoding: str | None = None, can_choose: bool = False) -> str:
    """For a text without cells. `can_choose` says whether its reader takes an encoding."""
    text, is_guess = decoded(data, encoding)
    if stray := STRAY_BYTE.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise PuzzleError(f"Line {line} has a byte that is no character: retype it, and save the text as UTF-8.")
    for number, words in enumerate(text.split("\n") if is_guess else (), 1):
        if fault := garbling_in(words, can_choose):
            raise PuzzleError(Sentence("Line {} is not UTF-8: {}", number, fault))
    return text


def garbling_in(text: str, can_choose: bool = True) -> str:
    """For a text whose encoding was guessed: a sentence about its first word that cannot be right, or nothing.

    >>> garbling_in("It’s a piñata – d’accord?"), garbling_in("Near the pi–ata", False)
    ('', '"pi–ata" seems to have been read in the wrong encoding: save the text as UTF-8.')
    """
    word = next((word for word in text.split(" ") if not word.isascii() and _GARBLED.search(word)), None)
    if word is None:
        return ""
    if re.search(_MISREAD_UTF8, word):
        finding = Sentence("{} to see where", Use("encoding", "utf-8")) if can_choose else "save it again"
        return Sentence("{} is garbled, as this UTF-8 text has a stray byte somewhere: {}.", quote(word), finding)
    remedies = ["save the text as UTF-8"]
    if can_choose:
        ways = Use("encoding", "cp1252"), Use("encoding", "mac-roman")
        remedies.append(Sentence("name its encoding ({} for Windows, or {} for a Mac)", *ways))
    return Sentence("{} seems to have been read in the wrong encoding: {}.", quote(word), AnyOf(*remedies))
