import pytest
from hypothesis import given
from hypothesis import strategies as st

from cluesmith import PuzzleError, make, solve
from cluesmith.kinds.glyph.clue import GlyphClue, follow
from tests.support import FROG, clue_of, with_clue


def test_a_glyph_worked_by_the_rules():
    # H is 0100 1000 and i is 0110 1001.
    assert clue_of(make("glyph", "Hi")) == {
        "horizontal": [".-.-", "...-", ".-.-"],
        "vertical": [".-o--", ".-..."],
        "start": [0, 0],
        "heading": "right",
        "end": [1, 0],
        "circles": [],
    }


def cells_of(message, **options):
    return follow(GlyphClue(**clue_of(make("glyph", message, **options)))).cells


def test_the_spiral_and_the_snake():
    assert cells_of("abcdefghij") == [
        (1, 1),
        (2, 1),
        (2, 2),
        (1, 2),
        (0, 2),
        (0, 1),
        (0, 0),
        (1, 0),
        (2, 0),
        (3, 0),
    ]
    assert cells_of("abcde", layout="snake", columns=2) == [(0, 0), (1, 0), (1, 1), (0, 1), (0, 2)]


@given(st.integers(1, 150), st.integers(0, 99))
def test_the_maze_is_compact_and_starts_to_the_right(length, seed):
    cells = cells_of("x" * length, layout="maze", seed=seed)
    columns, rows = (max(axis) + 1 for axis in zip(*cells, strict=True))
    assert len(set(cells)) == length > columns * rows - max(columns, rows) and abs(columns - rows) <= 1
    assert length == 1 or cells[1] == (cells[0][0] + 1, cells[0][1])


@given(st.text(min_size=1, max_size=30), st.sampled_from(["spiral", "snake", "maze"]))
def test_any_text_in_utf8(text, layout):
    puzzle = make("glyph", f"{text}.", charset="utf-8", layout=layout)
    assert solve(puzzle.to_json()) == puzzle.answer
    assert puzzle.effort["cells"] == len(puzzle.answer.encode())


def test_word_circles():
    assert len(clue_of(make("glyph", FROG))["circles"]) == 6
    assert clue_of(make("glyph", FROG, circles=False))["circles"] == []


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"horizontal": [".-.-", "...-", ".-."]}, "grid"),
        ({"horizontal": [".-.-", "-..-", ".-.-"]}, "one way in"),
        ({"horizontal": [".=.-", "...-", ".-.-"]}, "cannot be there"),
        ({"horizontal": ["--.-", "...-", ".-.-"]}, "not ASCII"),
        ({"end": [5, 5]}, "never reaches"),
        ({"end": [0, 0]}, "outside its path"),
        ({"circles": [[1, 0]]}, "rings"),
        ({"heading": "up"}, "clue.heading"),
    ],
)
def test_a_damaged_glyph_is_refused(change, fault):
    with pytest.raises(PuzzleError, match=fault):
        solve(with_clue(make("glyph", "Hi"), **change))


@pytest.mark.parametrize(
    "options",
    [
        {"columns": 3},
        {"layout": "snake", "columns": 1},
        {"charset": "utf-8", "level": "logic"},
        {"language": "de"},
    ],
)
def test_options_that_cannot_work(options):
    with pytest.raises(PuzzleError, match=list(options)[-1]):
        make("glyph", "Hi", **options)
