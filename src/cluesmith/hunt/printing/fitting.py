"""Fitting a puzzle on its card. Heights are estimates in mm; the template shrinks a card that still overflows."""

from functools import cache
from math import ceil, inf
from typing import NamedTuple

from cluesmith.core.blocks import Block, Blocks, Figure, Flow, Rules, Text
from cluesmith.core.look import Look
from cluesmith.drawing.arranging import wrapped
from cluesmith.drawing.lettering import text_width
from cluesmith.outputs.print.document import SMALLEST_CELL
from cluesmith.outputs.print.sheets import word_lengths
from cluesmith.puzzle.puzzle import Puzzle

# A tile's small words are lost below this.
_SMALLEST_TILE_SCALE = 0.5
# The legibility at which nothing more is trimmed, except for large print.
_COMFORTABLE = 1.45


class Trim(NamedTuple):
    """What a card keeps besides its puzzle."""

    # Without them, it still gives the word lengths.
    blanks: bool = True
    workspace: bool = True
    # The card is laid out larger and then scaled by this, which makes its words smaller.
    shrink: float = 1


# On a crowded card, the puzzle is the last thing to give way.
_TRIMS = (Trim(), Trim(False), Trim(False, False), Trim(False, True, 0.8), Trim(False, False, 0.8))


class Fit(NamedTuple):
    blocks: Blocks
    scale: float
    trim: Trim

    @property
    def legibility(self) -> float:
        """How many times the smallest readable size its drawings are."""
        sizes = [
            block.drawing.cell / SMALLEST_CELL or inf if isinstance(block, Figure) else 1 / _SMALLEST_TILE_SCALE
            for block in self.blocks
            if isinstance(block, Figure | Flow)
        ]
        return min(sizes, default=inf) * self.scale * self.trim.shrink


def fitted(puzzle: Puzzle, look: Look, width: float, height: float) -> Fit:
    """The least trimmed card that is comfortable to read, or about as legible as any. `look` is the hunt's."""
    zoom, fits = 1.45 if look.large_print else 1, []
    blocks_for = cache(puzzle._guide.puzzle)
    for trim in _TRIMS:
        if trim.shrink == 1 or not look.large_print:
            blocks, across = blocks_for(trim.workspace and look.assist == "full"), width / trim.shrink
            room = height / trim.shrink - _words_height(puzzle, trim, across / zoom) * zoom
            fits.append(Fit(blocks, _scale(blocks, across, room, zoom), trim))
            if fits[-1].legibility >= _COMFORTABLE and not look.large_print:
                break
    best = max(fit.legibility for fit in fits)
    return next(fit for fit in fits if fit.legibility >= 0.95 * best)


def _lines(text: str, size: float, width: float) -> int:
    return ceil(text_width(text, size) / width)


def _words_height(puzzle: Puzzle, trim: Trim, width: float) -> float:
    look, lengths = puzzle._look, word_lengths(puzzle)
    if trim.blanks and lengths:
        answer = 7.2 * ceil(sum(5.4 * length + 8 for length in lengths) / (0.9 * width))
    else:
        answer = 4.5 * _lines(", ".join(map(str, lengths)), 3.5, width)
    story = sum(4.8 * _lines(text, 3.7, width) for text in (look.flavor, look.caption))
    return 9 + 7.5 * _lines(look.title, 6.2, width) + story + answer


def _scale(blocks: Blocks, width: float, height: float, zoom: float) -> float:
    """The largest at which the blocks should fit."""
    words = sum(_height_of_words(block, width / zoom) for block in blocks) * zoom
    scale = 2.0 if any(isinstance(block, Figure) for block in blocks) else 1.3 * zoom
    while scale > 0.1 and words + sum(_height_of_drawings(block, width, scale) for block in blocks) > height:
        scale *= 0.97
    return round(scale, 3)


def _height_of_words(block: Block, width: float) -> float:
    if isinstance(block, Text):
        return 1.5 + 4 * _lines(block.text, 3.35, width)
    if isinstance(block, Rules):
        return 6.5 + 4.6 * _lines("; ".join((block.title, *block.lines)), 4, width - 10)
    return 0 if isinstance(block, Figure | Flow) else 10


def _height_of_drawings(block: Block, width: float, scale: float) -> float:
    if isinstance(block, Figure):
        return block.drawing.height * scale + 3 if block.drawing.width * scale <= width else inf
    if isinstance(block, Flow):
        if max(item.width for item in block.items) * scale > width:
            return inf
        rows = len(wrapped(block.items, width / scale, 1.4))
        return (rows * (block.items[0].height + 1.8) - 1.8) * scale + 3
    return 0
