"""A workbook's XML, read a piece at a time and without its namespaces."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat

_DEEPEST = 100


@dataclass(slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    children: list["Element"] = field(default_factory=list)
    # Its own, without that of its children.
    text: str = ""

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]


def elements_in(xml: bytes, *tags: str) -> list[Element]:
    found: list[Element] = []
    follow(xml, tags, lambda _element: None, found.append)
    return found


def follow(
    xml: bytes, whole: tuple[str, ...], on_start: Callable[[Element], None], on_whole: Callable[[Element], None]
) -> None:
    """Report each element as it starts. One whose tag is among `whole` is reported again with all that it holds."""
    within: list[Element] = []

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Element(_local(tag), {_local(name): value for name, value in attributes.items()})
        on_start(element)
        if len(within) > _DEEPEST:
            raise ValueError("No workbook nests so deep.")
        if within:
            within[-1].children.append(element)
        if within or element.tag in whole:
            within.append(element)

    def end(_tag: str) -> None:
        if len(within) == 1:
            on_whole(within[0])
        del within[-1:]

    def text(piece: str) -> None:
        if within and len(within[-1].text) < 10_000:
            within[-1].text += piece

    def refuse(*_: object) -> None:
        raise ValueError("A workbook has no use for a document type, whose entities could fill all memory.")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.StartDoctypeDeclHandler = refuse
    parser.Parse(_tidied(xml), True)


def _tidied(xml: bytes) -> bytes:
    """Without the faults that calamine passes over and expat does not."""
    controls = rb"[\x00-\x08\x0b\x0c\x0e-\x1f]|&#(x0*1?[0-9a-fA-F]|0*[12]?[0-9]);"
    return re.sub(controls, b"", xml).lstrip(b"\xef\xbb\xbf \t\r\n")


def _local(name: str) -> str:
    return name.rpartition(":")[2]
