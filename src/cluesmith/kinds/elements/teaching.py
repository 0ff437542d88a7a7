"""How element puzzles are solved: the steps, an example and the look-up sheet."""

from collections.abc import Sequence
from contextlib import suppress

from cluesmith.drawing.arranging import for_a_step
from cluesmith.drawing.shapes import Drawing, Label, Lines, arrow
from cluesmith.kinds.elements.clue import Part, digits_of
from cluesmith.kinds.elements.devices import LOCK_FACES, Device, devices_of, faces_in
from cluesmith.kinds.elements.draw import periodic_table
from cluesmith.kinds.elements.encode import encode
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.table import ELEMENTS, Face
from cluesmith.kinds.elements.tiles import HEIGHT, tiles_of, written_tile
from cluesmith.kinds.elements.wording import rules_of
from cluesmith.locale import _, cached_by_language, fact, language
from cluesmith.model.blocks import Blocks, Figure, Flow, Heading, Step, Table, Text
from cluesmith.model.guide import Devices
from cluesmith.model.shown import as_is
from cluesmith.support.errors import PuzzleError


def samples() -> list[str]:
    groups = fact("elements", "samples"), fact("codes", "pangrams")
    return [phrase.replace(" ", joint, 1) for group in groups for joint in (" ", " & ") for phrase in group]


@cached_by_language
def steps(devices: Devices) -> tuple[Step, ...]:
    return (*(_to_letters(devices) if faces_in(devices) else ()), *_to_numbers(devices))


def _to_numbers(devices: Devices) -> list[Step]:
    if not faces_in(devices, LOCK_FACES):
        return []
    symbols = fact("elements", "symbols")
    by_symbol = {each.symbol: each.number for each in ELEMENTS.values()}
    word, numbers = symbols.replace(" ", "").upper(), [by_symbol[each] for each in symbols.split()]
    shows = (word, digits_of(numbers, "numbers"), digits_of(numbers, "last digits"))
    splitting = _("Split the word into symbols of one or two letters, so that you get as many digits as the lock has.")
    finding = _("Find each element’s number in the look-up. That is its atomic number.")
    joining = _("Take the digits that the key asks for, from left to right.")
    found = [Step(splitting, _("Split the word."), _changing(word, symbols), shows)]
    return [
        *(found if Device.WORD_TO_SPLIT in devices else []),
        Step(finding, _("Find the numbers."), _changing(symbols, " ".join(map(str, numbers))), shows),
        Step(joining, _("Open the lock.")),
    ]


def _to_letters(devices: Devices) -> tuple[Step, ...]:
    faces = faces_in(devices)
    found = [Step(_what_a_tile_gives(faces), _("Find each symbol."), _small(written_tile(2, faces[0])), ("HE",))]
    if Device.REVERSED in devices:
        text = _("On a dark tile with an arrow, write it backwards: He turns into eH.")
        found.append(Step(text, _("Reverse some."), _small(written_tile(-2, faces[0])), ("EH",)))
    if Device.SHOWN in devices:
        text = _("Anything in quotation marks is no element: copy it as it is.")
        found.append(Step(text, _("Copy the rest."), _small(as_is("&", HEIGHT))))
    if Device.SUBSTITUTION in devices:
        text = _("Where the key says that one letter becomes another, change it everywhere, capital or small.")
        found.append(Step(text, _("Swap letters."), _changing("He", "ME"), ("HE", "ME")))
    if Device.CROSS_OUT in devices:
        text = _("Cross out each letter that the key tells you to, capital or small.")
        found.append(Step(text, _("Drop letters."), _changing("He", "E"), ("HE",)))
    if Device.PARTS in devices:
        found.append(Step(_("Each part has its own key, which holds only for its tiles."), _("Mind the parts.")))
    reading = _("Go from left to right, row by row.")
    if Device.SPACES not in devices:
        reading += " " + _("A word may end in the middle of a tile.")
    symbols = fact("elements", "symbols")
    return (*found, Step(reading, _("Read it."), _changing(symbols, symbols.replace(" ", "").upper()), (symbols,)))


def notes(devices: Devices) -> list[str]:
    """What a card says for itself."""
    sentences = {
        Device.REVERSED: _("Write a dark tile’s symbol backwards."),
        Device.SHOWN: _("Copy what is in quotation marks as it is."),
    }
    found = [sentence for device, sentence in sentences.items() if device in devices]
    if Device.PARTS in devices:
        found.append(_("Apply each part’s key to its own symbols, capital or small."))
    elif devices & {Device.SUBSTITUTION, Device.CROSS_OUT}:
        found.append(_("Apply the key to every symbol, capital or small."))
    return found


