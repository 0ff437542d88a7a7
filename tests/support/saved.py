"""The files that releases saved, with their answers."""

from tests.support import ROOT

FOLDER = ROOT / "tests/fixtures/format-1"
ANSWERS = {
    "elements": "R&D DONT VISIT ROOM 9-136",
    "elements-parts": "THE QUICK BROWN FOX JUMPS OVER THE LAZY DOG",
    "elements-variant": "COOK",
    "glyph-dots": "The Avernus",
    "glyph-utf-8": "Zoë 北京",
    "glyph-logic": "ROOM 237, AT NOON!",
    "glyph-words": "ASK ZELDA ABOUT THE OLD OAK",
}
# The same format, with what the second release added to it.
LATER = FOLDER.with_name("format-1-release-2")
LATER_ANSWERS = {
    **dict.fromkeys(("morse", "braille"), "R&D ROOM 2"),
    **dict.fromkeys(("pigpen", "semaphore", "a1z26", "caesar", "book", "maze", "wordsearch"), "R&D ROOM TWO"),
    "plain": "R&D room 2",
    "elements-es": "AÑO DOS",
    "glyph-de": "DIE GRUENE TUER",
}
