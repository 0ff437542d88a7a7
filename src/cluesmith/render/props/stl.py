"""A watertight tablet, as binary STL."""

import struct

import numpy as np

from cluesmith.model.puzzle import Puzzle
from cluesmith.render.props.plate import plate_for
from cluesmith.render.props.relief import relief
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Named, Sentence


def stl(puzzle: Puzzle) -> bytes:
    prop = puzzle.prop
    if prop.relief == "sunk" and prop.depth >= prop.thickness:
        raise PuzzleError(
            Sentence(
                "Marks sunk that deep would cut the tablet apart: make {} less than {}.",
                Named("depth"),
                Named("thickness"),
            ),
            field="depth",
        )
    rise = prop.depth if prop.relief == "raised" else -prop.depth
    corners = relief(plate_for(puzzle), prop.thickness, prop.thickness + rise)
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facets = np.zeros(len(corners), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    facets["normal"] = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)
    facets["corners"] = corners
    return b"Cluesmith tablet, in millimetres".ljust(80) + struct.pack("<I", len(facets)) + facets.tobytes()
