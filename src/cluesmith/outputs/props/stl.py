"""A watertight tablet, as binary STL."""

import struct

import numpy as np
import shapely
from manifold3d import CrossSection, Manifold

from cluesmith.core.record import Record
from cluesmith.outputs.props.plate import inked, plate_for
from cluesmith.support.errors import PuzzleError


def write_stl(record: Record, warnings: list[str]) -> bytes:
    look = record.look
    if look.relief == "sunk" and look.depth >= look.thickness:
        raise PuzzleError(
            "A glyph sunk that deep would cut the tablet apart: make --depth less than --thickness.", field="depth"
        )
    plate = plate_for(record, warnings)

    def solid(polygons: list[shapely.Polygon], bottom: float, top: float) -> Manifold:
        # Flipped, so that the glyph reads rightly from above; then turned so that outer rings run anticlockwise.
        upright = shapely.transform(polygons, lambda points: points * (1, -1) + (0, plate.height))
        rings = [shapely.get_coordinates(ring)[:-1] for ring in shapely.get_rings(shapely.orient_polygons(upright))]
        return CrossSection(rings).extrude(top - bottom).translate((0, 0, bottom))

    tablet = solid([shapely.Polygon(plate.outline.points)], 0, look.thickness)
    # The two solids overlap, since faces that merely touch may not fuse.
    if look.relief == "raised":
        tablet += solid(inked(plate), look.thickness / 2, look.thickness + look.depth)
    else:
        tablet -= solid(inked(plate), look.thickness - look.depth, look.thickness + 1)
    # Slivers would collapse when the coordinates are rounded to 32 bits.
    mesh = tablet.simplify(plate.pen / 500).to_mesh()
    corners = np.asarray(mesh.vert_properties)[np.asarray(mesh.tri_verts), :3]
    normals = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    facets = np.zeros(len(corners), [("normal", "<f4", 3), ("corners", "<f4", (3, 3)), ("spare", "<u2")])
    facets["normal"] = normals / np.maximum(np.linalg.norm(normals, axis=1, keepdims=True), 1e-30)
    facets["corners"] = corners
    return b"Cluesmith tablet, in millimetres".ljust(80) + struct.pack("<I", len(facets)) + facets.tobytes()
