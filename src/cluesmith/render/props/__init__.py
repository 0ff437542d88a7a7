"""Files for machines: cutters, plotters and 3D printers. The modules here need the [props] extra."""

from cluesmith.model.puzzle import Puzzle
from cluesmith.support import extras
from cluesmith.support.errors import PuzzleError


def write_cut(puzzle: Puzzle) -> bytes:
    _check(puzzle, "an SVG for a cutter")
    from cluesmith.render.props.cut import cutter_svg

    return cutter_svg(puzzle)


def write_dxf(puzzle: Puzzle) -> bytes:
    _check(puzzle, "a DXF")
    from cluesmith.render.props.dxf import dxf

    return dxf(puzzle)


def write_stl(puzzle: Puzzle) -> bytes:
    _check(puzzle, "an STL")
    from cluesmith.render.props.stl import stl

    return stl(puzzle)


def _check(puzzle: Puzzle, output: str) -> None:
    if not puzzle.kind.engravable:
        raise PuzzleError(
            f"The {puzzle.kind.name} puzzle has lettering, so it cannot be {output}: save an SVG or a PDF."
        )
    extras.require("props", f"Making {output}")
