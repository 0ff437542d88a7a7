"""Writing a hunt into a folder that may hold another, whose cards may be out in the world."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from cluesmith.hunt.cards import fingerprint, in_place_of
from cluesmith.hunt.workbook import WORKBOOK
from cluesmith.model.hunt import Hunt
from cluesmith.service import hunts
from cluesmith.service.earlier_files import OUR_PDF, contents_at, is_marked, not_ours, spare_name
from cluesmith.service.hunts import RECORD, SCORES
from cluesmith.store.hunts import FILE_LIMIT
from cluesmith.support import files, writing
from cluesmith.support.errors import PuzzleError, sentence_of
from cluesmith.support.files import named
from cluesmith.support.json_files import Source, json_in
from cluesmith.support.reports import collecting_reports, notify, warn
from cluesmith.support.sentences import Named, Sentence, Use
from cluesmith.support.workbooks import is_unedited

_CHANGES = "changes.pdf"
# By a pattern for their names, what only our own files hold.
_OUR_MARKS = {
    r"hunt\.json": rb'"format"\s*:[\s\S]*"teams"\s*:',
    r".*\.pdf": OUR_PDF,
    r"site/index\.html": rb"function fetchedCard",
    r"site/offline\.js": rb"caches\.open\(`cluesmith ",
    r"site/cards/.*": rb"",
}
# The PDFs of format 1 say only what made them.
_UNMARKED_PDF = rb"/Creator ?\(Typst|/Producer ?\(pypdf"


def hunt_to_amend(source: Source) -> Hunt:
    """From its file, or from the folder that holds that."""
    # Unlike Path.is_dir, this takes a whole JSON text for no folder, and raises nothing.
    if isinstance(source, str | os.PathLike) and os.path.isdir(source):  # noqa: PTH112
        source = Path(os.fsdecode(source)) / RECORD
    try:
        if isinstance(source, str | os.PathLike) and os.fsdecode(source).lower().endswith((".xlsx", ".csv", ".pdf")):
            raise PuzzleError("Name the hunt.json that was written with the hunt, or its folder.")
        return hunts.open_hunt(json_in(source, FILE_LIMIT))
    except PuzzleError as error:
        raise PuzzleError(Sentence("{}: {}", Named("amend"), sentence_of(error)), field="amend") from None


def save_hunt(hunt: Hunt, folder: Path) -> list[str]:
    """Returns the names of the files. The record that was there is kept, as the only one of what was printed."""
    record = contents_at(folder / RECORD)
    earlier = _opened(record)
    hunt = in_place_of(earlier, hunt) if earlier else hunt
    contents = hunts.files(hunt)
    contents |= _closed_pages(folder, hunt, contents)
    notices = _leave_the_authors_workbook(folder, contents) + _leave_the_marks(folder, contents, hunt.revision)
    for name in contents.keys() - {WORKBOOK}:
        if (there := contents_at(folder / name)) not in (b"", contents[name]) and not _is_ours(name, there, earlier):
            raise not_ours(folder / name)
    kept, warnings = _kept(folder, record, earlier, hunt) if record not in (b"", contents[RECORD]) else ({}, [])
    if lists := [name for name in kept if name.endswith(".pdf")]:
        notices.append(f"The last list of changes is kept as {lists[0]}.")
        notices[-1] += " If it is not yet carried out, do that first." * _follows(hunt, earlier)
    # In this order, a kill at any moment leaves both records in plain sight.
    contents = kept | {RECORD: contents[RECORD]} | contents
    unchanged = [
        name for name in contents if files.is_an_input(folder / name) and contents_at(folder / name) == contents[name]
    ]
    writing.write_folder(folder, contents, may_replace=[RECORD, *unchanged])
    notify(*notices)
    warn(*warnings)
    return list(contents)


def _opened(record: bytes) -> Hunt | None:
    with suppress(PuzzleError), collecting_reports():
        return hunts.open_hunt(json_in(record, FILE_LIMIT))
    return None


def _closed_pages(folder: Path, hunt: Hunt, contents: Mapping[str, bytes]) -> dict[str, bytes]:
    """Pages of cards that no record here knows are emptied, as nothing can be said in them without their keys."""
    if not hunt.layout.url:
        return {}
    names = (f"site/cards/{path.name}" for path in folder.glob("site/cards/*.bin"))
    return {name: b"" for name in names if re.fullmatch(r"site/cards/[0-9a-f]{20}\.bin", name) and name not in contents}


def _leave_the_authors_workbook(folder: Path, contents: dict[str, bytes]) -> list[str]:
    path = folder / WORKBOOK
    if (workbook := contents_at(path)) and not is_unedited(workbook):
        del contents[WORKBOOK]
        return [f"{named(path)} was saved by another program, so it was left as it is."]
    if files.is_an_input(path):
        del contents[WORKBOOK]
    return []


def _leave_the_marks(folder: Path, contents: dict[str, bytes], revision: int) -> list[str]:
    """A score sheet that was saved by a spreadsheet program may hold a day's marks."""
    names = chain(
        [SCORES, f"scores.revision-{revision}.xlsx"], (f"scores.revision-{revision}-{n}.xlsx" for n in count(2))
    )
    name = next(name for name in names if not (there := contents_at(folder / name)) or is_unedited(there))
    contents[name] = contents.pop(SCORES)
    return [] if name == SCORES else [f"{named(folder / SCORES)} may hold marks, so the new one is called {name}."]


