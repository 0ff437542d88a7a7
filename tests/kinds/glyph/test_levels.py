import json
import re
from itertools import product

import pytest
import wordfreq
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, load, make, readings, solve
from cluesmith.kinds.glyph import ticks, wordlist
from cluesmith.kinds.glyph.clue import GlyphClue, follow
from cluesmith.kinds.glyph.deduce import Network, settled
from tests.support import FROG, LONG, ROOT, SENTENCES, clue_of, with_clue

LAYOUTS = st.sampled_from(["spiral", "snake", "maze"])
RIM = [("horizontal", 0, 0), ("horizontal", 1, 0), ("vertical", 2, 0), ("vertical", 2, 1)]
RIM += [("horizontal", 1, 2), ("horizontal", 0, 2), ("vertical", 0, 1), ("vertical", 0, 0)]


def brute_force(clue):
    """Try every owner for every unowned stroke."""
    cells = follow(GlyphClue(**clue)).cells
    rims = [[(name, 2 * x + dx, 2 * y + dy) for name, dx, dy in RIM] for x, y in cells]
    edges = [edge for rim in rims for edge in rim]
    marks = {(name, x, y): clue[name][y][x] for name, x, y in edges}
    unowned = [edge for edge, mark in marks.items() if mark == "-" and edges.count(edge) == 2]
    found = set()
    for owners in product("<>", repeat=len(unowned)):
        trial_puzzle = marks | dict(zip(unowned, owners, strict=True))
        bits = ("".join("01"[trial_puzzle[edge] in "-=" + ">><<<<>>"[n]] for n, edge in enumerate(rim)) for rim in rims)
        text = "".join(chr(int(code, 2)) for code in bits)
        if set(text) <= set(clue["alphabet"]):
            found.add(text)
    return found


def each_tick_erased(clue):
    for name in ("horizontal", "vertical"):
        for y, row in enumerate(clue[name]):
            for tick in re.finditer("[<>]", row):
                rows = list(clue[name])
                rows[y] = f"{row[: tick.start()]}-{row[tick.end() :]}"
                yield clue | {name: rows}


def deduction_finishes(clue):
    return settled(Network(follow(GlyphClue(**clue)), clue["alphabet"]).deductions()[1])


def without_ticks(puzzle):
    clue = clue_of(puzzle)
    return with_clue(
        puzzle,
        **{name: [re.sub("[<>]", "-", row) for row in clue[name]] for name in ("horizontal", "vertical")},
    )


def is_real(text):
    return all(wordfreq.zipf_frequency(w, "en") >= (6, 4.5, 3.5, 3, 2.5)[min(len(w), 5) - 1] for w in text.split())


@given(st.text("ABCDEFGHIJKLMNOPQRSTUVWXYZ  7!", max_size=8), LAYOUTS, st.integers(0, 9))
def test_logic_is_unique_by_brute_force(text, layout, seed):
    puzzle = make("glyph", f"a{text}", level="logic", layout=layout, seed=seed)
    assert brute_force(clue_of(puzzle)) == {puzzle.answer}


@given(st.sampled_from(SENTENCES), LAYOUTS, st.integers(0, 9))
def test_deduction_finishes_and_needs_every_tick(message, layout, seed):
    clue = clue_of(make("glyph", message, level="logic", layout=layout, seed=seed))
    assert deduction_finishes(clue) and "o" not in "".join(clue["horizontal"] + clue["vertical"])
    assert not any(map(deduction_finishes, each_tick_erased(clue)))


def test_at_most_a_fifth_of_shared_strokes_have_a_tick():
    trails = [follow(GlyphClue(**clue_of(make("glyph", message, level="logic")))) for message in SENTENCES]
    shared = [trail.marks.get(edge, ".") for trail in trails for edge, sides in trail.rims.items() if len(sides) == 2]
    ticked = shared.count("<") + shared.count(">")
    assert 0 < ticked <= (ticked + shared.count("-")) / 5


@pytest.mark.parametrize(
    "message",
    [
        "red barn",
        "old oak",
        "the well",
        "big clock",
        "go north",
        "cat nap",
        "fat hen",
        "dig here",
    ],
)
@pytest.mark.parametrize("layout", ["spiral", "snake", "maze"])
@pytest.mark.sweep(3)
def test_words_is_unique_by_brute_force_with_no_spare_tick(message, layout):
    clue = clue_of(make("glyph", message, level="words", layout=layout))
    assert set(filter(is_real, brute_force(clue))) == {message.upper()}
    for erased in each_tick_erased(clue):
        assert len(set(filter(is_real, brute_force(erased)))) > 1


