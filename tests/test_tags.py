"""Name tags."""

from itertools import product
from pathlib import Path
from random import Random

import pytest

from cluesmith import PuzzleError, make_tags
from cluesmith.kinds.elements.name_tags import spelled
from cluesmith.kinds.elements.table import ELEMENTS
from tests.support import pages_of, pixels_of, text_of

SYMBOLS = {element.symbol for element in ELEMENTS.values()}


def test_the_fewest_invented_tiles():
    chance = Random(0)
    for _name in range(300):
        name = "".join(chance.choices("aaeeiiolmnrstcbhjdu", k=chance.randint(1, 9)))
        splits = (
            lengths for count in range(10) for lengths in product((1, 2), repeat=count) if sum(lengths) == len(name)
        )
        fewest = min(
            sum(name[sum(lengths[:at]) : sum(lengths[: at + 1])].title() not in SYMBOLS for at in range(len(lengths)))
            for lengths in splits
        )
        [tiles] = spelled(name)
        assert "".join(tile.symbol for tile in tiles).lower() == name
        assert (
            sum(tile.element is None for tile in tiles) == sum(tile.symbol not in SYMBOLS for tile in tiles) == fewest
        )


def test_a_tile_says_what_it_is():
    assert text_of(make_tags(["Béth"])).split()[2:] == [
        "4",
        "Be",
        "Beryllium",
        "9.01",
        "90",
        "Th",
        "Thorium",
        "232.04",
        "Béth",
    ]
    with pytest.warns(UserWarning, match="cannot spell Jo"):
        assert "erfunden" in text_of(make_tags(["Jo"], locale="de"))
    with pytest.warns(UserWarning, match="cannot spell"):
        assert "Nguyễn" in text_of(make_tags(["Nguyễn"]))
    assert [len(pages_of(make_tags(["Oscar"] * count, paper="letter"))) for count in (10, 11)] == [1, 2]


@pytest.mark.parametrize(
    "text",
    [
        "Alice\r\n\r\nBruno\r\n",
        "Name\nAlice\nBruno",
        "1. Alice\n2. Bruno",
        "Alice, Bruno",
        "Class 4B\nAlice\nBruno",
        "Class 4b\n#;Last name;First name\n1;Smith;Alice\n2;Jones;Bruno",
    ],
)
def test_a_class_list(text, run):
    Path("names.txt").write_bytes(text.encode("utf-16"))
    run("tags", "names.txt", "-o", "tags.pdf")
    assert Path("tags.pdf").read_bytes() == make_tags(["Alice", "Bruno"])


def test_a_poster(run):
    run("tags", "Irene", "-o", "irene.png")
    picture = pixels_of(Path("irene.png").read_bytes(), "RGBA")
    assert picture.shape[1] == 3000 and list(picture[2, 2]) == [255] * 4
    assert b"Rhenium" in make_tags(["Irene"], "svg")


@pytest.mark.parametrize(
    ("names", "format", "words"),
    [
        (["R2D2"], "pdf", "Latin letters"),
        (["李"], "pdf", "Latin letters"),
        ([], "pdf", "0 names"),
        (["Al", "Bo"], "png", "one name"),
        ("nowhere.txt", "pdf", "nowhere.txt"),
    ],
)
def test_refusals(names, format, words):
    with pytest.raises(PuzzleError, match=words):
        make_tags(names, format)


@pytest.mark.parametrize("header", ["", "name\n"])
def test_two_columns_without_their_headers(header, tmp_path):
    (tmp_path / "a.csv").write_text(header + "Smith,Alice\nJones,Bruno\n")
    with pytest.raises(PuzzleError, match="Which column"):
        make_tags(tmp_path / "a.csv")
