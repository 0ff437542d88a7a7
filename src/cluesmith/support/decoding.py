"""Bytes to text."""

import codecs
import re
from typing import NamedTuple

from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.reports import warn
from cluesmith.support.sentences import AnyOf, Sentence, Use

# With more allowed, short Windows files would often be taken for Mac or East European ones.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
# Python lists these among its encodings, but no file of text is saved in them.
_NOT_FOR_FILES = ("idna", "punycode", "raw-unicode-escape", "unicode-escape", "undefined")
# Where Python's "surrogateescape" leaves a byte that is no character.
STRAY_BYTE = re.compile("[\udc80-\udcff]")
# What a UTF-8 accent, dash, quotation mark or byte-order mark looks like when it is read as Windows-1252.
_MANGLED = re.compile("[ÂÃÄÅ][\xa0-\xbf€‚ƒ„…†‡ˆ‰Š‹ŒŽ•˜™š›œžŸ]|â€.|^ï»¿")


class Decoded(NamedTuple):
    # Stray bytes are left in it, so that whoever reads it can say where they are.
    text: str
    # Whether it is not Unicode, and was only taken to be Windows-1252.
    is_guess: bool


def decoded(data: bytes, encoding: str | None = None) -> Decoded:
    try:
        name = codecs.lookup(encoding or _detected(data)).name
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
    # One stray byte makes a UTF-8 file invalid, and reading it another way would mangle every accent in it.
    if not encoding and name == "cp1252" and _MANGLED.search(text):
        return decoded(data, "utf-8-sig")
    return Decoded(text, not encoding and name == "cp1252" and not text.isascii())


def _detected(data: bytes) -> str:
    import chardet

    return chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)["encoding"] or "utf-8"


def decode(data: bytes, encoding: str | None = None, can_choose: bool = False) -> str:
    """For a text without cells. `can_choose` says whether its reader takes an encoding."""
    text, is_guess = decoded(data, encoding)
    if stray := STRAY_BYTE.search(text):
        line = text.count("\n", 0, stray.start()) + 1
        raise PuzzleError(f"Line {line} has a byte that is no character: retype it, and save the text as UTF-8.")
    if is_guess:
        warn(guess_warning([quote(word) for word in text.split() if not word.isascii()], can_choose))
    return text


def guess_warning(at_risk: list[str], can_choose: bool) -> str:
    at_risk = list(dict.fromkeys(at_risk))
    more = f", and {len(at_risk) - 10:,} more" if len(at_risk) > 10 else ""
    mends = ["save it as UTF-8"]
    if can_choose:
        mends.append(Sentence("name its encoding (for a file from a Mac, {})", Use("encoding", "mac-roman")))
    return Sentence(
        "The text is not UTF-8, and was read as Windows-1252. Check {}{}. If that is wrong, {}.",
        ", ".join(at_risk[:10]),
        more,
        AnyOf(*mends),
    )
