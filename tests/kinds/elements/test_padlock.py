import json
import shlex
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, load, make, make_hunt, variants, words
from tests.support import clue_of, rules_of, squeezed, text_of, with_clue
from tests.support.sat import play


def tiles_of(puzzle):
    return [tile for part in clue_of(puzzle)["parts"] for tile in part["tiles"]]


@pytest.mark.thorough
def test_every_spelling_of_every_four_digit_word_can_be_made():
    found = words(code_length=4)
    assert len(found) > 200
    for word, spellings in found.items():
        for spelling in spellings:
            assert tuple(tiles_of(make("elements", word, code="".join(map(str, spelling))))) == spelling


def test_the_command_that_words_shows_opens_the_lock(run):
    commands = [line for line in run("words", "--code", "6924").stdout.splitlines() if "cluesmith" in line]
    assert any('"CUBE"' in command for command in commands)
    for command in commands:
        puzzle = load(run(*shlex.split(command)[1:], "--json").stdout)
        assert "".join(map(str, tiles_of(puzzle))) == "6924"


@given(st.text("abcdefgijmnoqrstu ", min_size=1, max_size=12), st.integers(0, 9), st.booleans())
def test_any_forward_spelling_can_be_asked_for_by_its_code(text, seed, keep_spaces):
    free = make("elements", text + "k", reverse=False, seed=seed, keep_spaces=keep_spaces)
    code = "".join(str(tile) for tile in tiles_of(free) if tile != " ")
    (part,) = clue_of(make("elements", text + "k", code=code, keep_spaces=keep_spaces))["parts"]
    numbers = [tile for tile in part["tiles"] if tile != " "]
    assert "".join(map(str, numbers)) == code and play(numbers, rules_of(part)) == free.answer.replace(" ", "")
    assert len(rules_of(part)) == free.effort["rules"]


def test_every_team_and_variant_gets_the_code():
    hunt = make_hunt(b"site,message,code\nCafe,cafe,2026.0\nBox,cube,6924\nHall,The end,", teams=14)
    dealt = {(card.leads_to, *tiles_of(card.puzzle)) for team in hunt.teams for card in team.cards[:2]}
    assert dealt == {("Cafe", 20, 26), ("Box", 6, 92, 4)}
    files = hunt.render(assist="sample")
    assert text_of(files["staff.pdf"]).count("Padlock code: 6924") == 1
    assert "6924" not in text_of(files["cards.pdf"]) + text_of(files["players.pdf"])
    with pytest.warns(UserWarning, match="only 1 variant"):
        assert [tiles_of(each) for each in variants("elements", "cube", 5, code=6924)] == [[6, 92, 4]]


def test_the_key_and_the_terminal_show_the_code(run):
    assert "Answer: 6924" in run("elements", "cube", "--code", "6924").stdout
    run("elements", "cube", "--code", "6924", "-oa.json")
    run("render", "a.json", "-oa.pdf", "--key", "k.pdf")
    assert "6924" in text_of("k.pdf") and "6924" not in squeezed(text_of("a.pdf"))
    assert json.loads(Path("a.json").read_text())["options"]["code"] == "6924"


@pytest.mark.parametrize(
    ("message", "options", "cause"),
    [
        ("cube", {"code": "1234"}, "cannot read as 1234: set the padlock to 294 or 6924"),
        ("cube", {"code": "06924"}, "cannot read as"),
        ("cube", {"code": "6924", "max_number": 36}, "set the padlock to 294,"),
        ("science", {"code": "21531058"}, "cannot read as"),
        ("cube", {"code": "69-24"}, "not a code"),
        ("472", {"code": "472", "lock": True}, "drop one of the two"),
        ("cube 7", {"code": "69247", "digits": "show"}, 'has "7"'),
        ("science", {"code": "1", "substitute": False, "cross_out": False}, "needs a reversed tile"),
        ("The quick brown fox jumps over the lazy dog", {"code": "1"}, "several keys"),
    ],
)
def test_a_code_that_cannot_be_had(message, options, cause):
    with pytest.raises(PuzzleError, match=cause) as caught:
        make("elements", message, **options)
    assert caught.value.field == "code"


def test_a_file_whose_tiles_were_edited():
    with pytest.raises(PuzzleError, match="do not read as its padlock code"):
        load(with_clue(make("elements", "cube", code=6924), parts=[{"tiles": [29, 4]}]))
