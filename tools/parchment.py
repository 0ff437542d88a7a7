"""Paint the parchment of the ancient design:  python tools/parchment.py"""

from pathlib import Path

import numpy as np
from PIL import Image

WIDTH, HEIGHT = 840, 1188
TARGET = Path(__file__).parent.parent / "src/cluesmith/render/print/parchment.jpg"
# From the palest skin to the scorched edge.
SHADES = np.array([(250, 241, 213), (243, 228, 190), (226, 199, 143), (190, 143, 78), (140, 92, 42)], float)


def noise(chance: np.random.Generator, across: int, down: int) -> np.ndarray:
    """Smooth, with about this many bumps each way."""
    coarse = Image.fromarray(chance.normal(size=(down, across)).astype(np.float32))
    return np.asarray(coarse.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC))


def clouds(chance: np.random.Generator, coarsest: int) -> np.ndarray:
    return sum(noise(chance, coarsest * 2**n, round(coarsest * 1.4) * 2**n) * 0.58**n for n in range(7))


def main() -> None:
    chance = np.random.default_rng(7)
    y, x = np.indices((HEIGHT, WIDTH))
    from_edges = (x, y, WIDTH - 1 - x, HEIGHT - 1 - y)
    raggedness = np.exp(0.3 * clouds(chance, 5))
    # It darkens only outside the border, so that text always lies on pale skin.
    scorch = sum(np.exp(-distance / (20 * raggedness)) for distance in from_edges)
    haze = sum(np.exp(-distance / 110) for distance in from_edges)
    fibres = noise(chance, 420, 110) + noise(chance, 110, 500)
    age = 0.5 + 0.2 * clouds(chance, 3) + 0.035 * fibres + 0.62 * haze + 1.75 * np.tanh(scorch)
    channels = [np.interp(age, range(len(SHADES)), SHADES[:, channel]) for channel in range(3)]
    Image.fromarray(np.dstack(channels).round().astype(np.uint8)).save(TARGET, quality=82, optimize=True)


if __name__ == "__main__":
    main()
