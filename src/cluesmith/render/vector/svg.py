"""A drawing as SVG."""

import json
import re
from collections.abc import Iterable
from functools import lru_cache
from html import escape

from cluesmith.drawing.lettering import in_its_direction
from cluesmith.drawing.shapes import Drawing, Label, Lines, Path, Photo, Rings, Shape, Step
from cluesmith.drawing.themes import Theme
from cluesmith.render.own_pictures import illustration_of

_SERIF = "'Libertinus Serif','Linux Libertine','Times New Roman','Liberation Serif',Times,serif"
_FACES = {
    "regular": "",
    "bold": ' font-weight="bold"',
    "italic": ' font-style="italic"',
    "own": ' font-style="italic"',
    "carved": ' font-variant="small-caps"',
    "mono": " font-family=\"'DejaVu Sans Mono',Menlo,Consolas,monospace\"",
}


def svg(drawing: Drawing, theme: Theme, size: tuple[str, str] | None = None) -> str:
    """In the theme's flat colours."""
    return document(drawing, theme, elements(drawing.shapes, theme), size)


def document(drawing: Drawing, theme: Theme, body: str, size: tuple[str, str] | None = None) -> str:
    width, height = number(drawing.width), number(drawing.height)
    outer = size or (f"{width}mm", f"{height}mm")
    paper = "" if theme.transparent else f'<rect width="{width}" height="{height}" fill="{theme.paper}"/>'
    family = f"'{theme.lettering}',{_SERIF}" if theme.lettering else _SERIF
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{outer[0]}" height="{outer[1]}" '
        f'viewBox="0 0 {width} {height}" role="img" aria-label="{escape(drawing.alt)}" fill="none" '
        f'stroke-linecap="round" stroke-linejoin="round" font-family="{family}" text-anchor="middle">'
        f"{paper}{body}</svg>\n"
    )


def elements(shapes: Iterable[Shape], theme: Theme) -> str:
    return "".join([_element(shape, theme) for shape in shapes])


def _element(shape: Shape, theme: Theme) -> str:
    if isinstance(shape, Photo):
        x, y, width, height = map(number, (shape.x, shape.y, shape.width, shape.height))
        source = escape(illustration_of(shape.data_url))
        return f'<image x="{x}" y="{y}" width="{width}" height="{height}" href="{source}"/>'
    colour = theme.colour(shape.tone)
    if isinstance(shape, Label):
        family = ""
        typefaces = {"own": theme.typefaces, "carved": (*theme.typefaces, "Cinzel", "Trajan Pro")}.get(shape.face)
        if typefaces:
            names = "".join(f"{json.dumps(name, ensure_ascii=False)}," for name in typefaces)
            family = f' font-family="{escape(names)}{_SERIF}"'
        elif theme.figures and shape.face in ("regular", "bold") and not any(map(str.isalpha, shape.text)):
            family = f' font-family="{theme.figures}"'
        elif re.search("[\u0180-\u036f\u1e00-\u1eff]", shape.text):
            # Within an SVG, Typst cannot take a letter with several accents from a second font.
            family = f' font-family="{_SERIF}"'
        anchor = "" if shape.anchor == "middle" else f' text-anchor="{shape.anchor}"'
        turn = f' transform="rotate({number(shape.turn)} {number(shape.x)} {number(shape.y)})"' if shape.turn else ""
        words = escape(in_its_direction(shape.text))
        return (
            f'<text x="{number(shape.x)}" y="{number(shape.y)}" font-size="{number(shape.size)}" '
            f'fill="{colour}"{anchor}{turn}{family}{_FACES[shape.face]}>{words}</text>'
        )
    pen = f'stroke="{colour}" stroke-width="{number(shape.width)}"'
    if isinstance(shape, Lines):
        fill = f' fill="{theme.colour(shape.fill)}"' if shape.fill else ""
        dash = f' stroke-dasharray="{number(shape.dash)}"' if shape.dash else ""
        return f'<path {pen}{fill}{dash} d="{path_data(shape.paths)}"/>' if shape.paths else ""
    paint = pen if shape.width else f'fill="{colour}"'
    return f"<g {paint}>{circles(shape)}</g>" if shape.centres else ""


def circles(rings: Rings) -> str:
    radius = number(rings.radius)
    return "".join([f'<circle cx="{number(x)}" cy="{number(y)}" r="{radius}"/>' for x, y in rings.centres])


def path_data(paths: Iterable[Path]) -> str:
    return "".join([_path(path) for path in paths])


def _path(path: Path) -> str:
    (x, y), end = path.start, "z" if path.closed else ""
    return f"M{number(x)} {number(y)}{''.join(map(_step, path.steps))}{end}"


@lru_cache(maxsize=4096)
def _step(step: Step) -> str:
    if len(step) == 2 and 0 in step:
        return f"v{number(step[1])}" if step[1] else f"h{number(step[0])}"
    return ("l" if len(step) == 2 else "c") + " ".join(map(number, step)).replace(" -", "-")


@lru_cache(maxsize=4096)
def number(value: float) -> str:
    """
    >>> number(2.50004), number(-0.00001), number(10.0)
    ('2.5', '0', '10')
    """
    return f"{round(value, 3) + 0.0:.3f}".rstrip("0").rstrip(".")
