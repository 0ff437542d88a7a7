"""Refusing an SVG that could run a script, load anything, or take all memory to draw."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import cache
from typing import NoReturn
from xml.parsers import expat

from cluesmith.support.errors import PuzzleError, quote

ELEMENT_LIMIT = 20_000
_SVG = "http://www.w3.org/2000/svg"
_ELEMENTS = re.compile(
    "svg|g|a|defs|symbol|use|switch|title|desc|metadata|style|path|rect|circle|ellipse|line|polyline|polygon"
    "|text|tspan|textPath|image|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|fe[A-Z]\\w+"
)
# Editors keep their own notes in other namespaces, which no viewer acts on. Browsers do act on these.
_ACTIVE_NAMESPACES = re.compile("xhtml|mathml|xinclude|xsl|xml-events", re.IGNORECASE)
_EMBEDDED = re.compile(r"data:image/(png|jpe?g);base64,", re.IGNORECASE)
# A backslash can spell any of the others.
_LOADS = re.compile(r"""url\(\s*(?!["']?\s*#)|@import|image-set|src\(|\\""", re.IGNORECASE)


def check_plain(svg: bytes, check_embedded: Callable[[str], object]) -> None:
    checker = _Checker(check_embedded)
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.StartElementHandler, parser.EndElementHandler = checker.start, checker.end
    parser.CharacterDataHandler = checker.text
    parser.EntityDeclHandler = lambda *_: _refuse("declares entities")
    parser.ProcessingInstructionHandler = lambda target, _: (
        target == "xml-stylesheet" and _refuse("loads a style sheet")
    )
    try:
        svg.decode()
        parser.Parse(svg.lstrip(b"\xef\xbb\xbf \t\r\n"), True)
        if _LOADS.search("".join(checker.styles)):
            _refuse("has a style that loads something")
        is_too_large = checker.size_when_drawn() > 5 * ELEMENT_LIMIT
    except PuzzleError:
        raise
    except (expat.ExpatError, ValueError, LookupError):
        raise PuzzleError("The SVG is damaged: save it again, or as a PNG.") from None
    except RecursionError:
        is_too_large = True
    if is_too_large:
        _refuse("repeats its own parts too often")


def _refuse(fault: str) -> NoReturn:
    raise PuzzleError(f"The SVG {fault}: save it as a plain SVG, or as a PNG.")


class _Checker:
    def __init__(self, check_embedded: Callable[[str], object]) -> None:
        self.check_embedded = check_embedded
        self.styles: list[str] = []
        # The tag and id of each element that is open.
        self.open: list[tuple[str, str]] = []
        # By id, with "" for the whole: how many elements lie within, and which ids they refer to.
        self.sizes: Counter[str] = Counter()
        self.references: dict[str, list[str]] = defaultdict(list)

    def start(self, name: str, attributes: dict[str, str]) -> None:
        namespace, _, tag = name.rpartition(" ")
        if not self.open and (namespace, tag) != (_SVG, "svg"):
            raise ValueError("It is XML, but no SVG.")
        if (namespace in (_SVG, "") and not _ELEMENTS.fullmatch(tag)) or _ACTIVE_NAMESPACES.search(namespace):
            _refuse(f"has a {quote(tag)} element, which a picture here may not")
        self.open.append((tag, attributes.get("id", "")))
        owners = {"", *(each for _, each in self.open)}
        self.sizes.update(owners)
        if self.sizes[""] > ELEMENT_LIMIT or len(self.open) > 100:
            _refuse(f"has over {ELEMENT_LIMIT:,} elements, or nests them over 100 deep")
        for key, value in attributes.items():
            for target in self._targets(key, value):
                for owner in owners:
                    self.references[owner].append(target)

    def _targets(self, key: str, value: str) -> list[str]:
        """The ids that an attribute refers to."""
        namespace, _, name = key.rpartition(" ")
        if name.lower().startswith("on"):
            _refuse("has a script")
        if name == "href":
            if _EMBEDDED.match(value):
                self.check_embedded(value)
                return []
            if not value.startswith("#"):
                _refuse(f"links to {quote(value)}")
            return [value[1:]]
        if not namespace and _LOADS.search(value):
            _refuse("has a style that loads something")
        return re.findall(r"""url\(\s*["']?\s*#([^"')\s]+)""", value)

    def end(self, _name: str) -> None:
        self.open.pop()

    def text(self, text: str) -> None:
        if any(tag == "style" for tag, _ in self.open):
            self.styles.append(text)

    def size_when_drawn(self) -> int:
        @cache
        def size(owner: str) -> int:
            return self.sizes[owner] + sum(size(target) for target in self.references.get(owner, ()) if target)

        return size("")
