"""Writing a hunt into a folder that may hold another, whose cards may be out in the world."""

import json
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from cluesmith.hunt.changes import fingerprint
from cluesmith.hunt.workbook import WORKBOOK, is_unedited
from cluesmith.support import writing
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import named
from cluesmith.support.json_files import parse_json
from cluesmith.support.reports import notify, warn
from cluesmith.support.sentences import Sentence, Use

if TYPE_CHECKING:
    from cluesmith.hunt.model import Hunt


def write_hunt(hunt: "Hunt", folder: Path, rendered: Mapping[str, bytes]) -> list[str]:
    """Returns the names of the files. The hunt that was there is kept, as the only record of what was printed."""
    contents, warnings, notices = dict(rendered), list[str](), list[str]()
    old = _contents(folder / "hunt.json")
    if old and (there := _fingerprint_of(old)) and there != fingerprint(json.loads(rendered["hunt.json"])["teams"]):
        if hunt._amendment and there == hunt._amendment.base:
            contents[f"hunt.revision-{hunt._amendment.since}.json"] = old
        else:
            name = _spare_name(folder, old)
            contents[name] = old
            template = (
                "{} held a different hunt, whose printed cards do not fit this one. It is kept as {}: "
                "if those cards are in use, {} with that file."
            )
            warnings.append(Sentence(template, named(folder), name, Use("amend")))
    if hunt._amendment and hunt._amendment.since > 1 and (pending := _contents(folder / "changes.pdf")):
        name = f"changes.revision-{hunt._amendment.since}.pdf"
        if old and _fingerprint_of(old) == hunt._amendment.base and not _contents(folder / name):
            contents[name] = pending
            notices.append(f"The last list of changes is kept as {name}. If it is not yet carried out, do that first.")
    if "changes.pdf" not in contents and _contents(folder / "changes.pdf") and warnings:
        warnings.append(f"{named(folder / 'changes.pdf')} is left from that hunt: do not follow it.")
    if (workbook := _contents(folder / WORKBOOK)) and not is_unedited(workbook):
        del contents[WORKBOOK]
        notices.append(f"{named(folder / WORKBOOK)} was saved by another program, so it was left as it is.")
    writing.write_folder(folder, contents)
    notify(*notices)
    warn(*warnings)
    return list(contents)


def _spare_name(folder: Path, saved: bytes) -> str:
    """One under which no other hunt is kept."""
    names = (f"hunt.replaced-{number}.json" if number > 1 else "hunt.replaced.json" for number in count(1))
    return next(name for name in names if _contents(folder / name) in (b"", saved))


def _contents(path: Path) -> bytes:
    """Nothing, if it cannot be read. Whatever is then amiss, writing it will say."""
    try:
        return path.read_bytes() if path.is_file() else b""
    except (OSError, ValueError):
        return b""


def _fingerprint_of(saved: bytes) -> str:
    try:
        return fingerprint(parse_json(saved)["teams"])
    except (PuzzleError, KeyError, TypeError, AttributeError):
        return "not a hunt"
