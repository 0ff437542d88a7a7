"""A glyph in box-drawing characters."""

from cluesmith.kinds.glyph.clue import GlyphClue, follow
from cluesmith.kinds.glyph.draw import cell_labels
from cluesmith.kinds.glyph.grid import DIRECTIONS, DOT, DOUBLE, NOTHING, SINGLE, TICK_BACK, TICK_ON
from cluesmith.model.kind import Screen

# By the weights across and down, then by the arms present: right 1, down 2, left 4, up 8.
_JUNCTIONS = {
    (1, 1): " ╶╷╭╴─╮┬╵╰│├╯┴┤┼",
    (2, 1): " ═╷╒══╕╤╵╘│╞╛╧╡╪",
    (1, 2): " ╶║╓╴─╖╥║╙║╟╜╨╢╫",
    (2, 2): " ═║╔══╗╦║╚║╠╝╩╣╬",
}
_ACROSS = {NOTHING: "   ", SINGLE: "───", DOUBLE: "═══", DOT: " • ", TICK_BACK: "─┴─", TICK_ON: "─┬─"}
_DOWN = {NOTHING: " ", SINGLE: "│", DOUBLE: "║", DOT: "•", TICK_BACK: "┤", TICK_ON: "├"}
_PLAIN_ACROSS = {NOTHING: "   ", SINGLE: "---", DOUBLE: "===", DOT: " o ", TICK_BACK: "-^-", TICK_ON: "-v-"}
_PLAIN_DOWN = {NOTHING: " ", SINGLE: "|", DOUBLE: "H", DOT: "o", TICK_BACK: "<", TICK_ON: ">"}


def show(clue: GlyphClue, answer: str | None, screen: Screen) -> str:
    trail = follow(clue)
    columns, rows = clue.size
    across, down = (_ACROSS, _DOWN) if screen.unicode else (_PLAIN_ACROSS, _PLAIN_DOWN)
    marker, circle, *fishes = list("◉○▶▼◀▲" if screen.unicode else "@O>v<^")
    fish = fishes[DIRECTIONS.index(trail.exits[-1])]
    centres = dict.fromkeys(clue.circles, circle) | {clue.end: fish, clue.start: marker}
    if answer is not None:
        labels = (text if len(text) == 1 and text.isascii() else "?" for text, _ in cell_labels(answer))
        centres = dict(zip(trail.cells, labels, strict=True))
    roomy = 8 * columns < screen.columns

    def piece(x: int, y: int) -> str:
        mark = trail.marks.get((x, y), NOTHING)
        if x % 2:
            return across[mark] if roomy else across[mark][1]
        if y % 2:
            return down[mark]
        if x % 4 == y % 4 == 2 and (x // 4, y // 4) in centres:
            return centres[x // 4, y // 4]
        arms = [trail.marks.get((x + dx, y + dy), NOTHING) for dx, dy in DIRECTIONS]
        present = sum(1 << n for n, arm in enumerate(arms) if arm not in (NOTHING, DOT))
        if not screen.unicode:
            return "+" if present else " "
        return _JUNCTIONS[1 + (DOUBLE in arms[::2]), 1 + (DOUBLE in arms[1::2])][present]

    lines = ["".join(piece(x, y) for x in range(4 * columns + 1)).rstrip() for y in range(4 * rows + 1)]
    if answer is None:
        ending = "" if clue.start == clue.end else f"; {fish} ends"
        lines += ["", f"{marker} starts, heading right{ending}"]
    return "\n".join(lines)