def _is_ours(name: str, there: bytes, earlier: Hunt | None) -> bool:
    marks = [mark for pattern, mark in _OUR_MARKS.items() if re.fullmatch(pattern, name)]
    marks += [_UNMARKED_PDF] if earlier and name.endswith(".pdf") else []
    is_unedited_workbook = name.endswith(".xlsx") and is_unedited(there)
    return is_marked(there, marks) or is_unedited_workbook or (name == RECORD and earlier is not None)


def _follows(hunt: Hunt, earlier: Hunt | None) -> bool:
    amendment = hunt.amendment
    return bool(earlier and amendment and (amendment.since, amendment.base) == (earlier.revision, fingerprint(earlier)))


def _is_a_revision_of(hunt: Hunt, earlier: Hunt) -> bool:
    """Whether the two have the same cards, or one was amended from the other, or both from a third."""
    first, second = (
        {fingerprint(each), *([each.amendment.base] if each.amendment else [])} for each in (hunt, earlier)
    )
    return fingerprint(hunt) == fingerprint(earlier) or (not hunt.history.is_new and not first.isdisjoint(second))


def _kept(folder: Path, record: bytes, earlier: Hunt | None, hunt: Hunt) -> tuple[dict[str, bytes], list[str]]:
    """Copies of what is there under names of their own, and any warnings."""
    label = f"revision-{earlier.revision}" if earlier and _is_a_revision_of(hunt, earlier) else "replaced"
    kept, warnings = {(name := spare_name(folder, f"hunt.{label}", "json", record)): record}, list[str]()
    pending = contents_at(folder / _CHANGES)
    has_a_list = bool(earlier and earlier.amendment) and _is_ours(_CHANGES, pending, earlier)
    if has_a_list and earlier and hunt.amendment not in (None, earlier.amendment):
        kept[spare_name(folder, f"changes.{label}", "pdf", pending)] = pending
    if label == "replaced":
        template = (
            "{} held a different hunt, whose printed cards do not all fit this one. It is kept as {}: "
            "if those cards are in use, {} with that file."
        )
        warnings.append(Sentence(template, named(folder), name, Use("amend")))
    if has_a_list and not hunt.amendment:
        warnings.append(f"{named(folder / _CHANGES)} is left from that hunt: do not follow it.")
    return kept, warnings
