"""The pictures of a preview."""

from collections.abc import Iterable

from cluesmith.model.pictures import data_url_of, encoded
from cluesmith.render.outputs import MEDIA_TYPES
from cluesmith.web.workshop.drafts import Object

PAGES_SHOWN = 4


def image(format: str, data: bytes, description: str) -> Object:
    return {"source": data_url_of(data, MEDIA_TYPES[format]), "description": description}


def page_images(format: str, pages: Iterable[bytes], called: str) -> list[Object]:
    shown = zip(range(1, PAGES_SHOWN + 1), pages, strict=False)
    return [image(format, page, f"{called}, page {number}") for number, page in shown]


def pdf_images(pdf: bytes, called: str) -> list[Object]:
    import pypdfium2

    bitmaps = (page.render(scale=1.3).to_pil().convert("RGB") for page in pypdfium2.PdfDocument(pdf))
    return page_images("jpg", (encoded(bitmap, "JPEG", quality=80) for bitmap in bitmaps), called)
