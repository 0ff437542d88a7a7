"""What the workshop offers to download."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from fastapi.responses import Response

from cluesmith.model.abilities import HasTeachingStones
from cluesmith.model.hunt import Hunt
from cluesmith.model.kind import AnyKind
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.room import Room
from cluesmith.render.picture.scene import scene_of
from cluesmith.render.picture.writers import BITMAPS, pixels
from cluesmith.service import hunts, rooms
from cluesmith.service import puzzles as service
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing
from cluesmith.web import limits
from cluesmith.web.replies import attachment, zipped


class Download(NamedTuple):
    file: str
    label: str
    group: str
    options: Mapping[str, Any] = {}

    @property
    def format(self) -> str:
        return self.file.rsplit(".", 1)[-1]


_MAIN, _PICTURES, _STAFF, _MACHINES = "Main", "Only the picture", "For you", "For machines"
_STONES = "stones.zip"
_DOWNLOADS = (
    Download("handout.pdf", "Handout", _MAIN),
    Download("key.pdf", "Answer key", _MAIN, {"sheet": "key"}),
    Download("hints.pdf", "Hint cards", _MAIN, {"sheet": "hints"}),
    Download("play.html", "Playable page", _MAIN),
    Download("puzzle.png", "Picture", _PICTURES),
    Download("puzzle.svg", "Picture", _PICTURES),
    Download("puzzle.webp", "Picture", _PICTURES),
    Download("puzzle.jpg", "Picture", _PICTURES),
    Download("picture.pdf", "Picture", _PICTURES, {"bare": True}),
    Download("solution.png", "Solution", _STAFF, {"solved": True}),
    Download("solution.svg", "Solution", _STAFF, {"solved": True}),
    Download("puzzle.json", "Saved puzzle", _STAFF),
    Download(_STONES, "Teaching stones", _STAFF),
    Download("cut.svg", "Cutter", _MACHINES, {"cut": True}),
    Download("cut.dxf", "Cutter", _MACHINES),
    Download("tablet.stl", "Tablet", _MACHINES),
)


def downloads_for(kind: AnyKind) -> list[Download]:
    return [
        each
        for each in _DOWNLOADS
        if (each.group != _MACHINES or kind.engravable)
        and (each.file != _STONES or isinstance(kind, HasTeachingStones))
    ]


def files_for(puzzles: Sequence[Puzzle], file: str, combined: bool) -> tuple[str, bytes]:
    """The name and bytes of one file, or of a zip of it for each variant."""
    chosen = next((each for each in downloads_for(puzzles[0].kind) if each.file == file), None)
    if chosen is None:
        raise PuzzleError(f"This puzzle has no download called {quote(file)}: choose one from the list.")
    if file == _STONES:
        return file, zipped(
            {f"stone-{n}.png": limits.render(puzzles[0], "png", {"teaching_stone": n}) for n in (1, 2, 3)}
        )
    if chosen.group != _MACHINES and chosen.format != "json":
        width, height = pixels(scene_of(puzzles[0]).drawing, puzzles[0].look.length)
        # A sheet or an SVG paints its ground at a size of its own.
        limits.check_painting(
            puzzles, min(width * height, limits.PIXEL_LIMIT) if chosen.format in BITMAPS else 1_500_000
        )
    if combined and len(puzzles) > 1 and chosen.format == "pdf":
        return file, service.combine(puzzles, chosen.options)
    rendered = [limits.render(puzzle, chosen.format, chosen.options) for puzzle in puzzles]
    if len(rendered) == 1:
        return file, rendered[0]
    stem = file.rsplit(".", 1)[0]
    contents = {f"{stem}-{number:02}.{chosen.format}": data for number, data in enumerate(rendered, 1)}
    return f"{stem}-variants.zip", zipped(contents)


def hunt_download(hunt: Hunt, file: str, remarks: Callable[[], list[str]]) -> Response:
    """One of its files by name, or "hunt.zip". The `remarks` are known only once it is printed."""
    names = [*hunts.document_names(hunt), "hunt.json", "hunt.xlsx", hunts.SCORES, "hunt.zip"]
    if file not in names:
        raise PuzzleError(f"The hunt has no file called {quote(file)}: choose {listing(names, 'or')}.")
    if file == "hunt.json":
        return attachment(file, hunts.saved(hunt).encode(), remarks())
    if file.endswith(".xlsx"):
        return attachment(file, hunts.workbooks(hunt)[file], remarks())
    limits.check_painting(card.puzzle for card in hunt.cards)
    contents = hunts.files(hunt) if file == "hunt.zip" else hunts.documents(hunt)
    if file != "hunt.zip":
        return attachment(file, contents[file], remarks())
    return attachment(
        file, zipped(contents | ({"warnings.txt": "\n".join(remarks()).encode()} if remarks() else {})), remarks()
    )


def room_download(room: Room, file: str, remarks: Callable[[], list[str]]) -> Response:
    """One of its files by name, or "room.zip"."""
    return attachment(file, zipped(rooms.files(room)) if file == "room.zip" else rooms.file(room, file), remarks())
