"""Reading a clue, whatever form it comes in, without its answer."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from cluesmith.puzzle import pictures, saved
from cluesmith.support import extras, files
from cluesmith.support.errors import PuzzleError, quote

if TYPE_CHECKING:
    from cluesmith.kinds.glyph.scan.read import Scan

READINGS, READING_LIMIT = 20, 10_000
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".svg", ".pdf", ".heic", ".gif", ".bmp", ".tif", ".tiff")


def solve_numbers(
    numbers: str | Iterable[int | str], substitute: str | Mapping[str, str], cross_out: str | Iterable[str]
) -> str:
    from cluesmith.kinds.elements.clue import read_part
    from cluesmith.kinds.elements.wording import typed_part

    return read_part(typed_part(numbers, substitute, cross_out))


def checked_limit(limit: int) -> int:
    if type(limit) is not int or not 1 <= limit <= READING_LIMIT:
        raise PuzzleError(f"Cannot list {quote(limit)} readings: ask for 1 to {READING_LIMIT:,}.", field="limit")
    return limit


@dataclass
class Source:
    """A puzzle's JSON file, or a picture of a glyph. `alphabet` and `language` say what a picture cannot."""

    data: bytes
    name: str = ""
    alphabet: str | None = None
    language: str | None = None
    # Whether to look for all of a doubtful picture's readings, not just a first guess.
    every: bool = False

    @classmethod
    def open(cls, source: files.PathLike, alphabet: str | None, language: str | None, every: bool = False) -> "Source":
        data = saved.bytes_of(source, pictures.FILE_LIMIT)
        return cls(data, "" if saved.is_json_text(source) else os.fspath(source), alphabet, language, every)

    @cached_property
    def is_picture(self) -> bool:
        picture = pictures.sort_of(self.data) is not None or self.name.lower().endswith(_PICTURE_ENDINGS)
        if not picture and (self.alphabet is not None or self.language is not None):
            raise PuzzleError("A JSON file states its own alphabet and language: give those only with a picture.")
        return picture

    def answer(self) -> str:
        """The one reading. Anything short of certain is an error."""
        if not self.is_picture:
            kind, clue = saved.read_clue(self._json())
            return kind.decode(clue)
        if self._scan.doubt:
            raise self._unsure()
        return self._scan.texts[0]

    def readings(self, limit: int) -> list[str]:
        if not self.is_picture:
            kind, clue = saved.read_clue(self._json())
            return kind.readings(clue, limit)
        if not self._scan.texts:
            raise self._unsure()
        return self._scan.texts[:limit]

    def notices(self) -> list[str]:
        if not self.is_picture:
            return []
        return [*self._scan.notices, *([f"These are guesses, as {self._scan.doubt}."] if self._scan.doubt else [])]

    def overlay(self) -> bytes:
        """A PNG of what was seen in the picture."""
        if not self.is_picture:
            raise PuzzleError("--overlay shows what was seen in a picture: drop it for a JSON file.")
        seen = self._scan
        from cluesmith.kinds.glyph.scan.overlay import overlay

        return overlay(seen)

    def _json(self) -> object:
        files.check_size(len(self.data), saved.PUZZLE_LIMIT, "The JSON file")
        return saved.parse_bytes(self.data)

    @cached_property
    def _scan(self) -> "Scan":
        extras.require("scan", "Reading a picture")
        if self.alphabet is not None and not (str(self.alphabet).isascii() and str(self.alphabet).isprintable()):
            raise PuzzleError(
                "An alphabet's marks are plain ASCII: give them as the handout does, like ,!7", field="alphabet"
            )
        from cluesmith.kinds.glyph.scan.read import scan as read
        from cluesmith.puzzle.pixels import grey_of

        limit, upright = READING_LIMIT if self.every else READINGS, pictures.sort_of(self.data) == "pdf"
        return read(grey_of(self.data), upright, self.alphabet, self.language or "en", limit)

    def _unsure(self) -> PuzzleError:
        seen = self._scan
        if seen.trace is None:
            return PuzzleError(
                "No glyph can be seen in the picture: show all of it, flat, sharp and evenly lit "
                "(for an element puzzle, type its numbers instead)."
            )
        guess = f"; it may say {quote(seen.texts[0], 200)}" if seen.texts else ""
        return PuzzleError(f"Cannot be sure of the glyph, as {seen.doubt}{guess}: see what was read with --overlay.")
