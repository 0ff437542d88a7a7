"""Telling what format a picture is in by how it starts, whatever its name."""

from cluesmith.support import extras
from cluesmith.support.files import MEGABYTE

FILE_LIMIT = 20 * MEGABYTE
PIXEL_LIMIT = 50_000_000
READABLE = ("PNG", "JPEG", "WebP", "HEIC", "SVG", "PDF")
_STARTS = {b"\x89PNG": "PNG", b"\xff\xd8\xff": "JPEG", b"%PDF": "PDF"}
# These share a container, which lists its brands at the start.
_BRANDS = {b"avif": "AVIF", b"avis": "AVIF", b"heic": "HEIC", b"heix": "HEIC", b"hevc": "HEIC"}


def format_of(data: bytes) -> str | None:
    """Its usual name, or None if it is no picture. Formats that are not read are known only with [scan].

    >>> format_of(b"%PDF-1.7"), format_of(b"GIF89a"), format_of(b'{"kind": "glyph"}')
    ('PDF', 'GIF', None)
    """
    for start, name in _STARTS.items():
        if data.startswith(start):
            return name
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "WebP"
    if data[4:8] == b"ftyp":
        brands = data[8 : min(int.from_bytes(data[:4]), 200)]
        return next((name for brand, name in _BRANDS.items() if brand in brands), None)
    text = data.lstrip(b"\xef\xbb\xbf \t\r\n")
    if text.startswith(b"<") and b"<svg" in data[:4000]:
        return "SVG"
    # A saved puzzle should not wait for Pillow to load.
    return None if text.startswith(b"{") or not extras.installed("scan") else _known_to_pillow(data[:16])


def _known_to_pillow(start: bytes) -> str | None:
    """By each plugin's test of the first bytes. `Image.open` would go on to parse a stranger's file, or decode it."""
    from PIL import Image

    Image.init()
    # Some of those tests fail on fewer bytes.
    padded = start.ljust(16, b" ")
    return next((name for name, (_, accepts) in Image.OPEN.items() if accepts and accepts(padded)), None)
