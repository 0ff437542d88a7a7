"""A room's locks as players see them, on paper and on a screen."""

from cluesmith.drawing.padlocks import padlock
from cluesmith.drawing.shapes import Drawing
from cluesmith.locale import _
from cluesmith.model.combinations import Combination


def lock_picture(combination: Combination) -> Drawing:
    alt = _("A lock: {lock}", lock=combination.lock_in_words)
    return padlock(combination.type, len(combination.parts) if combination.has_dials else 0, alt)
