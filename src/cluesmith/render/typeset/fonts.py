"""Which text the fonts can set. Typst cannot list what they cover, but under PDF/UA it refuses the rest."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache

from cluesmith.drawing.shapes import Drawing, Label
from cluesmith.render.typeset.run import typeset
from cluesmith.support.errors import PuzzleError, code_points, quote
from cluesmith.support.sentences import AnyOf, Named, Sentence, Use

# The guides use these, and the built-in fonts have them.
_COMMON = {*map(chr, range(32, 127)), *"\n‘’“”–—…·\u00a0"}
# PDF/UA refuses these in some places and not in others, so a probe could miss them.
_FORBIDDEN = re.compile("[\x00-\x1f\x7f\ufeff]")
_KANA = {"HIRAGANA", "KATAKANA"}
# By the first word of a letter's name, the commonest kinds of writing that the built-in fonts lack.
_SCRIPTS = {"CJK": "Chinese", "HANGUL": "Korean"} | {
    name.upper(): name
    for name in ("Arabic", "Bengali", "Devanagari", "Ethiopic", "Gujarati", "Tamil", "Telugu", "Thai")
}
_JOINERS = "\u200c\u200d"


def clusters(text: str) -> list[str]:
    """Each character with the marks on it. One font must have them all: the "1" of a keycap is no plain 1.

    >>> [len(each) for each in clusters("a1\\ufe0f\\u20e3b")]
    [1, 3, 1]
    """
    found: list[str] = []
    for character in text:
        if found and (character in _JOINERS or unicodedata.category(character).startswith("M")):
            found[-1] += character
        else:
            found.append(character)
    return found


def missing_clusters(texts: Iterable[str], font: str | None) -> set[str]:
    unsure = {cluster for text in set(texts) if not _COMMON.issuperset(text) for cluster in clusters(text)} - _COMMON
    forbidden = {cluster for cluster in unsure if _FORBIDDEN.match(cluster)}
    return forbidden | _probe(tuple(sorted(unsure - forbidden)), font)


@lru_cache(maxsize=64)
def _probe(unsure: tuple[str, ...], font: str | None) -> frozenset[str]:
    if not unsure:
        return frozenset()
    import typst

    try:
        typeset("typeset/probe", unsure, font)
    except typst.TypstError as error:
        # It usually names what it failed to set. Where it does not, halving finds out.
        named = "".join(re.findall(r'the text `"(.+?)"`', error.diagnostic))
        named = re.sub(r"\\u\{([0-9a-f]+)\}", lambda escape: chr(int(escape[1], 16)), named)
        # Of a character with marks it names only the character, which may well be fine alone.
        marked = {each[0] for each in unsure if len(each) > 1}
        if found := frozenset(named).intersection(unsure) - marked:
            return found | _probe(tuple(each for each in unsure if each not in found), font)
        if len(unsure) == 1:
            return frozenset(unsure)
        half = len(unsure) // 2
        return _probe(unsure[:half], font) | _probe(unsure[half:], font)
    return frozenset()


def check_characters(texts: Mapping[str, str], font: str | None) -> None:
    """An author's own words must print as written. `texts` are by option name."""
    missing = missing_clusters(texts.values(), font)
    for name, text in texts.items() if missing else ():
        if cluster := next((each for each in clusters(text) if each in missing), None):
            remedy = AnyOf("remove it", Sentence("{} to give a font that has it", Use("font")))
            template = "{} cannot be printed in these typefaces, and {} has {}: {}."
            raise PuzzleError(
                Sentence(template, _writing(cluster, text), Named(name), quote(cluster), remedy), field=name
            )


def _writing(cluster: str, text: str) -> str:
    """What a reader would call it.

    >>> _writing("北", "北京"), _writing("北", "北へ"), _writing("한", "한"), _writing("ก", "ก"), _writing("🐸", "🐸")
    ('Chinese', 'Japanese', 'Korean', 'Thai', 'This symbol')
    """
    script, *others = (unicodedata.name(each, "").partition(" ")[0] for each in cluster[0] + text)
    if script in _KANA or (script == "CJK" and not _KANA.isdisjoint(others)):
        return "Japanese"
    if not cluster[0].isalpha():
        return "This symbol"
    return _SCRIPTS.get(script, "This letter")


def with_code_points(text: str, missing: set[str]) -> str:
    """
    >>> with_code_points("To 北", {"北"})
    'To [U+5317]'
    """
    return "".join(f"[{code_points(each)}]" if each in missing else each for each in clusters(text))


def with_stand_ins(drawing: Drawing, font: str | None) -> Drawing:
    """The drawing with each label that no font can set replaced by its fallback."""
    missing = missing_clusters((s.text for s in drawing.shapes if isinstance(s, Label) and s.fallback), font)
    if not missing:
        return drawing
    shapes = (
        s._replace(text=s.fallback) if isinstance(s, Label) and not missing.isdisjoint(clusters(s.text)) else s
        for s in drawing.shapes
    )
    return replace(drawing, shapes=tuple(shapes))
