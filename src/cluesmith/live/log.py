"""The database of a live hunt: a log of all that happened, to which entries are only ever added."""

import os
import secrets
import sqlite3
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cluesmith.model.hunt import Hunt
from cluesmith.support.errors import PuzzleError, reason_for
from cluesmith.support.files import named

_APPLICATION = int.from_bytes(b"Clue", "big")
# The first makes format 1, the second takes that to format 2, and so on. One that was released never changes.
MIGRATIONS = [
    """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value);
    CREATE TABLE cards (key_hash TEXT PRIMARY KEY, team INTEGER, stop INTEGER);
    CREATE TABLE entries (
        number INTEGER PRIMARY KEY, time REAL, kind TEXT, team INTEGER, stop INTEGER, text TEXT, amount REAL,
        is_right INTEGER, is_by_staff INTEGER, revision INTEGER, request TEXT UNIQUE
    );
    """
]


class Entry(NamedTuple):
    """One thing that happened. state.py says what each kind means."""

    kind: str
    # By their ids.
    team: int | None = None
    stop: int | None = None
    text: str = ""
    # By its kind: an adjustment, a time of return, the entry to undo, the site where an opened card lay, or 1 for
    # a guess that was sent from a replaced card.
    amount: float = 0
    is_right: bool = False
    is_by_staff: bool = False
    # With this, a request that is sent twice counts once.
    request: str | None = None
    # These are filled in as it is written. The revision is the hunt's.
    number: int = 0
    time: float = 0
    revision: int = 0


_COLUMNS = ", ".join(Entry._fields)


class Log:
    def __init__(self, path: Path, hunt: Hunt) -> None:
        try:
            # It holds the staff key.
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
            self.connection = sqlite3.connect(path, timeout=1, check_same_thread=False)
        except (OSError, ValueError, sqlite3.Error) as error:
            raise PuzzleError(f"Cannot open {named(path)} ({reason_for(error)}): give another with --db.") from None
        try:
            self._bring_up_to_date(path)
            self._take_on(hunt, path)
        except BaseException as error:
            self.connection.close()
            if not isinstance(error, sqlite3.Error):
                raise
            if "locked" in str(error):
                raise PuzzleError(f"{named(path)} is in use: stop the server that has it first.") from None
            raise PuzzleError(f"Cannot use {named(path)} ({error}): give another with --db.") from None

    def _bring_up_to_date(self, path: Path) -> None:
        run = self.connection.execute
        # Only one server may add to a log.
        run("PRAGMA locking_mode = EXCLUSIVE")
        (application,), (format,) = run("PRAGMA application_id").fetchone(), run("PRAGMA user_version").fetchone()
        if application != _APPLICATION and run("SELECT 1 FROM sqlite_master").fetchone():
            raise PuzzleError(f"{named(path)} is some other program's database: give another with --db.")
        if format > len(MIGRATIONS):
            raise PuzzleError(
                f"{named(path)} has the newer format {format}, and this Cluesmith reads {len(MIGRATIONS)}: upgrade it."
            )
        run("PRAGMA journal_mode = WAL")
        # An entry is on the disk before anyone is told that it counts.
        run("PRAGMA synchronous = FULL")
        run("PRAGMA fullfsync = ON")
        for number, script in enumerate(MIGRATIONS[format:], format + 1):
            stamps = f"PRAGMA application_id = {_APPLICATION}; PRAGMA user_version = {number};"
            self.connection.executescript(f"BEGIN; {script} {stamps} COMMIT;")

    def _take_on(self, hunt: Hunt, path: Path) -> None:
        """A hunt is known by its cards' keys, which an amendment keeps or retires."""
        known = {key: (team, stop) for key, team, stop in self.connection.execute("SELECT * FROM cards")}
        cards = {_hashed(card.key): (card.team.id, card.stop.id) for card in hunt.cards}
        shared = cards.keys() & known.keys()
        is_later = hunt.revision > (self.fact("revision") or 0)
        follows = is_later and any(_hashed(key) in known for key in hunt.history.retired_keys)
        if known and not ((shared or follows) and all(cards[key] == known[key] for key in shared)):
            raise PuzzleError(f"{named(path)} belongs to another hunt: run that one, or give another file with --db.")
        with self.connection as saving:
            saving.executemany("INSERT OR IGNORE INTO cards VALUES (?, ?, ?)", ((k, *ids) for k, ids in cards.items()))
            saving.execute("INSERT OR REPLACE INTO facts VALUES ('revision', ?)", [hunt.revision])
            saving.execute("INSERT OR IGNORE INTO facts VALUES ('staff key', ?)", [secrets.token_urlsafe(18)])

    def fact(self, name: str) -> Any:
        return (self.connection.execute("SELECT value FROM facts WHERE name = ?", [name]).fetchone() or [None])[0]

    def add(self, entry: Entry) -> Entry:
        """Returns it with its number, once it is safely on the disk."""
        marks = ", ".join(f":{name}" for name in Entry._fields)
        values = entry._asdict() | {"number": None}
        with self.connection as saving:
            added = saving.execute(f"INSERT INTO entries ({_COLUMNS}) VALUES ({marks})", values)
        return entry._replace(number=added.lastrowid or 0)

    def entries(self) -> Iterator[Entry]:
        return map(Entry._make, self.connection.execute(f"SELECT {_COLUMNS} FROM entries ORDER BY number"))

    def find(self, column: Literal["request", "number"], value: str | int) -> Entry | None:
        row = self.connection.execute(f"SELECT {_COLUMNS} FROM entries WHERE {column} = ?", [value]).fetchone()
        return Entry._make(row) if row else None

    def undone(self) -> set[int]:
        return {int(number) for (number,) in self.connection.execute("SELECT amount FROM entries WHERE kind = 'undo'")}


def _hashed(key: str) -> str:
    return sha256(key.encode()).hexdigest()
