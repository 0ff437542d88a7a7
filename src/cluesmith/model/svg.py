"""An author's SVG, made ready to be drawn as a browser draws it. What cannot be is refused by name."""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cluesmith.model.svg_styles import drawable_declarations, drawable_value, refuse
from cluesmith.support.errors import PuzzleError, quote

ELEMENT_LIMIT = 20_000
_SVG, _XLINK = "http://www.w3.org/2000/svg", "http://www.w3.org/1999/xlink"
_EMBEDDED = re.compile(r"data:(image|img)/(png|jpe?g)?;base64,", re.IGNORECASE)
_UNDRAWABLE = {"flowRoot": "flowed text", "meshgradient": "a mesh gradient", "hatch": "a hatch pattern"}


def parsed(svg: bytes) -> Element:
    """Without what editors keep in namespaces of their own, and with no namespace in its names."""
    try:
        root = ElementTree.fromstring(svg.lstrip(b"\xef\xbb\xbf \t\r\n"))
        if root.tag not in ("svg", f"{{{_SVG}}}svg"):
            raise ValueError("It is XML, but no SVG.")
        if sum(1 for _element in root.iter()) > ELEMENT_LIMIT:
            refuse(f"over {ELEMENT_LIMIT:,} elements")
        _drop_namespaces(root)
        _check_repeats(root)
    except PuzzleError:
        raise
    except (ElementTree.ParseError, ValueError, LookupError):
        raise PuzzleError("The SVG is damaged: save it again, or as a PNG.") from None
    except RecursionError:
        refuse("parts that hold themselves, or lie too deep within each other")
    return root


def _drop_namespaces(element: Element, depth: int = 0) -> None:
    if depth > 100:
        raise RecursionError
    element.tag = element.tag.removeprefix(f"{{{_SVG}}}")
    named = {name.removeprefix(f"{{{_XLINK}}}"): value for name, value in element.attrib.items()}
    element.attrib = {name: value for name, value in named.items() if name[0] != "{" or name.endswith("}space")}
    if element.tag != "foreignObject":
        for child in element:
            _drop_namespaces(child, depth + 1)
        element[:] = [child for child in element if child.tag[0] != "{" and child.tag not in ("metadata", "script")]


def _check_repeats(root: Element) -> None:
    """A few parts that each use the next ten times would take all memory to draw."""
    by_id = {element.get("id"): element for element in root.iter()}

    @cache
    def size(element: Element) -> int:
        values = " ".join(f"url({value})" if name == "href" else value for name, value in element.attrib.items())
        used = [by_id[name] for name in re.findall(r"""url\(\s*["']?\s*#([^"')\s]+)""", values) if name in by_id]
        return 1 + sum(map(size, (*element, *used)))

    if size(root) > 5 * ELEMENT_LIMIT:
        refuse("parts that are repeated too often")


def drawable(svg: bytes) -> Element:
    root = parsed(svg)
    sheets = "".join(each.text or "" for each in root.iter("style"))
    all_styles = sheets + ";".join(each.get("style", "") for each in root.iter())
    variables = frozenset(re.findall(r"(--[\w-]+)\s*:", all_styles))
    if lettering_in(root) and re.search("@font-face|@import", sheets, re.IGNORECASE):
        refuse("a font of its own", "turn its text into outlines")
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if not _is_left_out(child, parent)]
    for element in root.iter():
        _check_element(element)
        for name, value in element.attrib.items():
            is_style = name == "style"
            element.set(
                name,
                drawable_declarations(value, variables, element.attrib)
                if is_style
                else drawable_value(name, value, variables),
            )
        if element.tag == "style":
            sheet = re.sub(r"/\*.*?\*/|@import[^;]*;", "", element.text or "", flags=re.DOTALL)
            element.text = re.sub(
                r"(?<={)[^{}]*(?=})", lambda block: drawable_declarations(block[0], variables, {}), sheet
            )
    return root


def _is_left_out(element: Element, parent: Element) -> bool:
    """A piece of a web page that shows nothing, or that has a drawing to stand in for it."""
    if element.tag != "foreignObject":
        return element.tag == "flowRoot" and not "".join(element.itertext()).strip()
    styles = "".join(each.get("style", "") for each in element.iter())
    if parent.tag != "switch" and ("".join(element.itertext()).strip() or "gradient(" in styles):
        refuse("a piece of a web page in it (foreignObject)")
    return True


def _check_element(element: Element) -> None:
    if element.tag in _UNDRAWABLE:
        refuse(_UNDRAWABLE[element.tag])
    link = element.get("href", "#").strip()
    if element.tag != "a" and not link.startswith("#") and not _EMBEDDED.match(link):
        refuse(f"a link to {quote(link)}", "embed that picture as a PNG or JPEG")


def embedded_in(root: Element) -> Iterator[str]:
    """Its pictures, as data URLs."""
    return (link for element in root.iter() if _EMBEDDED.match(link := element.get("href", "").strip()))


def lettering_in(root: Element) -> str:
    return " ".join(" ".join("".join(each.itertext()) for each in root.iter("text")).split())


def as_text(root: Element) -> str:
    return ElementTree.tostring(root, encoding="unicode").replace("<svg", f'<svg xmlns="{_SVG}"', 1)
