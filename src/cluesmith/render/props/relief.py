"""A plate with its marks at another height, as a closed mesh of triangles.

Filling one outline that has thousands of holes takes far longer than filling many small ones, so the plate is first
cut along a grid. The pieces share their corners, which keeps the mesh closed.
"""

import numpy as np
import shapely
from manifold3d import triangulate
from numpy.typing import NDArray

from cluesmith.render.props.plate import Plate, inked

Points = NDArray[np.float64]
Indices = NDArray[np.int64]
# In pen widths: the grid's spacing, which matches no drawing's own, and the precision of every corner.
_GRID, _PRECISION = 67.3, 1 / 300


def relief(plate: Plate, ground: float, marks: float) -> Points:
    """For each triangle, its three corners, anticlockwise from outside. The underside is at height 0."""
    pieces, is_mark = _pieces(plate)
    rings, piece_of_ring = shapely.get_rings(pieces, return_index=True)
    coordinates, ring_of = shapely.get_coordinates(rings, return_index=True)
    heights = np.where(is_mark, marks, ground)[piece_of_ring[ring_of]]
    corners = np.column_stack([coordinates, heights])
    # Each ring repeats its first point, so all the others start an edge.
    starts = np.flatnonzero(ring_of[:-1] == ring_of[1:])
    tops = corners[_filled(coordinates, starts, ring_of[starts], piece_of_ring)]

    beyond = _heights_beyond(coordinates, starts, heights)
    drops = heights[starts] > beyond
    upper = corners[starts[drops]], corners[starts[drops] + 1]
    lower = [np.column_stack([each[:, :2], beyond[drops]]) for each in upper]
    walls = [np.stack([upper[0], *lower], 1), np.stack([upper[0], lower[1], upper[1]], 1)]
    # Every plate is convex, so its underside is a fan.
    first, second = (each[each[:, 2] == 0] for each in lower)
    underside = np.stack([np.broadcast_to((plate.width / 2, plate.height / 2, 0), first.shape), second, first], 1)
    return np.concatenate([tops, *walls, underside])


def _pieces(plate: Plate) -> tuple[NDArray[np.object_], NDArray[np.bool_]]:
    """Polygons that tile the plate, each with whether it is part of a mark."""

    def upright(points: Points) -> Points:
        """Flipped, so that the puzzle reads rightly from above."""
        return np.asarray(points * (1, -1) + (0, plate.height))

    outline, marks = upright(plate.outline.points), [upright(ring) for ring in inked(plate)]
    whole, step = shapely.Polygon(outline), _GRID * plate.pen
    cuts = [[(x, -1), (x, plate.height + 1)] for x in np.arange(step, plate.width, step)]
    cuts += [[(-1, y), (plate.width + 1, y)] for y in np.arange(step, plate.height, step)]
    lines = shapely.MultiLineString([outline, *(np.vstack([ring, ring[:1]]) for ring in marks), *cuts])
    noded = shapely.union_all([lines], grid_size=_PRECISION * plate.pen)
    pieces = shapely.get_parts(shapely.polygonize([noded]))
    # A prepared polygon counts the rings that a ray crosses, so rings within rings come out right.
    bare = shapely.Polygon(whole.envelope.exterior, marks)
    shapely.prepare(bare)
    inner_points = shapely.get_coordinates(shapely.point_on_surface(pieces))
    return shapely.orient_polygons(pieces), ~shapely.contains_xy(bare, inner_points)


def _filled(coordinates: Points, starts: Indices, ring_of: Indices, piece_of_ring: Indices) -> Indices:
    """The triangles of every piece, as indices of the coordinates."""
    rings = np.split(starts, np.flatnonzero(np.diff(ring_of)) + 1)
    by_piece: dict[int, list[Indices]] = {}
    for piece, ring in zip(piece_of_ring.tolist(), rings, strict=True):
        by_piece.setdefault(piece, []).append(ring)
    return np.concatenate(
        [np.concatenate(own)[triangulate([coordinates[ring] for ring in own])] for own in by_piece.values()]
    )


def _heights_beyond(coordinates: Points, starts: Indices, heights: Points) -> Points:
    """For each edge, the height of the piece that has the same edge backwards, or 0 at the plate's rim."""
    numbers = np.unique(coordinates[:, 0] + 1j * coordinates[:, 1], return_inverse=True)[1]
    forwards = numbers[starts] * len(numbers) + numbers[starts + 1]
    backwards = numbers[starts + 1] * len(numbers) + numbers[starts]
    order = np.argsort(forwards)
    twins = order[np.searchsorted(forwards, backwards, sorter=order).clip(max=len(order) - 1)]
    return np.where(forwards[twins] == backwards, heights[starts[twins]], 0)
