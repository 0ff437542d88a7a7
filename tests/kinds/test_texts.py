"""The book cipher and plain riddles, which both print an author's own words."""

import io
import json
import re
from random import Random
from string import ascii_uppercase

import pytest
from PIL import Image

from cluesmith import PuzzleError, Site, load, make, make_hunt, make_worksheet, solve
from tests.support import clue_of, in_process, pixels_of, text_of, with_clue
from tests.support.workshop import posted, puzzle_job

PLAQUE = """THE OLD MILL

Built in 1823 by Jacob Quill, a well-known miller.
* * *
His wife's bakery - zealous rivals said - fed the town.
"Every grain" was weighed; Straße or café, exactly vouched.
Just keep up, my friends"""
RIDDLE = "Où est Zoë?\n\nLook <b>here</b>, #1 & $x$"
# The ways in which people count words and letters.
WORD_COUNTS = [str.split, lambda line: re.findall(r"[^\W\d]+", line), lambda line: re.findall(r"[\w']+", line)]
LETTER_COUNTS = [list, lambda word: re.findall(r"\w", word), lambda word: list(word.replace("ß", "ss"))]


def red_square(side=60, format="PNG", **settings):
    buffer = io.BytesIO()
    Image.new("RGB", (side, side // 2), "#ff0000").save(buffer, format, **settings)
    return buffer.getvalue()


def test_every_reader_counts_alike():
    lines = [line for line in PLAQUE.splitlines() if re.search(r"\w", line)]
    for seed in range(100):
        word = "".join(Random(seed).choices(ascii_uppercase, k=30))
        [items] = clue_of(make("book", word, text=PLAQUE, seed=seed))["words"]
        for item, letter in zip(items, word, strict=True):
            if isinstance(item, dict):
                assert item == {"text": letter} and letter in "QZ"
                continue
            line, number, place = (each - 1 for each in item)
            read = {letters(words(lines[line])[number])[place] for words in WORD_COUNTS for letters in LETTER_COUNTS}
            assert {each.upper() for each in read} == {letter}


def test_places_are_early_and_varied():
    [places] = clue_of(make("book", "wwww", text="we will walk west with a widow"))["words"]
    assert len({tuple(place) for place in places}) == 4 and {place[2] for place in places} == {1}


def test_a_letter_that_the_text_lacks_gets_a_notice():
    assert "no Q/Z that every reader" in make("book", "Quiz", text=PLAQUE).notices[0]
    assert make("book", ascii_uppercase).notices == []


def test_the_text_is_printed_unless_told_not_to():
    puzzle = make("book", "Meet me", text=PLAQUE)
    for format, read in (("pdf", text_of), ("svg", bytes.decode), ("html", bytes.decode)):
        assert "Jacob" in read(puzzle.render(format)) and "Jacob" not in read(puzzle.render(format, print_text=False))
    assert "Jacob" in text_of(make("book", "Meet me", text=PLAQUE, print_text=False).render("pdf", sheet="key"))
    assert text_of(puzzle.render("pdf", assist="sample")).count("Jacob") == 1


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"print_text": False}, "print_text"),
        ({"text": "1823 - it's"}, "text"),
        ({"text": "plaque.txt"}, "text"),
        ({"text": "zzz"}, "text"),
        ({"text": "me\n" * 101}, "text"),
    ],
)
def test_an_impossible_book_names_the_option(options, field):
    with pytest.raises(PuzzleError) as caught:
        make("book", "Meet me", **options)
    assert caught.value.field == field


@pytest.mark.parametrize("place", [[9, 1, 1], [1, 1, 0], [-1, 1, 1], [1, 1, 30], "A"])
def test_an_edited_place(place):
    with pytest.raises(PuzzleError, match="undo any edits"):
        solve(with_clue(make("book", "Hi"), words=[[place]]))


def test_a_worksheet_prints_a_shared_text_once():
    text = text_of(make_worksheet(["Mill", "Wife", "Feed"], kind="book", text=PLAQUE).render("pdf"))
    assert text.count("Jacob") == 1 and text.count("Use the text of question 1") == 2
    with pytest.raises(PuzzleError, match="must fit a page"):
        make_worksheet(["Mill"], kind="book", text="the mill\n" * 21)


