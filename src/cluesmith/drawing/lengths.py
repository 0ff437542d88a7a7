"""Lengths as users type them, and paper sizes."""

import re
from typing import NamedTuple

from cluesmith.support.errors import PuzzleError, quote

MM_PER_INCH = 25.4
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
PIXEL_LIMITS = (16, 8000)
MM_LIMITS = (5, 2000)

_MM_PER_UNIT = {"mm": 1.0, "cm": 10.0} | dict.fromkeys(("in", "inch", "inches", '"'), MM_PER_INCH)


class Length(NamedTuple):
    value: float
    in_pixels: bool

    @property
    def mm(self) -> float:
        return self.value * MM_PER_INCH / 96 if self.in_pixels else self.value


def parse_length(text: str) -> Length:
    """
    >>> parse_length("800"), parse_length("2 in")
    (Length(value=800, in_pixels=True), Length(value=50.8, in_pixels=False))
    """
    match = re.fullmatch(r'([0-9]{1,9}(?:\.[0-9]{0,9})?|\.[0-9]{1,9}) ?([a-z"]*)', text.strip().lower())
    if not match or match[2] not in ("", "px", *_MM_PER_UNIT):
        raise PuzzleError(f"{quote(text)} is not a size: write one like 1200px, 80mm or 3.5in.")
    if match[2] in _MM_PER_UNIT:
        length, unit, limits = Length(float(match[1]) * _MM_PER_UNIT[match[2]], False), "mm", MM_LIMITS
    else:
        length, unit, limits = Length(round(float(match[1])), True), "pixels", PIXEL_LIMITS
    if not limits[0] <= length.value <= limits[1]:
        raise PuzzleError(f"The size {quote(text)} is out of range: give {limits[0]} to {limits[1]:,} {unit}.")
    return length
