"""Pieces of the English that users read."""

from collections.abc import Iterable


def listing(items: Iterable[object], last: str = "and") -> str:
    """
    >>> listing("ABC"), listing("AB", "or"), listing("A")
    ('A, B and C', 'A or B', 'A')
    """
    *most, final = map(str, items)
    return f"{', '.join(most)} {last} {final}" if most else final


def counted(count: int, noun: str) -> str:
    """
    >>> counted(1, "tile"), counted(1200, "tile")
    ('1 tile', '1,200 tiles')
    """
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
