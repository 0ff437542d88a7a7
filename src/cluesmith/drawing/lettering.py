"""Fitting text without a font at hand. Widths are generous, since an SVG's viewer picks the font."""

import unicodedata
from collections.abc import Sequence
from dataclasses import replace

from cluesmith.drawing.shapes import Drawing, Label


def text_width(text: str, size: float) -> float:
    return size * sum(map(_em, text))


def _em(character: str) -> float:
    if character in "MWmw@%&—…" or unicodedata.east_asian_width(character) in "WF":
        return 1.0
    if character in " .,;:!'|iljtfrI()[]-":
        return 0.33
    return 0.75 if character.isupper() or not character.isascii() else 0.53


def wrap(text: str, size: float, width: float) -> list[str]:
    """
    >>> wrap("one two three", 1, 4)
    ['one two', 'three']
    """
    lines = [""]
    for word in text.split():
        if lines[-1] and text_width(f"{lines[-1]} {word}", size) > width:
            lines.append("")
        for character in f" {word}" if lines[-1] else word:
            if lines[-1] and text_width(lines[-1] + character, size) > width:
                lines.append("")
            lines[-1] += character
    return lines


def block_of(text: str, size: float, width: float) -> Drawing:
    """The text in centred lines of at most this width."""
    lines = wrap(text, size, width) if text else []
    labels = tuple(Label(line, width / 2, (row * 1.3 + 1) * size, size) for row, line in enumerate(lines))
    return Drawing(width, len(lines) * 1.3 * size, labels, text)


def with_caption(drawing: Drawing, caption: str) -> Drawing:
    size = drawing.width / (27 if len(caption) < 100 else 34)
    lines = wrap(caption, size, drawing.width * 0.86)
    top = drawing.height + size * 0.2
    labels = (
        Label(line, drawing.width / 2, top + row * size * 1.25, size, face="own") for row, line in enumerate(lines)
    )
    height = top + (len(lines) - 1) * size * 1.25 + size * 1.9
    return replace(drawing, height=height, shapes=(*drawing.shapes, *labels))


def with_inscription(drawing: Drawing, text: str, prominence: float = 1) -> Drawing:
    """The text beneath it in capitals, as large as suits its length, and within the drawing's margin."""
    room = drawing.width - 2 * drawing.margin
    size = prominence * min(room / 9, (room * max(room, drawing.height) / (7 * len(text))) ** 0.5, 11)
    # Wrapped as capitals, which is how the small letters will look.
    breaks = wrap("".join(each.upper()[0] if each.isascii() else each for each in text), size, room)
    rest, lines = " ".join(text.split()), []
    for line in breaks:
        lines.append(rest[: len(line)])
        rest = rest[len(line) :].lstrip(" ")
    top = drawing.height - drawing.margin + size * 1.55
    labels = (
        Label(line, drawing.width / 2, top + row * size * 1.2, size, face="carved") for row, line in enumerate(lines)
    )
    height = top + (len(lines) - 1) * size * 1.2 + size * 0.15 + max(drawing.margin, size * 0.5)
    return replace(drawing, height=height, shapes=(*drawing.shapes, *labels), alt=f"{drawing.alt} {text}")


def is_right_to_left(text: str) -> bool:
    """By its first letter, as a browser judges.

    >>> is_right_to_left("1. שלום Ann"), is_right_to_left("Ann שלום")
    (True, False)
    """
    sorts = (unicodedata.bidirectional(each) for each in text)
    return not text.isascii() and next((sort for sort in sorts if sort in ("L", "R", "AL")), "L") != "L"


def in_its_direction(line: str) -> str:
    """With the marks that keep a right-to-left line's numbers and full stop in their places."""
    return f"\u202b{line}\u202c" if is_right_to_left(line) else line


def in_columns(words: Sequence[str], width: float) -> Drawing:
    """In as many columns as fit this width."""
    size, pitch = 4.4, 6.2
    widest = max(text_width(word, size) for word in words) + 3
    columns = min(max(int(width // widest), 1), len(words))
    rows, width = -(-len(words) // columns), max(width, widest)
    step = width / -(-len(words) // rows)
    labels = (
        Label(word, (number // rows + 0.5) * step, number % rows * pitch + size, size)
        for number, word in enumerate(words)
    )
    return Drawing(width, rows * pitch, tuple(labels), ", ".join(words))


def in_lines(texts: Sequence[str], width: float, size: float = 4.4) -> Drawing:
    """Each starts on a new line, at the left."""
    lines = [line for text in texts for line in wrap(text, size, width)]
    labels = (Label(in_its_direction(line), 0, (row * 1.3 + 1) * size, size, "start") for row, line in enumerate(lines))
    return Drawing(width, len(lines) * 1.3 * size, tuple(labels), " ".join(texts))
