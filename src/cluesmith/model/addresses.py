"""Web and mail addresses, which one lost mark would break."""

import re
import unicodedata

from cluesmith.support.errors import PuzzleError, quote

_HOST = r"(?:[\w-]+\.)+(?:[a-z]{2,}|[A-Z]{2,})(?![\w-])"
# It ends before any punctuation of the sentence around it.
_REST = r"""[^\s<>"]*[^\s<>".,;:!?')\]]"""
ADDRESS = re.compile(
    r"(?<![\w.+%-])(?:"
    rf"[A-Za-z][A-Za-z+]*://{_REST}"
    rf"|(?:(?i:mailto):)?\w[\w.+%'-]*@[\w-]+(?:\.[\w-]+)+"
    rf"|(?i:www)\.{_REST}"
    rf"|(?=\w){_HOST}(?::[0-9]+)?(?:[/?#]{_REST}|/)?"
    r")"
)


def case_matters(address: str) -> bool:
    """Small letters work in any host's name, so capitals do too. Elsewhere, or once they are mixed, they may not.

    >>> [case_matters(each) for each in ("my-hunt.example", "bit.ly/abc", "Anna@example.org", "BIT.LY/ABC")]
    [False, True, True, False]
    """
    if address == address.upper():
        return False
    return address != address.lower() or any(character.isalpha() for character in _path_of(address))


def check_case_kept(message: str, answer: str) -> None:
    """A path with both small letters and capitals, such as a short link's, cannot be guessed from its capitals."""
    for address in ADDRESS.findall(unicodedata.normalize("NFKC", message)):
        path = re.sub("%[0-9A-Fa-f]{2}", "", _path_of(address))
        if path not in (path.lower(), path.upper()) and _path_of(address) not in answer:
            raise PuzzleError(
                f"{quote(address)} needs its small letters and capitals, which would be lost here: "
                "make a glyph at the dots level or a plain riddle, which keep them.",
                field="message",
            )


def _path_of(address: str) -> str:
    """With its query and fragment."""
    return "".join(re.split("[/?#]", address.split("://", 1)[-1], maxsplit=1)[1:])
