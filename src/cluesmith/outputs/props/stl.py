"""A watertight tablet, as binary STL."""

import struct
from typing import TYPE_CHECKING

import numpy as np
import shapely
from manifold3d import CrossSection, Manifold

from cluesmith.outputs.props.plate import inked, plate_for
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Named, Sentence

if TYPE_CHECKING:
    from cluesmith.puzzle.puzzle import Puzzle


def stl(puzzle: "Puzzle") -> bytes:
    prop = puzzle._prop
    if prop.relief == "sunk" and prop.depth >= prop.thickness:
        raise PuzzleError(
            Sentence(
                "Marks sunk that deep would cut the tablet apart: make {} less than {}.",
                Named("depth"),
                Named("thickness"),
            ),
            field="depth",
        )
    plate = plate_for(puzzle)

    def solid(polygons: list[shapely.Polygon], bottom: float, top: float) -> Manifold:
        # Flipped, so that the puzzle reads rightly from above; then turned so that outer rings run anticlockwise.
        upright = shapely.transform(polygons, lambda points: points * (1, -1) + (0, plate.height))
        rings = [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(shapely.orient_polygons(upright))]
        return CrossSection(rings).extrude(top - bottom).translate((0, 0, bottom))

    tablet = solid([shapely.Polygon(plate.outline.points)], 0, prop.thickness)
    # The two solids overlap, since faces that merely touch may not fuse.
    if prop.relief == "raised":
        tablet += solid(inked(plate), prop.thickness / 2, prop.thickness + prop.depth)
    else:
        tablet -= solid(inked(plate), prop.thickness - prop.depth, prop.thickness + 1)
    # Slivers would collapse when the coordinates are rounded to 32 bits.
    mesh = tablet.simplify(plate.pen / 500).to_mesh()
    corners = np.asarray(mesh.vert_properties)[np.asarray(mesh.tri_verts), :3]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facets = np.zeros(len(corners), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    facets["normal"] = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)
    facets["corners"] = corners
    return b"Cluesmith tablet, in millimetres".ljust(80) + struct.pack("<I", len(facets)) + facets.tobytes()
