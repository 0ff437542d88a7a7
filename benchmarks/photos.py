"""Simulated photos of glyphs, each made from its seed alone."""

import io
import random
import warnings
from typing import NamedTuple

import cv2
import numpy as np
import pypdfium2
from PIL import Image

import cluesmith
from benchmarks.texts import MESSAGES

WORDS = " ".join(MESSAGES[20:]).split()


class Sample(NamedTuple):
    answer: str
    clean: bytes
    photo: bytes


def sample(seed: int) -> Sample:
    chance = random.Random(f"photo {seed}")
    options = {
        "level": chance.choice(["dots", "dots", "logic", "words"]),
        "layout": chance.choice(["spiral", "snake", "maze"]),
        "theme": chance.choice(["ink", "ink", "parchment", "stone", "ember"]),
    }
    puzzle = cluesmith.make("glyph", _message(chance, options["level"] == "dots"), seed=seed, **options)
    drawing = puzzle.render("svg").decode()
    width = float(drawing.split('viewBox="0 0 ')[1].split()[0])
    clean = puzzle.render("png", size=round(width * 7))
    cell = chance.uniform(24, 56)
    handout = options["theme"] == "ink" and chance.random() < 0.5
    page, page_cell = _handout(puzzle) if handout else (_page(clean, chance), 70.0)
    tilt = chance.uniform(0, 25)
    blur = chance.uniform(0.4, 1.2) * (cell / 24) ** 0.5
    photo = _photograph(page, cell / page_cell, tilt, blur, chance)
    return Sample(puzzle.answer, clean, photo)


def _message(chance: random.Random, marks: bool) -> str:
    """5 to 100 characters. Without dots, punctuation is left out: a picture does not state its alphabet."""
    length, words = chance.randint(5, 100), []
    while len(" ".join(words)) < 5 or len(" ".join(words)) < length - 4:
        word = chance.choice(WORDS)
        words.append(word if marks else word.strip(".,;"))
    return " ".join(words)[:100].strip()


def _handout(puzzle: cluesmith.Puzzle) -> tuple[np.ndarray, float]:
    """Its first page, and the width of a cell there in pixels: that of the largest grey square."""
    with warnings.catch_warnings(action="ignore"):
        page = pypdfium2.PdfDocument(puzzle.render("pdf", title="The Altar", flavor="Found on the floor."))[0]
    pixels = np.array(page.render(scale=2.2).to_pil().convert("RGB"))
    shaded = (abs(pixels[..., 0].astype(int) - 235) < 2).astype(np.uint8)
    boxes = cv2.connectedComponentsWithStats(cv2.erode(shaded, np.ones((5, 5), np.uint8)), connectivity=4)[2][1:]
    return pixels, float(boxes[:, 2:4].max() + 3)


def _page(png: bytes, chance: random.Random) -> np.ndarray:
    glyph = np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))
    left, top, right, bottom = (chance.randint(60, 300) for _ in range(4))
    height, width = glyph.shape[:2]
    page = np.full((top + height + bottom, left + width + right, 3), 250, np.uint8)
    for y in range(50, len(page) - 20, 38):
        cv2.putText(
            page,
            " ".join(chance.choices(WORDS, k=30)),
            (30, y),
            cv2.FONT_HERSHEY_COMPLEX,
            0.8,
            (30, 30, 30),
            1,
            cv2.LINE_AA,
        )
    page[:, -30:] = 250
    page[top - 12 : top + height + 12, left - 12 : left + width + 12] = 250
    page[top : top + height, left : left + width] = glyph
    return page


def _photograph(page: np.ndarray, scale: float, tilt: float, blur: float, chance: random.Random) -> bytes:
    """`scale` holds at the centre of the page, along the direction that the tilt shortens."""
    noise = np.random.default_rng(chance.getrandbits(32))
    height, width = page.shape[:2]
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    lean, spin = chance.uniform(0, 2 * np.pi), chance.uniform(0, 2 * np.pi)
    turn = (
        cv2.Rodrigues(np.radians(tilt) * np.array([np.cos(lean), np.sin(lean), 0]))[0]
        @ cv2.Rodrigues(np.array([0, 0, spin]))[0]
    )
    distance = 1.5 * max(width, height)
    space = np.column_stack([corners - corners.mean(0), np.zeros(4)]) @ turn.T + [0, 0, distance]
    seen = space[:, :2] / space[:, 2:] * distance * scale / np.cos(np.radians(tilt))
    seen += 30 - seen.min(0)
    size = (seen.max(0) + 30).astype(int)
    # Drawn at twice the size and then averaged, as a sensor does.
    warp = cv2.getPerspectiveTransform(corners, (2 * seen).astype(np.float32))
    desk = tuple(chance.uniform(50, 170) * tint for tint in (1, 0.85, 0.7))
    photo = cv2.resize(cv2.warpPerspective(page, warp, 2 * size, borderValue=desk), size, interpolation=cv2.INTER_AREA)
    light = cv2.resize(noise.uniform(0.5, 1, (3, 3)), size, interpolation=cv2.INTER_CUBIC)[..., None]
    photo = (18 + 0.9 * cv2.GaussianBlur(photo.astype(np.float32), (0, 0), blur)) * light
    photo += noise.normal(0, chance.uniform(2, 8), photo.shape)
    buffer = io.BytesIO()
    Image.fromarray(photo.clip(0, 255).astype(np.uint8)).save(buffer, "JPEG", quality=50)
    return buffer.getvalue()
