"""The names that a kind in another package builds on. docs/contributing.md shows one."""

from cluesmith.drawing.shapes import Drawing, Label, Lines, Rings, Slot, box, polyline
from cluesmith.model.abilities import HasText, Mixable
from cluesmith.model.blocks import Figure, Flow, Heading, Step, Text
from cluesmith.model.guide import Guide, Hint, Method
from cluesmith.model.kind import Clue, Kind, Seeded
from cluesmith.model.options import Options, option
from cluesmith.model.page_tool import Entry, PageTool
from cluesmith.support.chance import Chance

__all__ = [
    "Chance",
    "Clue",
    "Drawing",
    "Entry",
    "Figure",
    "Flow",
    "Guide",
    "HasText",
    "Heading",
    "Hint",
    "Kind",
    "Label",
    "Lines",
    "Method",
    "Mixable",
    "Options",
    "PageTool",
    "Rings",
    "Seeded",
    "Slot",
    "Step",
    "Text",
    "box",
    "option",
    "polyline",
]
