"""Draws the manual's pictures: python tools/pictures.py"""

import io
from collections.abc import Sequence
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

import cluesmith

ROOT = Path(__file__).parent.parent
FROG = "Find the frog statue in the lobby."


def first_page(pdf: bytes, width: int) -> Image.Image:
    page = pypdfium2.PdfDocument(pdf)[0]
    return ImageOps.expand(page.render(scale=width / page.get_width()).to_pil().convert("RGB"), 1, "#bbbbbb")


def picture(puzzle: cluesmith.Puzzle, **options: object) -> Image.Image:
    return Image.open(io.BytesIO(puzzle.render("png", **options))).convert("RGBA")


def in_rows(images: Sequence[Image.Image], across: int, ground: str = "white") -> Image.Image:
    width, height = (max(image.size[side] for image in images) + 16 for side in (0, 1))
    sheet = Image.new("RGBA", (width * across, height * -(-len(images) // across)), ground)
    for number, image in enumerate(images):
        row, column = divmod(number, across)
        corner = (column * width + (width - image.width) // 2, row * height + (height - image.height) // 2)
        sheet.alpha_composite(image.convert("RGBA"), corner)
    return sheet


def pictures() -> dict[str, Image.Image]:
    notes = cluesmith.make("elements", FROG, title="Lab Notes", flavor="The professor left in a hurry.")
    worksheet = cluesmith.make_worksheet(ROOT / "examples/words.csv", 2, title="Element Words", design="playful")
    designs = [notes.render("pdf", design=design) for design in ("modern", "ancient", "playful")]
    return {
        "handout.png": first_page(designs[0], 520),
        "designs.jpg": in_rows([first_page(pdf, 480) for pdf in designs], 3),
        "worksheet.png": first_page(worksheet.render("pdf"), 680),
        "elements.jpg": picture(notes, theme="parchment", size=760),
    }


if __name__ == "__main__":
    for name, image in pictures().items():
        small = image.convert("RGB").quantize(128) if name.endswith(".png") else image.convert("RGB")
        small.save(ROOT / "docs/images" / name, quality=85, optimize=True)