def test_a_riddle_is_printed_as_typed():
    puzzle = make("plain", RIDDLE.replace("\n", "\r\n"))
    assert puzzle.answer == solve(puzzle.to_json()) == RIDDLE and puzzle.notices == [] and puzzle.minutes is None
    assert text_of(puzzle.render("pdf")) == "A Riddle " + " ".join(RIDDLE.split())
    assert "Look &lt;b&gt;here" in puzzle.render("html").decode() and b'<form id="check" hidden' in puzzle.render(
        "html"
    )


def test_nothing_says_that_a_riddle_was_verified(run, tmp_path):
    assert posted("puzzle/preview", puzzle_job("Tick tock", "plain")).json()["effort"] == ""
    seen = [
        run("plain", "Tick tock").stdout,
        text_of(make("plain", "Tick tock").render("pdf", sheet="key")),
    ]
    assert not any(re.search("verified|effort", text, re.IGNORECASE) for text in seen)
    (tmp_path / "a.csv").write_text("site,message,kind\nHall,Tick tock,plain\nGym,Climb,")
    assert "check yourself" in run("hunt", "a.csv", "--teams", 1, "-o", "out").stdout
    assert "except the plain riddles" in run("worksheet", "a.csv", "-o", "a.pdf").stdout


@pytest.mark.parametrize("kind_and_text", [("plain", "Go to 北", {}), ("book", "Go", {"text": "go to 北"})])
def test_text_that_no_font_has_is_refused(kind_and_text):
    kind, message, options = kind_and_text
    for format in ("pdf", "png"):
        with pytest.raises(PuzzleError, match="cannot be printed"):
            make(kind, message, **options).render(format)


@pytest.mark.parametrize("theme", ["ink", "stone"])
@pytest.mark.thorough
def test_a_picture_keeps_its_colours(theme, tmp_path):
    (tmp_path / "a.png").write_bytes(red_square())
    puzzle = load(make("plain", "Here", picture=tmp_path / "a.png", theme=theme).to_json())
    assert (pixels_of(puzzle.render("png", size=300), "RGB") == (255, 0, 0)).all(axis=2).mean() > 0.3
    assert b"/Subtype/Image" in puzzle.render("pdf") and b"data:image/png" in puzzle.render("html")


def test_a_photo_is_turned_upright_and_made_small():
    exif = Image.Exif()
    exif[0x0112] = 6
    puzzle = make("plain", "Here", picture=red_square(3000, "JPEG", exif=exif))
    assert re.search(r'<image [^>]*width="28" height="56"', puzzle.render("svg").decode())
    assert load(puzzle.to_json()) == puzzle and len(puzzle.to_json()) < 40_000


def test_only_a_local_sheet_can_name_a_picture(tmp_path):
    (tmp_path / "a.png").write_bytes(red_square())
    sheet = f"site,message,kind,picture\nHall,Here,plain,{tmp_path / 'a.png'}\nGym,There,mixed,a.png".encode()
    (tmp_path / "a.csv").write_bytes(sheet)
    assert all(
        b"data:image/png" in card.puzzle.render("svg") for card in make_hunt(tmp_path / "a.csv", teams=1).teams[0].cards
    )
    with pytest.raises(PuzzleError, match="on your own computer"):
        make_hunt(sheet, teams=1)
    data = json.loads(make("plain", "Here").to_json()) | {"options": {"picture": str(tmp_path / "a.png")}}
    with pytest.raises(PuzzleError, match="damaged"):
        load(json.dumps(data))
    body = {"kind": "plain", "message": "Here", "options": data["options"]}
    assert in_process(lambda client: client.post("/api/puzzles", json=body)).status_code == 422


def test_a_hunt_that_could_not_be_opened_again_is_refused():
    noise = io.BytesIO()
    Image.frombytes("RGB", (500, 500), Random(0).randbytes(750_000)).save(noise, "PNG")
    with pytest.raises(PuzzleError, match="limit is 20 MB"):
        make_hunt([Site("Hall", "Here", kind="plain", picture=noise.getvalue())], teams=30)


def test_a_plaque_can_be_at_only_one_site():
    sites = [Site("A", "Go up"), Site("B", "Go on"), Site("C", "Meet me", kind="book", text=PLAQUE, print_text=False)]
    with pytest.warns(UserWarning, match="teams find it at 2 different places"):
        make_hunt(sites, teams=2)
    assert "even a heading or a date" in text_of(make_hunt(sites, teams=2, same_route=True).render()["players.pdf"])


def test_a_book_cipher_never_prints_most_of_its_message():
    with pytest.raises(PuzzleError, match="lacks most"):
        make("book", "Quiz jinx", text="Hold it")
