"""What the page sends: a project as it is typed. static/projects/format.js describes the same from the other side."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from cluesmith.kinds import USUAL
from cluesmith.sheets.grid import COLUMN_LIMIT, ROW_LIMIT

Object = dict[str, Any]
# By the name of each field, its text.
Typed = dict[str, str]
_Count = Annotated[int, Field(ge=1, le=100_000)]


class PuzzleDraft(BaseModel):
    kind: str = USUAL
    message: str = ""
    options: Typed = {}
    variants: str = ""
    combine: bool = True
    # A puzzle's file, whose very clue is kept for as long as it fits.
    saved: Object | None = None


class Column(BaseModel):
    # What it holds, or "" if it is not used; and its header in the file that it came from.
    name: str
    header: str = ""


class Table(BaseModel):
    columns: Annotated[list[Column], Field(max_length=COLUMN_LIMIT)]
    rows: Annotated[list[list[str]], Field(max_length=ROW_LIMIT)]
    # As data URLs, by the names that stand in the cells.
    pictures: Typed = {}


class TableDraft(Table):
    """A worksheet or a room."""

    options: Typed = {}


class DraftTeam(BaseModel):
    id: _Count
    name: str = ""
    route: list[str] = []
    locale: str = ""


class HuntDraft(TableDraft):
    teams: Annotated[list[DraftTeam], Field(min_length=1)]


class Job(BaseModel):
    # What to show, or the name of the file to download.
    want: str = ""
    # The saved file of the revision that is printed.
    earlier: Object | None = None


class PuzzleJob(Job):
    draft: PuzzleDraft
    variant: _Count = 1
    another: bool = False


class TableJob(Job):
    draft: TableDraft


class HuntJob(Job):
    draft: HuntDraft
    # The number that it gets if it differs from the earlier one.
    revision: _Count = 1
    # The keys of its QR codes come from this, so that every download has the same ones.
    secret: Annotated[str, Field(pattern="^[0-9a-f]{64}$")]


class Upload(BaseModel):
    # As a data URL.
    file: str
    options: Typed = {}
    # If it is to give rows for a project of this sort.
    sort: Literal["hunt", "room", "worksheet"] | None = None


class Pasted(BaseModel):
    text: Annotated[str, Field(max_length=2_000_000)]
    sort: Literal["hunt", "room", "worksheet"]


class Form(BaseModel):
    options: Typed = {}
    file: str = ""
