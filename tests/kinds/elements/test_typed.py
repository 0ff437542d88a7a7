import re

import pytest

from cluesmith import PuzzleError, make, solve
from tests.support import MESSAGES, PANGRAM, clue_of, pages_of

NUMBERS = "9 53 60 90 58 87 118"


@pytest.mark.parametrize(
    ("key", "text"),
    [
        ({"cross_out": "Cross out every C"}, "FINDTHEFROG"),
        ({"cross_out": "C and N"}, "FIDTHEFROG"),
        ({"cross_out": "c, n and d."}, "FITHEFROG"),
        ({"cross_out": "CN"}, "FIDTHEFROG"),
        ({"cross_out": ["C", "N"]}, "FIDTHEFROG"),
        ({"substitute": "F becomes J. I becomes G."}, "JGNDTHCEJROG"),
        ({"substitute": "f=j i->g"}, "JGNDTHCEJROG"),
        ({"substitute": "Key: F becomes J; Cross out every C and N"}, "JIDTHEJROG"),
        ({"cross_out": "Key to part 2: Cross out every C, F becomes J"}, "JINDTHEJROG"),
        ({"substitute": "No key is needed.", "cross_out": "No changes"}, "FINDTHCEFROG"),
    ],
)
def test_a_key_as_people_type_it(key, text):
    assert solve(numbers=NUMBERS, **key) == text


@pytest.mark.parametrize("field", ["cross_out", "substitute"])
@pytest.mark.parametrize(
    "prose", ["none", "no", "the letter C", "remove C", "REMOVE C", "C or N", "vowels", "all", "F becomes JAY", "C!"]
)
def test_other_prose_is_refused(field, prose):
    with pytest.raises(PuzzleError, match="not a rule") as caught:
        solve(numbers=NUMBERS, **{field: prose})
    assert caught.value.field == field


@pytest.mark.parametrize("message", [PANGRAM, "the queen hid the jewels in the box", *MESSAGES[20:26]])
def test_the_key_exactly_as_the_sheet_and_the_terminal_print_it(run, message):
    puzzle = make("elements", message)
    sheet = " ".join(pages_of(puzzle.render("pdf", assist="none", blanks=False)))
    on_paper = re.findall(r"Key(?: to part \d+)?: \D+?(?= \d| Part|$)", sheet) or [""]
    on_screen = re.findall(r"^(?:Key: |No key).*", run("elements", message).stdout, re.MULTILINE)
    tiles = [part["tiles"] for part in clue_of(puzzle)["parts"]]
    for keys in (on_paper, on_screen):
        spelled = [solve(numbers=numbers, substitute=key) for numbers, key in zip(tiles, keys, strict=True)]
        assert "".join(spelled) == puzzle.answer.replace(" ", "")


def test_other_spellings_of_elements():
    assert solve(numbers="Cesium aluminum SULPHUR Caesium Aluminium Sulfur") == "CSALS" * 2
