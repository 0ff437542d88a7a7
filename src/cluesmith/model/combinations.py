"""What opens a lock: digits, a word, directions or colours."""

import re
import unicodedata
from typing import Literal, NamedTuple

from cluesmith.locale import _, fact, ngettext
from cluesmith.locale.languages import ENGLISH
from cluesmith.model.capitals import in_capitals
from cluesmith.model.text import bare_letters, check_length, prepare
from cluesmith.support.errors import PuzzleError, quote

LockType = Literal["digits", "word", "directions", "colours"]

SHORTEST, LONGEST = 2, 12
ARROWS, _INITIALS = "↑↓←→", "UDLR"
# As phones and word processors write them.
_OTHER_ARROWS = str.maketrans("⬆⬇⬅➡⇧⇩⇦⇨▲▼◀▶", ARROWS * 3, "\ufe0e\ufe0f")
_WORDS_OF_INITIALS = ("DULL", "LULL", "RUDD")
_EXAMPLES = "472, CRANE, up up left, or red blue green"


class Combination(NamedTuple):
    type: LockType
    # Digits, capitals, arrows, or the English names of colours.
    parts: tuple[str, ...]

    @property
    def has_dials(self) -> bool:
        """Whether the lock itself shows how long its combination is."""
        return self.type in ("digits", "word")

    @property
    def shown(self) -> str:
        """In the language that is being spoken."""
        return self.spellings[0]

    @property
    def spellings(self) -> tuple[str, ...]:
        """The ways to write it.

        >>> combination_in("↑ ↑ ←").spellings
        ('up up left', '↑↑←', 'UUL')
        """
        joined = "".join(self.parts)
        if self.has_dials:
            return (joined,)
        names = names_of(self.type)
        in_words = [" ".join(names[part][choice] for part in self.parts) for choice in (0, -1)]
        signs = [joined, joined.translate(str.maketrans(ARROWS, _INITIALS))] if self.type == "directions" else []
        return tuple(dict.fromkeys([*in_words, *signs]))

    @property
    def lock_in_words(self) -> str:
        """All that players may know of it."""
        if self.type == "digits":
            return ngettext("{count} digit", "{count} digits", len(self.parts))
        if self.type == "word":
            return ngettext("{count:,} letter", "{count:,} letters", len(self.parts))
        return _("Directions") if self.type == "directions" else _("Colours")


def names_of(type: LockType) -> dict[str, list[str]]:
    """Each direction or colour with its names, of which the first is printed."""
    english = [names.split()[0] for names in ENGLISH.facts["optional"][type]]
    parts = ARROWS if type == "directions" else english
    return {part: names.split() for part, names in zip(parts, fact("optional", type), strict=True)}


def combination_in(text: str) -> Combination:
    """
    >>> [combination_in(each).type for each in ("0 4 7", "Crane", "Up, up, LEFT", "UULD", "red-blue", "red")]
    ['digits', 'word', 'directions', 'directions', 'colours', 'word']
    """
    check_length(len(text))
    # A spreadsheet may export a whole number with a decimal.
    plain = re.sub(r"^([0-9]{2,})[.,]0$", r"\1", unicodedata.normalize("NFKC", text).translate(_OTHER_ARROWS).strip())
    if not (pieces := re.findall(rf"[{ARROWS}]|[^\s,;.:/'\"‘’“”>–{ARROWS}-]+", plain)):
        raise _refusal(f"The combination is empty: give one such as {_EXAMPLES}.")
    found = _sequence(pieces) or _on_dials(pieces, text)
    if not SHORTEST <= len(found.parts) <= LONGEST:
        raise _refusal(f"A combination has {SHORTEST} to {LONGEST} parts, and this has {len(found.parts)}: change it.")
    return found


def _sequence(pieces: list[str]) -> Combination | None:
    """A lone RED or LEFT is a word."""
    if len(pieces) == 1 and set(word := pieces[0].upper()) <= set(_INITIALS) and word not in _WORDS_OF_INITIALS:
        pieces = list(word)
    if len(pieces) == 1:
        return None
    for type in ("directions", "colours"):
        parts = [_meanings(type).get(bare_letters(piece) or piece) for piece in pieces]
        if all(parts):
            return Combination(type, tuple(filter(None, parts)))
        if any(part and len(piece) > 1 for part, piece in zip(parts, pieces, strict=True)):
            stranger, known = pieces[parts.index(None)], ", ".join(names[0] for names in names_of(type).values())
            raise _refusal(f"{quote(stranger)} is not one of a lock's {type}: choose among {known}.")
    return None


def _meanings(type: LockType) -> dict[str, str]:
    """English is understood in every language."""
    found: dict[str, str] = {}
    for (part, names), english in zip(names_of(type).items(), ENGLISH.facts["optional"][type], strict=True):
        spellings = (each for name in (*names, *english.split()) for each in (name, prepare(name)))
        found |= dict.fromkeys(map(bare_letters, spellings), part)
    if type == "directions":
        found |= dict(zip(ARROWS + _INITIALS.lower(), ARROWS * 2, strict=True))
    return found


def _on_dials(pieces: list[str], text: str) -> Combination:
    joined = "".join(pieces)
    if len(pieces) in (1, len(joined)):
        if joined.isascii() and joined.isdigit():
            return Combination("digits", tuple(joined))
        if joined.isalpha():
            return Combination("word", tuple(in_capitals(joined, spell_digits=False)))
    raise _refusal(f"{quote(text)} is not digits, one word, directions or colours: give one such as {_EXAMPLES}.")


def _refusal(sentence: str) -> PuzzleError:
    return PuzzleError(sentence, field="message")
