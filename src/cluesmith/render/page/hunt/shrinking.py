"""Making a page's pictures small enough for a weak signal."""

import io
import re
from functools import lru_cache

from cluesmith.model.pictures import SVG, bytes_of, data_url_of, encoded

# Users' text is escaped, so it never has these quotation marks.
_PICTURE = re.compile(r'( src| href)="(data:image/[\w+]+;base64,[^"]+)"')
# In characters. A smaller picture stays as it is.
_SMALL = 4000
_LOGO_SIDE = 280


def with_smaller_pictures(html: str, side: int) -> str:
    """With no picture larger than so many pixels each way. Only the logo has a src."""

    def smaller(found: re.Match[str]) -> str:
        return f'{found[1]}="{_reduced(found[2], min(side, _LOGO_SIDE) if found[1] == " src" else side)}"'

    return _PICTURE.sub(smaller, html)


@lru_cache(maxsize=64)
def _reduced(data_url: str, side: int) -> str:
    from PIL import Image

    if len(data_url) < _SMALL or data_url.startswith(f"data:{SVG}"):
        return data_url
    image = Image.open(io.BytesIO(bytes_of(data_url))).convert("RGBA")
    image.thumbnail((side, side))
    return min(data_url, data_url_of(encoded(image, "WEBP", quality=62, alpha_quality=70), "image/webp"), key=len)
