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


def column_letters(index: int) -> str:
    """As a spreadsheet names its columns.

    >>> column_letters(0), column_letters(27)
    ('A', 'AB')
    """
    before = column_letters(index // 26 - 1) if index >= 26 else ""
    return before + chr(ord("A") + index % 26)
