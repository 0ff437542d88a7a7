"""The element puzzle: atomic numbers, and a short key."""

from collections.abc import Iterator

from cluesmith.core.guide import Guide
from cluesmith.core.kind import Kind, Screen
from cluesmith.core.options import Options
from cluesmith.drawing.shapes import Drawing
from cluesmith.kinds.elements.answer import answer_of
from cluesmith.kinds.elements.clue import ElementClue, decode
from cluesmith.kinds.elements.draw import draw
from cluesmith.kinds.elements.encode import encode
from cluesmith.kinds.elements.guide import ElementGuide
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.terminal import show
from cluesmith.kinds.elements.variants import variants
from cluesmith.kinds.elements.wording import bare_numbers


class Elements(Kind[ElementOptions, Options, ElementClue]):
    title = "A Row of Tiles"
    example = "Find the frog statue in the lobby."
    options, style, clue = ElementOptions, Options, ElementClue

    def prepare(self, message: str, options: ElementOptions) -> str:
        return answer_of(message, options.digits == "spell")

    def encode(self, answer: str, options: ElementOptions) -> ElementClue:
        return encode(answer, options)

    def decode(self, clue: ElementClue) -> str:
        return decode(clue)

    def variants(self, answer: str, options: ElementOptions, count: int) -> Iterator[ElementClue]:
        return iter(variants(answer, options, count))

    def notices(self, clue: ElementClue) -> list[str]:
        if clue.variant or all(part.minimal for part in clue.parts):
            return []
        return ["The search ran out of steps: the puzzle is sound, but one with fewer rules or parts may exist."]

    def effort(self, clue: ElementClue) -> dict[str, int]:
        numbers = [number for part in clue.parts for number in part.numbers]
        return {
            "tiles": len(numbers),
            "rules": sum(part.rule_count for part in clue.parts),
            "reversals": sum(number < 0 for number in numbers),
            "parts": len(clue.parts),
        }

    def draw(self, clue: ElementClue, style: Options, answer: str | None = None) -> Drawing:
        return draw(clue, answer is not None)

    def show(self, clue: ElementClue, answer: str, solved: bool, screen: Screen) -> str:
        return show(clue, screen.columns)

    def plain(self, clue: ElementClue) -> str:
        return bare_numbers(clue)

    def guide(self, clue: ElementClue, answer: str, style: Options) -> Guide:
        return ElementGuide(clue, answer)


KIND = Elements()
