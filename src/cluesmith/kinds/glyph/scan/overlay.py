"""A picture of what was read, over the picture that it was read from."""

import cv2
import numpy as np

from cluesmith.kinds.glyph.grid import DOT, DOUBLE, TICK_BACK, TICK_ON, centre_of, rims
from cluesmith.kinds.glyph.scan.read import Scan
from cluesmith.kinds.glyph.scan.trace import Trace

# Blue, green, red: a pair that colour-blind eyes tell apart, and doubts have a shape of their own too.
_SURE, _DOUBT, _PATH, _GRID = (200, 90, 0), (0, 70, 230), (120, 200, 120), (190, 190, 190)
_LONGEST = 1400


def overlay_of(scan: Scan) -> bytes:
    """A PNG: the glyph straightened and upright, or the whole picture if none was found."""
    if scan.trace is None:
        scale = min(1, _LONGEST / max(scan.grey.shape))
        size = tuple(max(1, round(side * scale)) for side in scan.grey.shape[::-1])
        return cv2.imencode(".png", cv2.resize(scan.grey, size, interpolation=cv2.INTER_AREA))[1].tobytes()
    trace = scan.trace
    corner = 2 * np.min(trace.cells, 0) - 2
    units = 2 * np.max(trace.cells, 0) + 4 - corner
    unit = int(np.clip(_LONGEST / units.max(), 16, 70))
    to_units = np.array([[1 / unit, 0, corner[0]], [0, 1 / unit, corner[1]], [0, 0, 1]])
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    flat = cv2.warpPerspective(scan.grey, trace.frame @ to_units, tuple(units * unit), flags=flags, borderValue=255)
    canvas = np.asarray(cv2.cvtColor(flat // 2 + 128, cv2.COLOR_GRAY2BGR), np.uint8)
    _draw(canvas, trace, corner, unit)
    return cv2.imencode(".png", canvas)[1].tobytes()


def _draw(canvas: np.ndarray, trace: Trace, corner: np.ndarray, unit: int) -> None:
    pen = max(1, unit // 22)

    def spot(x: float, y: float) -> tuple[int, int]:
        """From half units."""
        return round((x / 2 - corner[0]) * unit), round((y / 2 - corner[1]) * unit)

    def line(first: tuple[float, float], second: tuple[float, float], colour: tuple[int, ...], width: int) -> None:
        cv2.line(canvas, spot(*first), spot(*second), colour, width, cv2.LINE_AA)

    for x, y in rims(trace.cells):
        line((x - x % 2, y - y % 2), (x + x % 2, y + y % 2), _GRID, 1)
    centres = [spot(*centre_of(cell)) for cell in trace.cells]
    cv2.polylines(canvas, [np.array(centres)], False, _PATH, pen, cv2.LINE_AA)
    cv2.circle(canvas, centres[0], unit // 2, _PATH, pen, cv2.LINE_AA)
    if not trace.complete:
        cv2.drawMarker(canvas, centres[-1], _DOUBT, cv2.MARKER_TILTED_CROSS, unit, 2 * pen)
    for (x, y), mark in trace.marks.items():
        colour, dx, dy = _DOUBT if (x, y) in trace.doubtful else _SURE, x % 2, y % 2
        if mark == DOT:
            cv2.circle(canvas, spot(x, y), unit // 9, colour, -1, cv2.LINE_AA)
            continue
        for aside in (-0.28, 0.28) if mark == DOUBLE else (0,):
            a, b = x + aside * dy, y + aside * dx
            line((a - 0.7 * dx, b - 0.7 * dy), (a + 0.7 * dx, b + 0.7 * dy), colour, pen)
        if mark in (TICK_BACK, TICK_ON):
            reach = 0.6 if mark == TICK_ON else -0.6
            line((x, y), (x + reach * dy, y + reach * dx), colour, pen)
    for edge in trace.doubtful:
        cv2.drawMarker(canvas, spot(*edge), _DOUBT, cv2.MARKER_SQUARE, unit * 3 // 4, pen)
