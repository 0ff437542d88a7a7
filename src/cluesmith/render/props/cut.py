"""An SVG for a cutter or plotter."""

from cluesmith.model.puzzle import Puzzle
from cluesmith.render.props.plate import Trace, engraving, plate_for
from cluesmith.render.vector.svg import number

# Cutters' software treats a hairline as a path to follow.
_HAIRLINE = 'fill="none" stroke-width="0.1" stroke-linecap="round" stroke-linejoin="round"'


def cutter_svg(puzzle: Puzzle) -> bytes:
    prop, plate = puzzle.prop, plate_for(puzzle)
    traces = engraving(plate, prop.lines == "outline")
    if prop.lines == "outline":
        # One filled path, so that the holes in rings stay holes.
        paint = f'fill="{prop.engraving_color}" fill-rule="evenodd"'
        drawn = f'<path d="{"".join(map(_data, traces))}"/>\n'
    else:
        paint, drawn = f'stroke="{prop.engraving_color}" {_HAIRLINE}', "".join(map(_element, traces))
    # The plate comes last: once it is cut out, it may shift.
    layers = (
        ("engraving", paint, drawn),
        ("plate", f'stroke="{prop.plate_color}" {_HAIRLINE}', _element(plate.outline)),
    )
    width, height = number(plate.width), number(plate.height)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">\n'
        + "".join(
            f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}" {style}>\n{content}</g>\n'
            for name, style, content in layers
        )
        + "</svg>\n"
    ).encode()


def _element(trace: Trace) -> str:
    if trace.circle:
        return '<circle cx="{}" cy="{}" r="{}"/>\n'.format(*map(number, trace.circle))
    return f'<path d="{_data(trace)}"/>\n'


def _data(trace: Trace) -> str:
    points = trace.points[:-1] if trace.closed else trace.points
    return "M" + "L".join(f"{number(x)} {number(y)}" for x, y in points.tolist()) + ("Z" if trace.closed else "")
