"""Where a glyph might be: places whose spectrum shows lines evenly spaced in two directions."""

from collections.abc import Iterator
from math import sqrt
from typing import NamedTuple

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

Grey = NDArray[np.uint8]
# Red, green and blue on the last axis.
Colour = NDArray[np.uint8]
Floats = NDArray[np.float32]
Matrix = NDArray[np.float64]

_WINDOW, _STRIDE, _FFT = 96, 40, 128
# At one level of the pyramid or the next, a glyph's lines lie this many pixels apart.
_PERIODS = np.geomspace(7, 17.5, 20)
_ANGLES = np.arange(72) * np.pi / 72
_SEEDS_A_LEVEL, _WEAKEST = 100, 1.2
_BATCH = 64
_WIDEST_LINE = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (7, 7))
# Out of 255. Anything fainter is likely grain, and is not made stronger.
_FAINTEST_LINE = 15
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
        return unit_of(self.frame) * (1 << self.level)

    @property
    def spot(self) -> Matrix:
        """Where it lies, in the picture's own pixels."""
        return np.asarray(self.frame[:2, 2] * 2**self.level)


def unit_of(frame: Matrix) -> float:
    """How many pixels long a grid unit is, at the frame's origin."""
    (a, b, _), (c, d, _), (_, _, w) = frame.tolist()
    return sqrt(abs(a * d - b * c) / w**2)


def pyramid(grey: Grey) -> list[Floats]:
    levels = [grey.astype(np.float32)]
    while max(levels[-1].shape) > 64 and min(levels[-1].shape) > 24:
        levels.append(np.asarray(cv2.pyrDown(levels[-1]), np.float32))
    return levels


def evened(image: Floats, polarity: int) -> Floats:
    """Its dark lines alone, or its light ones, all about as strong, so that bold text cannot drown a faint glyph."""
    smooth = cv2.GaussianBlur(image, (0, 0), 0.7)
    lines = cv2.morphologyEx(smooth, cv2.MORPH_BLACKHAT if polarity > 0 else cv2.MORPH_TOPHAT, _WIDEST_LINE)
    strongest = cv2.blur(cv2.dilate(lines, np.ones((11, 11), np.uint8)), (5, 5))
    return np.asarray(-polarity * 20 * lines / np.maximum(strongest, _FAINTEST_LINE), np.float32)


def seeds(image: Floats, level: int) -> Iterator[Seed]:
    lines = cv2.GaussianBlur(image, (0, 0), 4) - cv2.GaussianBlur(image, (0, 0), 0.6)
    padded = np.pad(lines, (_WINDOW // 3, _WINDOW * 2 // 3))
    windows = sliding_window_view(padded, (_WINDOW, _WINDOW))[::_STRIDE, ::_STRIDE]
    # Blank paper is not worth a transform.
    busy = np.argwhere(
        cv2.blur(padded**2, (_WINDOW, _WINDOW), anchor=(0, 0))[::_STRIDE, ::_STRIDE][: len(windows), : windows.shape[1]]
        > 0.5
    )
    scores = [
        float(score)
        for start in range(0, len(busy), _BATCH)
        for score in _pairs(_spectra(windows[tuple(busy[start : start + _BATCH].T)] * _TAPER)).max((1, 2))
    ]
    for score, (row, column) in sorted(zip(scores, busy, strict=True), key=lambda each: -each[0])[:_SEEDS_A_LEVEL]:
        if score > _WEAKEST:
            corner = np.array([column, row]) * _STRIDE - _WINDOW // 3
            window = windows[row, column] * _TAPER
            waves = _best_waves(window)
            score *= 0.4 if level == 0 and _is_jpeg_grid(waves) else 1
            # Lines are the few pixels far from the rest, so the skew usually tells dark from light.
            likely = 1 if (window * window * window).sum() > 0 else -1
            for polarity, share in ((likely, 1), (-likely, 0.5)):
                yield Seed(score * share, level, _frame(polarity * window, waves, corner), polarity)


_WAVES = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)], -1)[:, None] / _PERIODS[:, None]
_POLAR = (_WAVES * _FFT % _FFT).astype(np.float32)
# Tilt bends the right angle and stretches one direction, by up to this many steps of angle and of period.
_SLACK = 4
_RIGHT_ANGLE = len(_ANGLES) // 2


def _polar_power(window: Floats) -> Floats:
    """The strength of each wave, by angle and period."""
    full = np.zeros((_FFT, _FFT), np.float32)
    full[:_WINDOW, :_WINDOW] = window
    spectrum = cv2.dft(full, flags=cv2.DFT_COMPLEX_OUTPUT, nonzeroRows=_WINDOW).view(np.complex64)[..., 0]
    power = (spectrum * spectrum.conj()).real.copy()
    return np.asarray(cv2.remap(power, _POLAR, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP), np.float32)


def _spectra(windows: Floats) -> Floats:
    """Each window's waves against others of about their angle.

    Letters make waves of every length along a line of text; a grid makes one.
    """
    power = np.array([_polar_power(window) for window in windows])
    sectors = power.mean(2)
    usual = sum(np.roll(sectors, turn, 1) for turn in range(-2, 3)) / 5 + 0.7 * sectors.mean(1, keepdims=True)
    return np.asarray(power / (usual[..., None] + 1e-9), np.float32)


def _pairs(power: Floats) -> Floats:
    """How far each wave stands out together with the best one at right angles, where it is the stronger."""
    turned = power[:, (np.arange(-_SLACK, len(_ANGLES) + _SLACK) + _RIGHT_ANGLE) % len(_ANGLES)]
    widened = cv2.dilate(turned.reshape(-1, len(_PERIODS)), np.ones((2 * _SLACK + 1,) * 2, np.uint8))
    across = widened.reshape(turned.shape)[:, _SLACK:-_SLACK]
    return np.asarray(np.where(power >= across, across + 1e-3 * power, 0), np.float32)


def _best_waves(window: Floats) -> Matrix:
    """The best pair, in cycles a pixel."""
    spectra = _spectra(window[None])
    power, pairs = spectra[0], _pairs(spectra)[0]
    angle, period = np.unravel_index(pairs.argmax(), pairs.shape)
    near = np.arange(-_SLACK, _SLACK + 1)
    angles, periods = (angle + _RIGHT_ANGLE + near) % len(_ANGLES), np.clip(period + near, 0, len(_PERIODS) - 1)
    other = np.unravel_index(power[np.ix_(angles, periods)].argmax(), (len(near), len(near)))
    return np.array([_WAVES[angle, period], _WAVES[angles[other[0]], periods[other[1]]]])


def _is_jpeg_grid(waves: Matrix) -> bool:
    """Blocks of 8 pixels make a faint but perfect grid over a whole photo, which is slow to rule out."""
    return bool(np.allclose(np.sort(abs(waves)), (0, 1 / 8), atol=0.008))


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
