"""Warnings about an author's choices that several formats share."""

from cluesmith.drawing.themes import contrast
from cluesmith.model.abilities import Ambiguous
from cluesmith.model.look import Look
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.text import gives_away
from cluesmith.support.sentences import Named, Sentence, Use


def own_words(puzzle: Puzzle, *names: str) -> dict[str, str]:
    """The author's text in these options."""
    values = {name: getattr(puzzle.look, name) for name in names}
    return {name: value if isinstance(value, str) else "\n".join(value) for name, value in values.items()}


def printed_words(puzzle: Puzzle, *names: str) -> dict[str, str]:
    """The same, with any that the puzzle itself prints."""
    return own_words(puzzle, *names) | puzzle.own_text


def spoils(text: str, puzzle: Puzzle) -> bool:
    return bool(text) and any(gives_away(text, answer) for answer in puzzle.solution.accepted)


def spoiler_warnings(puzzle: Puzzle, *names: str) -> list[str]:
    return [
        f"Your {'flavour text' if name == 'flavor' else name} holds the answer, and players will see it: reword it."
        for name, text in own_words(puzzle, *names).items()
        if spoils(text, puzzle)
    ]


def picture_warnings(puzzle: Puzzle) -> list[str]:
    """For the picture by itself. One that is solved or inscribed is meant to tell its answer."""
    look = puzzle.look
    if look.solved or look.inscribe or look.teaching_stone:
        return colour_warnings(look)
    return colour_warnings(look) + left_out_of_picture(puzzle) + spoiler_warnings(puzzle, "caption")


def left_out_of_picture(puzzle: Puzzle) -> list[str]:
    return puzzle.kind.left_out_of_picture(puzzle.clue) if isinstance(puzzle.kind, Ambiguous) else []


def colour_warnings(look: Look) -> list[str]:
    theme = look.colours
    if look.material == "ink" and (look.shape != "full" or look.texture_seed is not None or look.wear != 0.5):
        name = "shape" if look.shape != "full" else "wear" if look.texture_seed is None else "texture_seed"
        return [Sentence("{} affects only a painted theme: {}, for one.", Named(name), Use("theme", "stone"))]
    if theme.transparent and (look.shape != "full" or look.backdrop):
        name = "backdrop" if look.backdrop else "shape"
        return [Sentence("A transparent background gives the ink alone, so {} has no effect.", Named(name))]
    if look.ink is not None and contrast(theme.ink, theme.paper) < 2:
        return ["The ink is hard to see on the background: make one of them darker."]
    return []
