"""A DXF drawing, in millimetres."""

import io
from threading import Lock

from ezdxf import colors, options  # type: ignore[attr-defined]  # Documented, but not in its __all__.
from ezdxf.filemanagement import new

from cluesmith.drawing.themes import channels
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.props.plate import engraving, plate_for

# ezdxf leaves out the time and random ids only under a global switch.
_SWITCH = Lock()
_MILLIMETRES = 4


def dxf(puzzle: Puzzle) -> bytes:
    with _SWITCH:
        before, options.write_fixed_meta_data_for_testing = options.write_fixed_meta_data_for_testing, True
        try:
            return _drawn(puzzle)
        finally:
            options.write_fixed_meta_data_for_testing = before


def _drawn(puzzle: Puzzle) -> bytes:
    prop, plate = puzzle.prop, plate_for(puzzle)
    document = new("R2010", units=_MILLIMETRES)
    space = document.modelspace()
    for layer, colour, traces in (
        ("engraving", prop.engraving_color, engraving(plate, prop.lines == "outline")),
        ("plate", prop.plate_color, [plate.outline]),
    ):
        rgb = channels(colour)
        document.layers.add(layer, color=_nearest_index(rgb), true_color=colors.rgb2int(rgb))
        # DXF's y grows upwards.
        for trace in traces:
            if trace.circle:
                x, y, radius = trace.circle
                space.add_circle(
                    (round(x, 4), round(plate.height - y, 4)), round(radius, 4), dxfattribs={"layer": layer}
                )
            else:
                points = (trace.points * (1, -1) + (0, plate.height)).round(4).tolist()
                space.add_lwpolyline(
                    points[:-1] if trace.closed else points, close=trace.closed, dxfattribs={"layer": layer}
                )
    corner = (round(plate.width, 4), round(plate.height, 4), 0)
    space.reset_extents((0, 0, 0), corner)
    # ezdxf copies those into the header only if neither corner is the origin.
    document.header["$EXTMIN"], document.header["$EXTMAX"] = (0, 0, 0), corner
    # Otherwise these would be added in an order that changes from one process to the next.
    for name in sorted(document.entitydb.dxf_types_in_use()):
        document.classes.add_class(name)
    text = io.StringIO()
    document.write(text)
    return text.getvalue().encode()


def _nearest_index(rgb: tuple[int, int, int]) -> int:
    """For programs that know only AutoCAD's numbered colours."""
    return min(
        range(1, 256), key=lambda index: sum((a - b) ** 2 for a, b in zip(colors.aci2rgb(index), rgb, strict=True))
    )
