"""Web and mail addresses, which one lost mark would break."""

import re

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
    path = re.split("[/?#]", address.split("://")[-1], maxsplit=1)[1:]
    return address != address.lower() or any(character.isalpha() for character in "".join(path))
