"""Typesetting a long PDF a batch at a time, since Typst holds about a megabyte for every card."""

import io
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

from cluesmith.locale import language
from cluesmith.render.typeset.run import free_memory
from cluesmith.support.reports import advance
from cluesmith.support.threads import two_at_a_time

if TYPE_CHECKING:
    from pypdf import PdfReader

T = TypeVar("T")


def batches(items: Iterable[T], weight: Callable[[T], float]) -> Iterator[list[T]]:
    """Runs of items whose weights add up to at most 1, or single items.

    >>> list(batches([0.5, 0.5, 2, 0.1], float))
    [[0.5, 0.5], [2], [0.1]]
    """
    batch: list[T] = []
    total = 0.0
    for item in items:
        total += weight(item)
        if batch and total > 1:
            yield batch
            batch, total = [], weight(item)
        batch.append(item)
    yield batch


def in_batches(pieces: Sequence[T], typeset: Callable[[T], bytes], title: str, share: float) -> bytes:
    """One PDF from the pieces. Joining several drops their accessibility tags; the text stays text.

    `share` is how much of the whole job's progress this is.
    """
    return joined(typeset_in_turn(pieces, typeset, share), title)


def typeset_in_turn(pieces: Sequence[T], typeset: Callable[[T], bytes], share: float) -> list[bytes]:
    def one(piece: T) -> bytes:
        pdf = typeset(piece)
        if len(pieces) > 1:
            free_memory()
        return pdf

    pdfs = []
    for pdf in two_at_a_time(one, pieces):
        pdfs.append(pdf)
        advance(share / len(pieces))
    return pdfs


def _opened(pdf: bytes) -> "PdfReader":
    from pypdf import PdfReader

    # Otherwise it checks the place of every object, in case it has to repair the file.
    return PdfReader(io.BytesIO(pdf), strict=True)


def page_count(pdf: bytes) -> int:
    return len(_opened(pdf).pages)


def joined(pdfs: Sequence[bytes], title: str) -> bytes:
    if len(pdfs) == 1:
        return pdfs[0]
    from pypdf import PdfWriter
    from pypdf.generic import NameObject, TextStringObject

    writer, buffer = PdfWriter(), io.BytesIO()
    writer.pdf_header = "%PDF-1.7"
    writer.add_metadata({"/Title": title, "/Keywords": "Cluesmith"})
    writer.root_object[NameObject("/Lang")] = TextStringObject(language().code)
    for pdf in pdfs:
        for page in _opened(pdf).pages:
            writer.add_page(page)
    # Each piece has its own copy of a logo or a background.
    writer.compress_identical_objects()
    writer.write(buffer)
    return buffer.getvalue()


def with_blank_backs(pdf: bytes) -> bytes:
    """For pages that are cut up, in a file that is printed on both sides."""
    from pypdf import PdfWriter

    writer, buffer = PdfWriter(), io.BytesIO()
    for page in _opened(pdf).pages:
        writer.add_page(page)
        writer.add_blank_page()
    writer.write(buffer)
    return buffer.getvalue()
