import pytest
from glin_profanity.data.dictionary import dictionary

from cluesmith import PuzzleError, words
from tests.support.sat import play


def test_a_list_as_people_save_it(run, tmp_path):
    (tmp_path / "list.txt").write_bytes("cook;50\r\n\r\nCafé\r\njam\r\n北京\r\nCOOK\r\nice bath\r\n".encode("utf-16"))
    result = run("words", "list.txt")
    assert result.stdout.splitlines() == [
        "COOK          27 8 19 | 6 8 8 19",
        "CAFE          20 26",
        "ICE BATH      53 58 56 90 | 53 58 5 85 1",
    ]
    assert "Passed over 1 line" in result.stderr
    assert run("words", "list.txt", "--code-length", 5).stdout.splitlines() == [
        "COOK          27 8 19 = 27819 | 6 8 8 19 = 68819",
        '              cluesmith elements "COOK" --code 27819',
        '              cluesmith elements "COOK" --code 68819',
    ]


def test_padlock_codes_from_the_extra():
    assert words(code=2026) == {"CAFE": [(20, 26)]}
    found = words(code_length=4, max_number=36)
    assert len(found) > 50
    for word, spellings in found.items():
        for tiles in spellings:
            assert play(tiles, []) == word.replace("'", "") and len("".join(map(str, tiles))) == 4 and max(tiles) <= 36


def test_reversed_tiles_only_on_request():
    assert words(["science"]) == {}
    assert words(["science"], reverse=True)["SCIENCE"][0] == (21, 53, -10, 58)
    with pytest.raises(PuzzleError, match="not a code"):
        words(["cafe"], code="20-26")


@pytest.mark.thorough
def test_offensive_words_are_left_out_unless_asked_for():
    clean, every = words(reverse=True), words(reverse=True, all_words=True)
    listed = ["SHIT", "SEX", "ASS", "BITCH", "PORN", "CRAP"]
    assert every.keys() >= set(listed) and clean.keys().isdisjoint(listed)
    assert clean.keys().isdisjoint(f"{word}{ending}" for word in listed for ending in ("S", "'S", "Y"))
    assert len(clean) > 0.97 * len(every) and {"CLASS", "BACON", "ASSESSOR"} & every.keys() <= clean.keys()
    assert list(words(listed, reverse=True)) == listed


@pytest.mark.thorough
def test_offensive_words_of_other_languages():
    listed = {word.upper() for word in dictionary.get_words("german")}
    assert listed & words(language="de", all_words=True).keys() and listed.isdisjoint(words(language="de"))
    with pytest.warns(UserWarning, match="Only English slurs"):
        assert words(language="is", code_length=3)


@pytest.mark.thorough
def test_words_are_spelled_as_their_languages_puzzles_are():
    german = words(language="de", reverse=True)
    assert {"FRUEH", "SCHOEN"} <= german.keys() and not {"FRUH", "FUR"} & german.keys()
    assert list(words(["Früh"], language="de", reverse=True)) == ["FRUEH"]
    assert "CASA" in (spanish := words(language="es", reverse=True)) and "SUENOS" not in spanish
