"""Writing a hunt into a folder that may hold another, whose cards may be out in the world."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Any

from cluesmith.hunt.changes import fingerprint
from cluesmith.hunt.dealing import face_of, new_code
from cluesmith.hunt.model import Card, Hunt, Team
from cluesmith.hunt.saved import FILE_LIMIT, load_hunt
from cluesmith.hunt.workbook import WORKBOOK, is_unedited
from cluesmith.support import files, writing
from cluesmith.support.errors import PuzzleError
from cluesmith.support.files import named
from cluesmith.support.reports import collecting_reports, notify, warn
from cluesmith.support.sentences import Sentence, Use

RECORD = "hunt.json"
# By a pattern for their names, what only our own files hold.
_OUR_MARKS = {
    r"hunt\.json": rb'"format"\s*:[\s\S]*"teams"\s*:',
    r".*\.pdf": rb"/Keywords ?\(Cluesmith\)",
    r"site/index\.html": rb"function fetchedCard",
    r"site/offline\.js": rb"caches\.open\(`cluesmith ",
    r"site/cards/.*": rb"",
}
# The PDFs of format 1 say only what made them.
_UNMARKED_PDF = rb"/Creator ?\(Typst|/Producer ?\(pypdf"


def save_hunt(hunt: Hunt, folder: Path, options: Mapping[str, Any]) -> list[str]:
    """Returns the names of the files. The record that was there is kept, as the only one of what was printed."""
    record = _contents(folder / RECORD)
    earlier = _opened(record)
    with files.noting_inputs():
        hunt = hunt._restyled(options)
        hunt = _in_place_of(earlier, hunt) if earlier else hunt
        contents = hunt.render()
        contents |= _closed_pages(folder, hunt, contents)
        notices = _leave_the_authors_workbook(folder, contents)
        _check_ours(folder, contents, has_a_hunt=earlier is not None)
        kept, warnings = _kept(folder, record, earlier, hunt) if record not in (b"", contents[RECORD]) else ({}, [])
        if any(name.startswith("changes") for name in kept):
            notices.append(
                f"The last list of changes is kept as {[*kept][-1]}. If it is not yet carried out, do that first."
            )
        # In this order, a kill at any moment leaves both records in plain sight.
        contents = kept | {RECORD: contents[RECORD]} | contents
        unchanged = [
            name for name in contents if files.is_an_input(folder / name) and _contents(folder / name) == contents[name]
        ]
        writing.write_folder(folder, contents, may_replace=[RECORD, *unchanged])
    notify(*notices)
    warn(*warnings)
    return list(contents)


def _opened(record: bytes) -> Hunt | None:
    with suppress(PuzzleError), collecting_reports():
        return load_hunt(record)
    return None


def _in_place_of(earlier: Hunt, hunt: Hunt) -> Hunt:
    """In a hunt that is built again, each card that is the same keeps its code and key. The other cards are retired."""
    codes = {*earlier._retired, *(card.code for _team, card in earlier._cards())}
    printed = {face_of(team.name, card, earlier._layout.url): card for team, card in earlier._cards()}

    def as_printed(team: Team, card: Card) -> Card:
        if same := printed.pop(face := face_of(team.name, card, hunt._layout.url), None):
            return card._replace(code=same.code, key=same.key)
        return card._replace(code=new_code(face, codes))

    if hunt._is_new:
        teams = (Team(team.name, tuple(as_printed(team, card) for card in team.cards)) for team in hunt.teams)
        hunt = replace(hunt, teams=tuple(teams))
    keys = {*earlier._retired_keys, *hunt._retired_keys, *(card.key for _team, card in earlier._cards())}
    return replace(
        hunt,
        _retired=tuple(sorted({*codes, *hunt._retired} - {card.code for _team, card in hunt._cards()})),
        _retired_keys=tuple(sorted(keys - {"", *(card.key for _team, card in hunt._cards())})),
    )


def _closed_pages(folder: Path, hunt: Hunt, contents: Mapping[str, bytes]) -> dict[str, bytes]:
    """Pages of cards that no record here knows are emptied, as nothing can be said in them without their keys."""
    if not hunt._layout.url:
        return {}
    names = (f"site/cards/{path.name}" for path in folder.glob("site/cards/*.bin"))
    return {name: b"" for name in names if re.fullmatch(r"site/cards/[0-9a-f]{20}\.bin", name) and name not in contents}


def _leave_the_authors_workbook(folder: Path, contents: dict[str, bytes]) -> list[str]:
    path = folder / WORKBOOK
    if (workbook := _contents(path)) and not is_unedited(workbook):
        del contents[WORKBOOK]
        return [f"{named(path)} was saved by another program, so it was left as it is."]
    if files.is_an_input(path):
        del contents[WORKBOOK]
    return []


def _check_ours(folder: Path, contents: Mapping[str, bytes], has_a_hunt: bool) -> None:
    for name in contents.keys() - {WORKBOOK}:
        marks = [mark for pattern, mark in _OUR_MARKS.items() if re.fullmatch(pattern, name)]
        marks += [_UNMARKED_PDF] if has_a_hunt and name.endswith(".pdf") else []
        there = _contents(folder / name)
        is_ours = any(re.search(mark, there) for mark in marks) or (name == RECORD and has_a_hunt)
        # A PDF that someone has written notes on has a second end.
        if there not in (b"", contents[name]) and (not is_ours or there.count(b"\n%%EOF") > 1):
            raise PuzzleError(
                f"{named(folder / name)} is not as Cluesmith wrote it, and would be lost: "
                "move it, or choose another folder."
            )


def _kept(folder: Path, record: bytes, earlier: Hunt | None, hunt: Hunt) -> tuple[dict[str, bytes], list[str]]:
    """Copies of what is there under names of their own, and any warnings."""
    there, amendment = earlier and fingerprint(earlier._data()["teams"]), hunt._amendment
    pending = _contents(folder / "changes.pdf")
    if earlier and there in (fingerprint(hunt._data()["teams"]), amendment and amendment.base):
        kept = {_spare_name(folder, f"hunt.revision-{earlier.revision}", "json", record): record}
        if amendment and amendment.since == earlier.revision > 1 and pending:
            kept[_spare_name(folder, f"changes.revision-{earlier.revision}", "pdf", pending)] = pending
        return kept, []
    name = _spare_name(folder, "hunt.replaced", "json", record)
    template = (
        "{} held a different hunt, whose printed cards do not all fit this one. It is kept as {}: "
        "if those cards are in use, {} with that file."
    )
    warnings: list[str] = [Sentence(template, named(folder), name, Use("amend"))]
    if pending and not amendment:
        warnings.append(f"{named(folder / 'changes.pdf')} is left from that hunt: do not follow it.")
    return {name: record}, warnings


def _spare_name(folder: Path, stem: str, extension: str, data: bytes) -> str:
    """One under which nothing else is kept."""
    names = (f"{stem}-{number}.{extension}" if number > 1 else f"{stem}.{extension}" for number in count(1))
    return next(name for name in names if _contents(folder / name) in (b"", data))


def _contents(path: Path) -> bytes:
    """Nothing, if there is no such file. One that cannot be read is an error, since it cannot be kept."""
    try:
        is_there = path.is_file()
    except (OSError, ValueError):
        return b""
    return files.read(path, 20 * FILE_LIMIT, is_input=False) if is_there else b""
