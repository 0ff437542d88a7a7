"""An element puzzle as aligned rows of text."""

from cluesmith.kinds.elements.clue import ElementClue, work_out
from cluesmith.kinds.elements.wording import bare, bare_numbers, key_sentence


def show(clue: ElementClue, columns: int) -> str:
    names = (clue.tiles.capitalize(), "Symbol", "Letters")
    lines = []
    for number, part in enumerate(clue.parts, 1):
        if len(clue.parts) > 1:
            lines.append(f"Part {number}")
        rows = [f"{name:<8}" for name in names]
        for step in work_out(part):
            cells = (bare(step.tile, clue.tiles), step.symbol, step.letters)
            width = max(2, *map(len, cells)) + 2
            if len(rows[0]) + width > columns and len(rows[0]) > 8:
                lines += [*rows, ""]
                rows = [f"{name:<8}" for name in names]
            rows = [row + cell.rjust(width) for row, cell in zip(rows, cells, strict=True)]
        lines += [*rows, "", key_sentence(part), ""]
    return "\n".join([*lines, "To copy:", bare_numbers(clue)])
