"""The styles of an author's SVG. Typst prints a colour that it does not know as black, so each is checked first."""

import re
from collections.abc import Collection, Mapping
from typing import NoReturn

import webcolors

from cluesmith.support.errors import PuzzleError, quote

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_WORDS = ("", "none", "currentcolor", "transparent", "inherit", "context-fill", "context-stroke")
_NUMBER = r"[-+.\d]+(?:%|deg)?"
_COLOUR = re.compile(
    rf"#(?:[0-9a-f]{{3,4}}|[0-9a-f]{{6}}|[0-9a-f]{{8}})|(?:rgb|hsl)a?\(\s*{_NUMBER}(?:[,\s]+{_NUMBER}){{2}}(?:\s*,\s*[.\d]+)?\s*\)"
)
_SANS_SERIF = re.compile(
    "sans|arial|helvetica|inter|roboto|myriad|verdana|segoe|calibri|tahoma|montserrat", re.IGNORECASE
)


def refuse(what: str, remedy: str = "take that out") -> NoReturn:
    raise PuzzleError(f"The SVG has {what}, which cannot be printed: {remedy}, or save it as a PNG.")


def drawable_declarations(block: str, variables: Collection[str], attributes: Mapping[str, str]) -> str:
    """Where a newer value follows an older one for the same property, as Figma writes them, the older one serves."""
    kept: dict[str, str] = {}
    for name, value in re.findall(r"([\w-]+)\s*:((?:[^;(]|\([^()]*\)|\()*)", block):
        try:
            kept[name] = drawable_value(name, value.strip(), variables)
        except PuzzleError:
            if name not in kept and name not in attributes:
                raise
            continue
        if name == "transform" and re.search(r"\d(px|deg|turn|rad|%)", value):
            refuse(f"the CSS transform {quote(value.strip())}")
    return ";".join(f"{name}:{value}" for name, value in kept.items())


def drawable_value(name: str, value: str, variables: Collection[str]) -> str:
    """`variables` are those that the SVG sets. Any other has its fallback."""
    if name.startswith(("--", "data-")) or name in ("href", "d", "id"):
        return value
    unset = re.fullmatch(r"var\(\s*(--[\w-]+)\s*,(.*)\)", value, re.DOTALL)
    if unset and unset[1] not in variables:
        value = unset[2].strip()
    if variable := re.search(r"var\(\s*--[\w-]+", value):
        refuse(f"the CSS variable {quote(variable[0] + ')')}", "give its value instead")
    if name == "font-family" and _SANS_SERIF.search(value):
        # Only our own fonts are at hand, so the nearest of them stands in.
        return f"{value.removesuffix('!important')},'Atkinson Hyperlegible'"
    if name in _PAINTS:
        value = re.sub(r"\s*icc-color\(.*\)", "", value)
        colour = re.sub(r"""^url\(\s*["']?#[^)]*\)|!important$""", "", value.strip().lower()).strip()
        if not (colour in _WORDS or _COLOUR.fullmatch(colour) or colour in webcolors.names()):
            refuse(f"the colour {quote(value)}", "give it as #rrggbb")
    return value
