"""Writing an xlsx file that can later be told from one that its user has saved."""

import io
import zipfile
from collections.abc import Callable
from datetime import UTC, datetime
from typing import Any

# The archive's comment, which no spreadsheet program keeps when it saves.
_SEAL = b"Written by Cluesmith"


def is_unedited(workbook: bytes) -> bool:
    return workbook.endswith(_SEAL)


def workbook(fill: Callable[[Any], None]) -> bytes:
    """`fill` gets an empty XlsxWriter workbook."""
    from xlsxwriter import Workbook

    buffer = io.BytesIO()
    with Workbook(buffer, {"in_memory": True}) as book:
        # One hunt always gives the same file.
        book.set_properties({"created": datetime(2000, 1, 1, tzinfo=UTC)})
        fill(book)
    with zipfile.ZipFile(buffer, "a") as archive:
        archive.comment = _SEAL
    return buffer.getvalue()
