"""A room's locks as players see them, on paper and on a screen."""

from cluesmith.drawing.padlocks import padlock
from cluesmith.drawing.shapes import Drawing
from cluesmith.locale import _
from cluesmith.model.combinations import Combination
from cluesmith.model.room import Station


def lock_picture(combination: Combination) -> Drawing:
    alt = _("A lock: {lock}", lock=combination.lock_in_words)
    return padlock(combination.type, len(combination.parts) if combination.has_dials else 0, alt)


def instructions_for(station: Station) -> list[str]:
    puzzle = station.puzzle
    if not puzzle.kind.hides_message and station.combination.type == "digits":
        # On every such card, since it would otherwise tell of a zero.
        return [_("If your answer has too few digits, put zeros in front.")]
    return [*puzzle.guide.in_short(puzzle.guide.devices()), *filter(None, [puzzle.spelling_note])]
