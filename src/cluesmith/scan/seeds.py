"""Where a glyph might be: places whose spectrum shows lines evenly spaced in two directions."""

from collections.abc import Iterator
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Matrix = NDArray[np.float64]

_WINDOW, _STRIDE, _FFT = 96, 40, 128
# At one level of the pyramid or the next, a glyph's lines lie this many pixels apart.
_PERIODS = np.geomspace(7, 17.5, 20)
_ANGLES = np.arange(72) * np.pi / 72
_SEEDS_A_LEVEL, _WEAKEST = 50, 1.2
_TAPER = np.outer(*[np.hanning(_WINDOW) ** 0.6] * 2).astype(np.float32)


class Seed(NamedTuple):
    score: float
    level: int
    # From grid units to the pixels of its level, with a vertex at the origin.
    frame: Matrix
    # 1 for dark lines on a light ground, -1 for light on dark.
    polarity: int
    # Whether it was measured from a marker, and so is nearly right already.
    exact: bool = False

    @property
    def unit(self) -> float:
        """In the picture's own pixels."""
        return float(np.sqrt(np.linalg.det(self.frame)) * 2**self.level)

    @property
    def spot(self) -> Matrix:
        """Where it lies, in the picture's own pixels."""
        return np.asarray(self.frame[:2, 2] * 2**self.level)


def pyramid(grey: NDArray[np.uint8]) -> list[Floats]:
    levels = [grey.astype(np.float32)]
    while max(levels[-1].shape) > 64 and min(levels[-1].shape) > 24:
        levels.append(np.asarray(cv2.pyrDown(levels[-1]), np.float32))
    return levels


def seeds(image: Floats, level: int) -> Iterator[Seed]:
    lines = cv2.GaussianBlur(image, (0, 0), 4) - cv2.GaussianBlur(image, (0, 0), 0.6)
    padded = np.pad(lines, (_WINDOW // 3, _WINDOW * 2 // 3))
    windows = sliding_window_view(padded, (_WINDOW, _WINDOW))[::_STRIDE, ::_STRIDE]
    # Blank paper is not worth a transform.
    busy = np.argwhere(
        cv2.blur(padded**2, (_WINDOW, _WINDOW), anchor=(0, 0))[::_STRIDE, ::_STRIDE][: len(windows), : windows.shape[1]]
        > 0.5
    )
    found = [(*_best_pair(windows[row, column] * _TAPER), row, column) for row, column in busy]
    for score, first, second, row, column in sorted(found, key=lambda each: -each[0])[:_SEEDS_A_LEVEL]:
        if score > _WEAKEST:
            corner = np.array([column, row]) * _STRIDE - _WINDOW // 3
            window = windows[row, column] * _TAPER
            # Lines are the few pixels far from the rest, so the skew usually tells dark from light.
            likely = 1 if (window.astype(float) ** 3).sum() > 0 else -1
            for polarity, share in ((likely, 1), (-likely, 0.5)):
                yield Seed(score * share, level, _frame(polarity * window, np.array([first, second]), corner), polarity)


_WAVES = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], -1)[:, None] / _PERIODS[:, None]
_POLAR = (_WAVES * _FFT % _FFT).astype(np.float32)
# Tilt bends the right angle and stretches one direction.
_SLACK = np.ones((9, 9), np.uint8)


def _best_pair(window: Floats) -> tuple[float, Matrix, Matrix]:
    """How far the best two waves at right angles stand out, and those waves in cycles a pixel."""
    full = np.zeros((_FFT, _FFT), np.float32)
    full[:_WINDOW, :_WINDOW] = window
    spectrum = cv2.dft(full, flags=cv2.DFT_COMPLEX_OUTPUT)
    power = cv2.remap(
        spectrum[..., 0] ** 2 + spectrum[..., 1] ** 2, _POLAR, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP
    )
    # Letters make waves of every length along a line of text; a grid makes one.
    sectors = power.mean(1)
    power = power / (sum(np.roll(sectors, turn) for turn in range(-2, 3)) / 5 + 0.7 * power.mean() + 1e-9)[:, None]
    across = np.roll(cv2.dilate(np.concatenate([power[-4:], power, power[:4]]), _SLACK)[4:-4], -36, 0)
    both = np.where(power >= across, across + 1e-3 * power, 0)
    angle, period = np.unravel_index(both.argmax(), both.shape)
    angles, periods = (angle + 36 + np.arange(-4, 5)) % 72, np.clip(period + np.arange(-4, 5), 0, len(_PERIODS) - 1)
    other = np.unravel_index(power[np.ix_(angles, periods)].argmax(), (9, 9))
    return float(both.max()), _WAVES[angle, period], _WAVES[angles[other[0]], periods[other[1]]]


def _frame(window: Floats, waves: Matrix, corner: NDArray[np.int64]) -> Matrix:
    if np.linalg.det(waves) < 0:
        waves = waves * [[1], [-1]]
    places, weight = np.arange(_WINDOW), window**2
    centre = np.array([weight.sum(0) @ places, weight.sum(1) @ places]) / weight.sum()
    ripples = np.exp(2j * np.pi * waves[..., None] * (places - centre[:, None]))
    phases = [np.angle(down @ window @ across) for across, down in ripples]
    axes = np.linalg.inv(waves)
    origin = corner + centre + axes @ phases / (2 * np.pi)
    return np.vstack([np.column_stack([axes, origin]), [0, 0, 1]])
