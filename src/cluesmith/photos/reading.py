"""Solving from a picture. Telling one from other files needs no extra; reading it needs [scan]."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO, NamedTuple

from cluesmith.photos.formats import format_of
from cluesmith.support import extras, writing
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.files import PathLike
from cluesmith.support.reports import notify
from cluesmith.support.sentences import Named, Sentence

if TYPE_CHECKING:
    from cluesmith.kinds.glyph.scan.read import Scan

_ENDINGS = (
    ".png",
    ".jpg",
    ".jpeg",
    ".webp",
    ".svg",
    ".pdf",
    ".heic",
    ".heif",
    ".avif",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
)
_ONLY_GLYPHS = "Only glyphs can be read from pictures"


def is_picture(data: bytes, name: str = "") -> bool:
    return format_of(data) is not None or name.lower().endswith(_ENDINGS)


class Aids(NamedTuple):
    """What a picture cannot say for itself, and where to show what was seen in it."""

    alphabet: str | None = None
    language: str | None = None
    overlay: PathLike | BinaryIO | None = None


class SeenClue(NamedTuple):
    scan: "Scan"
    has_overlay: bool
    pages: int

    def answer(self) -> str:
        """The one reading. Anything short of certain is an error."""
        if self.scan.doubt:
            raise self._unsure()
        notify(*self._unread(), *self.scan.notices)
        return self.scan.texts[0]

    def readings(self, limit: int) -> list[str]:
        if not self.scan.texts:
            raise self._unsure()
        notify(*self._unread(), *self.scan.notices)
        if self.scan.doubt:
            notify(Sentence("These are guesses, as {}.", self.scan.doubt))
        return self.scan.texts[:limit]

    def _unread(self) -> list[str]:
        """Other pages hold a handout's worked example or other teams' cards, which must not pass for the puzzle."""
        sentence = (
            f"Only the first of the PDF's {self.pages:,} pages was read: for another, save it as a file of its own."
        )
        return [sentence] if self.pages > 1 else []

    def _unsure(self) -> PuzzleError:
        unread = "".join(f" {sentence}" for sentence in self._unread())
        if self.scan.trace is None:
            return PuzzleError(
                "No glyph can be seen in the picture: show all of it, flat, sharp and evenly lit. "
                f"{_ONLY_GLYPHS} (for an element puzzle, type its numbers instead).{unread}"
            )
        if not self.scan.trace.complete:
            unread = f" {_ONLY_GLYPHS}.{unread}"
        guess = f"; it may say {quote(self.scan.texts[0], 200)}" if self.scan.texts else ""
        shown = "in the overlay" if self.has_overlay else Sentence("with {}", Named("overlay"))
        return PuzzleError(
            Sentence(
                "Cannot be sure of the glyph, as {}{}: see what was read {}.{}", self.scan.doubt, guess, shown, unread
            )
        )


def read(data: bytes, path: str | None, aids: Aids, guesses: int) -> SeenClue:
    """`path` is where the picture came from, which its overlay must not replace."""
    alphabet, language, overlay = aids
    if alphabet is not None and not (str(alphabet).isascii() and str(alphabet).isprintable()):
        raise PuzzleError(
            "An alphabet's marks are plain ASCII: give them as the handout does, like ,!7", field="alphabet"
        )
    if isinstance(overlay, str | os.PathLike):
        _check_overlay(Path(overlay), path)
    extras.require("scan", "Reading a picture")
    from cluesmith.kinds.glyph.scan.overlay import overlay_of
    from cluesmith.kinds.glyph.scan.read import scan
    from cluesmith.photos.pixels import decoded

    picture = decoded(data)
    seen = scan(picture.pixels, format_of(data) == "PDF", alphabet, language or "en", guesses)
    if isinstance(overlay, str | os.PathLike):
        writing.write({Path(overlay): overlay_of(seen)})
    elif overlay is not None:
        overlay.write(overlay_of(seen))
    return SeenClue(seen, overlay is not None, picture.pages)


def _check_overlay(overlay: Path, picture: str | None) -> None:
    if overlay.suffix.lower() != ".png" or (picture and overlay.exists() and overlay.samefile(picture)):
        raise PuzzleError(
            Sentence("{} writes a new PNG: give it a name of its own that ends in .png.", Named("overlay")),
            field="overlay",
        )
