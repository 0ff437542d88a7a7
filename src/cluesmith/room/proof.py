"""Playing a room from the cards at hand."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from cluesmith.drawing.shapes import Label
from cluesmith.model.blocks import Blocks, Checklist, Figure, Flow, Passage
from cluesmith.model.combinations import Combination
from cluesmith.model.look import Look
from cluesmith.model.numbers import cardinal, number_words
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.room import Room, Station, needed_before
from cluesmith.model.text import bare_letters, gives_away
from cluesmith.render.assistance import hint_ladder
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing


class Fault(NamedTuple):
    station: str
    # The column at fault.
    column: str
    sentence: str


def prove(room: Room) -> None:
    """Refuses a room with a box that cannot be opened, or that can be without its puzzle."""
    needs = {station.name: station.needs for station in room.stations}
    combinations = {station.name: station.combination for station in room.stations}
    for name, _column, sentence in (*dead_ends(needs), *leaks(room.stations, combinations)):
        raise PuzzleError(f"At {quote(name)}: {sentence}")
    for station in room.in_order:
        if not _opens(station.puzzle, station.combination):
            raise PuzzleError(f"The card for {quote(station.name)} does not open its lock: make the room again.")
    for option, _name, sentence in leaks_in_heading(room.look, combinations):
        raise PuzzleError(sentence, field=option)


def _opens(puzzle: Puzzle, combination: Combination) -> bool:
    if not puzzle.kind.hides_message:
        return puzzle.solution.shown == combination.shown
    solved = puzzle.kind.decode(puzzle.clue)
    return puzzle.options.lock and solved == puzzle.kind.carry(combination, puzzle.options)


def dead_ends(needs: Mapping[str, Sequence[str]]) -> Iterator[Fault]:
    for name, own in needs.items():
        if unknown := [each for each in own if each not in needs]:
            yield Fault(name, "needs", f"There is no station called {quote(unknown[0])}: name one of this room.")
        elif name in own:
            yield Fault(name, "needs", "This card would be locked inside its own box: take its name out.")
        elif circle := [quote(each) for each in own if name in needed_before([each], needs)]:
            yield Fault(
                name,
                "needs",
                f"This card lies in {listing(circle)}, which cannot be opened before this box: break the circle.",
            )


def leaks(stations: Sequence[Station], combinations: Mapping[str, Combination]) -> Iterator[Fault]:
    """Players see every name from the start, and room.html holds every text. So none may have any combination."""
    for station in stations:
        look = station.puzzle.look
        texts = {"station": station.name, "inside": station.inside, "title": look.title, "flavor": look.flavor}
        texts |= {"caption": look.caption, "hint": " | ".join(look.hint)}
        texts |= {"riddle" if name == "message" else name: text for name, text in station.puzzle.own_text.items()}
        yield from leaks_in(station.name, texts, combinations)
        for name in shown_on(station.puzzle, combinations):
            yield Fault(station.name, "kind", f"Its card shows the combination of {quote(name)}: choose another kind.")


def leaks_in(station: str, texts: Mapping[str, str], combinations: Mapping[str, Combination]) -> Iterator[Fault]:
    """`texts` are by column."""
    for column, text in texts.items():
        for name in told_by(text, combinations):
            yield Fault(station, column, f"This gives away the combination of {quote(name)}: reword it.")


def leaks_in_heading(look: Look, combinations: Mapping[str, Combination]) -> Iterator[tuple[str, str, str]]:
    """Each with its option and its station."""
    for option, called in {"title": "title", "flavor": "flavour text", "footer": "footer"}.items():
        for name in told_by(getattr(look, option), combinations):
            yield option, name, f"The room's {called} gives away the combination of {quote(name)}: change one of them."


def shown_on(puzzle: Puzzle, combinations: Mapping[str, Combination]) -> list[str]:
    """The stations whose combination can be read on a card that we made, or in a picture among its hints."""
    pictures = [block for hint in hint_ladder(puzzle) for block in hint.blocks if isinstance(block, Figure | Flow)]
    seen = [] if puzzle.own_text else [*_lettering(puzzle.guide.puzzle(is_taught=True)), *_lettering(pictures)]
    return list(dict.fromkeys(name for text in seen for name in told_by(text, combinations, shapes_count=False)))


def _lettering(blocks: Blocks) -> Iterator[str]:
    """A row of symbols counts as one word, without its aids. A grid holds many words, and that is its puzzle."""
    for block in blocks:
        if isinstance(block, Flow):
            shapes = (shape for item in block.items for shape in item.shapes)
            yield "".join(shape.text for shape in shapes if isinstance(shape, Label) and shape.tone != "accent")
        elif isinstance(block, Checklist | Passage):
            yield " | ".join(block[0])


def told_by(text: str, combinations: Mapping[str, Combination], shapes_count: bool = True) -> list[str]:
    """The stations whose combination the text holds, however it is written.

    >>> safe = {"Safe": Combination("digits", tuple("472"))}
    >>> [told_by(text, safe) for text in ("Four, seven, two", "Room 4-72", "(4, 5, 3)", "Room 4720")]
    [['Safe'], ['Safe'], ['Safe'], []]
    """

    def is_told(combination: Combination) -> bool:
        spellings, words = list(combination.spellings), combination.shown.split()
        if combination.type == "digits":
            words = [number_words().digits[int(digit)] for digit in combination.parts]
            # 047 is told by 47 too, but 007 not by every seven.
            number = int(combination.shown)
            spellings += [str(number), cardinal(number)] if number > 9 else []
        shape = f"({','.join(str(len(word)) for word in words)})"
        return (shapes_count and len(words) > 1 and shape in "".join(text.split())) or any(
            gives_away(text if bare_letters(each) else "".join(text.replace(",", "").split()), each)
            for each in (*spellings, " ".join(words))
        )

    return [name for name, combination in combinations.items() if text and is_told(combination)]