def test_words_needs_fewer_ticks_than_logic():
    count = {
        level: sum(make("glyph", m, level=level).effort["ticks"] for m in SENTENCES) for level in ("logic", "words")
    }
    assert count["words"] < count["logic"] / 2


def test_unusual_words_are_fixed_by_deduction():
    puzzle = make("glyph", "Ask Zbigqniew for it", level="words")
    assert {text[3:14] for text in readings(puzzle.to_json(), 5000)} == {" ZBIGQNIEW "}


def is_french(text):
    words = [re.sub("^(QU|[CDJLMNST])'(?=[AEHIOUY])", "", word).strip("'") for word in text.split()]
    floors = (6, 4.5, 3.5, 3, 2.5)
    return all("'" not in w and wordfreq.zipf_frequency(w, "fr") >= floors[min(len(w), 5) - 1] for w in words if w)


@pytest.mark.parametrize("message", ["c'est", "l'eau", "j'ai l'or", "qu'il dort", "d'ici"])
@pytest.mark.parametrize("layout", ["spiral", "snake"])
def test_an_elision_is_a_real_word(message, layout):
    clue = clue_of(make("glyph", message, level="words", language="fr", layout=layout))
    assert set(filter(is_french, brute_force(clue))) == {message.upper()}
    for erased in each_tick_erased(clue):
        assert len(set(filter(is_french, brute_force(erased)))) > 1


def test_a_french_glyph_that_the_release_saved_keeps_its_own_proof():
    assert solve(ROOT / "tests/fixtures/release-1/glyph-french.json") == "C'EST DANS L'EAU"


def test_another_language():
    puzzle = make("glyph", "Der Schlüssel liegt unter der Treppe", level="words", language="de")
    assert clue_of(puzzle)["word_list"]["language"] == "de"
    assert solve(puzzle.to_json()) == "DER SCHLUSSEL LIEGT UNTER DER TREPPE"
    with pytest.raises(PuzzleError, match='no word list for "ru"'):
        make("glyph", "da", level="words", language="ru")


def test_past_the_budget_words_adds_ticks(monkeypatch):
    usual = make("glyph", FROG, level="words").effort["ticks"]
    monkeypatch.setattr(ticks, "STEP_BUDGET", 1)
    puzzle = make("glyph", FROG, level="words")
    assert puzzle.effort["ticks"] > usual and deduction_finishes(clue_of(puzzle))


@pytest.mark.parametrize("level", ["logic", "words"])
def test_the_longest_message(level):
    assert solve(make("glyph", LONG, level=level).to_json()) == LONG.upper().strip()


def test_loading_words_needs_no_word_list(monkeypatch):
    text = make("glyph", FROG, level="words").to_json()
    monkeypatch.setattr(wordlist, "load", lambda _: pytest.fail("The word list was loaded."))
    assert load(text).render("pdf", sheet="key").startswith(b"%PDF")
    with pytest.raises(PuzzleError, match="does not give its answer"):
        load(json.dumps(json.loads(text) | {"answer": FROG.upper().replace("FROG", "FROM")}))


@pytest.mark.thorough
def test_an_ambiguous_glyph_lists_its_readings(run, tmp_path):
    bare = without_ticks(make("glyph", "The Avernus", level="logic"))
    assert set(readings(bare, 100)) == brute_force(json.loads(bare)["clue"]) and len(readings(bare, 100)) == 16
    (tmp_path / "a.json").write_text(without_ticks(make("glyph", "Look under the bench", level="logic")))
    assert "more than one reading" in run("solve", "a.json", status=1).stderr
    result = run("solve", "a.json", "--all", "--limit", 3)
    assert result.stdout.splitlines()[0] == "LOOK UNDER THE BENCH" and len(result.stdout.splitlines()) == 3
    assert "more readings" in result.stderr


@pytest.mark.parametrize("format", ["svg", "png", "dxf", "stl"])
def test_a_bare_glyph_warns_of_an_alphabet_that_players_cannot_guess(format):
    with pytest.warns(UserWarning, match="tell players: A to Z, 0 to 9, the space and the mark !"):
        make("glyph", "Room 7!", level="logic").render(format)


@pytest.mark.parametrize(
    ("message", "level", "options"),
    [("Look up", "logic", {}), ("Room 7!", "dots", {}), ("Room 7!", "logic", {"solved": True})],
)
def test_other_pictures_do_not_warn_of_the_alphabet(message, level, options, recwarn):
    make("glyph", message, level=level).render("svg", **options)
    assert not recwarn.list