def in_short(devices: Devices) -> list[str]:
    if not faces_in(devices):
        return [step.text for step in _to_numbers(devices)]
    return [
        _("Find each tile’s element in the look-up, and write its symbol on the tile. The symbols spell the answer."),
        *notes(devices),
    ]


def _what_a_tile_gives(faces: list[Face]) -> str:
    if len(faces) > 1:
        given = _("A tile gives an element by its atomic number, its name or its atomic mass.")
    else:
        given = {
            "number": _("A tile gives the atomic number of an element."),
            "name": _("A tile gives the name of an element."),
            "mass": _("A tile gives the atomic mass of an element."),
        }[faces[0]]
    return given + " " + _("Find its symbol in the look-up, and write it on the tile.")


def _small(drawing: Drawing) -> Drawing:
    return for_a_step(drawing, largest=0.72)


def _changing(before: str, after: str) -> Drawing:
    shapes = (
        Label(before, 12.5, 4, 4.2),
        Lines(arrow((12.5, 5.2), (12.5, 7.6), 0.9), 0.3, "accent"),
        Label(after, 12.5, 12.2, 4.4, tone="accent", face="bold"),
    )
    return Drawing(25, 13, shapes, f"{before}: {after}")


def example(devices: Devices, face: Face, words: Sequence[str], highest: int, ruled: set[str]) -> Blocks:
    """Another word, spelled with no device that the puzzle lacks and, if possible, once with each that it has.

    It has no element above the `highest`. Its key avoids the `ruled` letters, so that players do not mix it up
    with the real one.
    """
    wanted = devices & {Device.REVERSED, Device.SUBSTITUTION, Device.CROSS_OUT}
    options = ElementOptions(
        tiles=face,
        max_number=highest,
        reverse=Device.REVERSED in wanted,
        substitute=Device.SUBSTITUTION in wanted,
        cross_out=Device.CROSS_OUT in wanted,
    )
    tried: list[tuple[tuple[int, int, int], str, Part]] = []
    for seed, word in enumerate(words):
        with suppress(PuzzleError):
            clue = encode(word, options.model_copy(update={"seed": seed}))
            if len(clue.parts) == 1:
                part = clue.parts[0]
                clashes = len(ruled.intersection([*part.substitute, *part.cross_out]))
                flaws = len(wanted - devices_of(clue)), clashes, part.rule_count - len(wanted - {Device.REVERSED})
                tried.append((flaws, word, part))
                if not any(flaws):
                    break
    if not tried:
        return []
    word, part = min(tried, key=lambda attempt: attempt[0])[1:]
    if part.rule_count:
        caption = _(
            "This is a different puzzle, solved. With a key of its own (“{key}”), it spells {word}.",
            key="; ".join(rules_of(part)),
            word=word,
        )
    else:
        caption = _("This is a different puzzle, solved. It spells {word}.", word=word)
    return [Heading(_("An example")), Flow(tiles_of(part, face, solved=True)), Text(caption)]


def lookup(devices: Devices, highest: int) -> Blocks:
    """The table for numbers and symbols, and a list for names or masses, which the table has no room for."""
    wanted = [(face, False) for face in faces_in(devices)] + [(face, True) for face in faces_in(devices, LOCK_FACES)]
    lists = [_index(face, highest, for_a_lock) for face, for_a_lock in wanted if face in ("name", "mass")]
    table = [Figure(periodic_table(highest))] if len(lists) < len(wanted) else []
    return [Heading(_("The periodic table") if table else _("The elements")), *table, *lists]


def _index(face: Face, highest: int, for_a_lock: bool) -> Table:
    elements = list(ELEMENTS.values())[:highest]
    if face == "name":
        elements.sort(key=lambda element: language().sort_key(element.name))
    else:
        elements.sort(key=lambda element: float(element.mass.strip("()")))
    header = _("Name") if face == "name" else _("Mass"), _("No.") if for_a_lock else _("Sym.")
    rows = tuple((each.face(face), each.face("number" if for_a_lock else "symbol")) for each in elements)
    return Table(header, rows, columns=6 if face == "name" else 8)
