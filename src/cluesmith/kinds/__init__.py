"""The table of kinds. Each is imported when first used, which keeps `--help` quick."""

from importlib import import_module
from typing import TYPE_CHECKING

from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing

if TYPE_CHECKING:
    from cluesmith.core.kind import AnyKind

# name: (the module that holds its KIND, a line of help)
KINDS = {
    "elements": ("cluesmith.kinds.elements", "Spell a message in atomic numbers."),
    "glyph": ("cluesmith.kinds.glyph", "Draw a message as a maze-like inscription."),
    "morse": ("cluesmith.kinds.codes.morse", "Signal a message in dots and dashes."),
}


def kind_named(name: object) -> "AnyKind":
    if not isinstance(name, str) or name not in KINDS:
        raise PuzzleError(
            f"There is no kind of puzzle called {quote(name)}: choose {listing(KINDS, 'or')}.", field="kind"
        )
    kind: AnyKind = import_module(KINDS[name][0]).KIND
    return kind
