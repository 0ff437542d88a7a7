"""Lettering as outlines, so that it lies exactly on its painted groove whatever fonts a viewer has."""

from cluesmith.drawing.lettering import is_right_to_left
from cluesmith.drawing.shapes import Drawing, Label
from cluesmith.drawing.themes import Theme
from cluesmith.render.typeset.fonts import clusters, missing_clusters
from cluesmith.render.typeset.run import own_families, typeset
from cluesmith.render.vector.svg import elements


def outlined(drawing: Drawing, theme: Theme, font: str | None) -> str:
    """The drawing's SVG elements, without the labels that no font here can set."""
    left_out = unsettable(drawing, font)
    labels = [shape for shape in drawing.shapes if isinstance(shape, Label) and shape not in left_out]
    strokes = elements((shape for shape in drawing.shapes if not isinstance(shape, Label)), theme)
    if not labels:
        return strokes
    page = {
        "width": drawing.width,
        "height": drawing.height,
        "families": own_families(font),
        "labels": [
            label._asdict() | {"colour": theme.colour(label.tone), "is_rtl": is_right_to_left(label.text)}
            for label in labels
        ],
    }
    lettering = typeset("vector/lettering", page, font, "svg")[0].decode()
    # Without its own root, which would set a size.
    inner = lettering[lettering.index(">") + 1 : lettering.rindex("</svg>")]
    return f'{strokes}<g xmlns:xlink="http://www.w3.org/1999/xlink">{inner}</g>'


def unsettable(drawing: Drawing, font: str | None) -> list[Label]:
    labels = [shape for shape in drawing.shapes if isinstance(shape, Label)]
    missing = missing_clusters((label.text for label in labels), font)
    return [label for label in labels if not missing.isdisjoint(clusters(label.text))] if missing else []
