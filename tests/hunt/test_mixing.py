import pytest

from cluesmith import PuzzleError, Site, load_hunt, make_hunt, make_worksheet
from tests.support import ROOT, clue_of, text_of
from tests.support.workshop import posted, table_job

MESSAGES = [
    "Under the stairs", "Behind the mirror", "Look in the oven", "Ask the gardener", "By the red door", "On the piano",
    "Inside the clock", "Beneath the mat", "Top of the tower", "Near the old well", "Open the chest",
]  # fmt: skip


def puzzles_of(sites, **options):
    hunt = make_hunt(
        [each if isinstance(each, Site) else Site(each[:80], each) for each in sites], 1, same_route=True, **options
    )
    return [card.puzzle for card in hunt.teams[0].cards]


def kinds_of(sites, **options):
    return [puzzle.kind for puzzle in puzzles_of(sites, **options)]


@pytest.mark.parametrize(("difficulty", "count"), [(None, 11), ("easy", 7), ("medium", 9), ("hard", 7)])
@pytest.mark.parametrize("seed", range(3))
def test_as_many_kinds_as_rows(difficulty, count, seed):
    assert len(set(kinds_of(MESSAGES[:count], kind="mixed", difficulty=difficulty, seed=seed))) == count


def test_a_rows_choice_does_not_follow_another_row():
    before = puzzles_of(MESSAGES, kind="mixed")
    for changed in (Site("New", "x" * 150), Site("New", "R&D", kind="plain"), Site("New", "Dig", topic="food")):
        after = puzzles_of([*MESSAGES[:3], changed, *MESSAGES[4:], "One more"], kind="mixed")
        assert after[:3] + after[4:-1] == before[:3] + before[4:]


def test_easy_suits_a_child():
    for puzzle in puzzles_of(MESSAGES, difficulty="easy"):
        assert puzzle.kind not in ("glyph", "elements", "caesar", "book") and puzzle.minutes <= 12


@pytest.mark.parametrize("seed", range(6))
def test_a_kind_suits_its_message(seed):
    long, address, short = kinds_of([" ".join(MESSAGES[:5]), "See bit.ly/aB3x", "Up"], kind="mixed", seed=seed)
    assert address == "glyph" and not {long, short} & {"maze", "wordsearch"}


def test_difficulty_sets_options_that_a_row_can_override():
    sites = [
        Site("A", MESSAGES[0], kind="maze"),
        Site("B", MESSAGES[1], kind="maze", difficulty="easy"),
        Site("C", MESSAGES[2], kind="glyph"),
        Site("D", MESSAGES[3], kind="glyph", level="dots"),
        Site("E", "北京", kind="glyph", charset="utf-8"),
    ]
    hard, easy, logic, dots, _any_script = puzzles_of(sites, difficulty="hard")
    assert hard.effort["cells"] >= 5 * 14 and easy.effort["cells"] < 4 * 15
    assert "alphabet" in clue_of(logic) and "alphabet" not in clue_of(dots)


def test_a_rows_option_picks_its_kind():
    sites = [Site("A", "Dig here", topic="food"), Site("B", "Go up", shift=3), Site("C", "Go on", no_reverse=True)]
    assert kinds_of(sites, difficulty="easy") == ["wordsearch", "caesar", "elements"]


def test_columns_and_the_saved_choice():
    sheet = b"site,message,kind,difficulty\nA,Under the mat,Word Search,Hard\nB,By the well,Mixed,easy\nC,On top,,"
    hunt = make_hunt(sheet, 1, same_route=True)
    first, second, third = (card.puzzle for card in load_hunt(hunt.to_json()).teams[0].cards)
    assert (first.kind, third.kind) == ("wordsearch", "elements") and '"directions": "all"' in first.to_json()
    assert second.kind == kinds_of(["Under the mat", "By the well"], difficulty="easy")[1]


def test_mistakes_name_their_cells():
    with pytest.raises(PuzzleError) as caught:
        make_hunt(b"site,message,kind,difficulty\nA,,mixed,\nB,Up,mixed,tough\nC,On,mix,", 1)
    assert [(each.row, each.column) for each in caught.value.mistakes] == [
        (2, "message"),
        (3, "difficulty"),
        (4, "kind"),
    ]
    assert "or mixed" in str(caught.value)


@pytest.mark.parametrize("assist", ["full", "sample", "none"])
@pytest.mark.thorough
def test_a_hunt_of_every_kind_prints(assist):
    sites = [*(Site(f"S{n}", each) for n, each in enumerate(MESSAGES)), Site("End", "Tick tock", kind="plain")]
    hunt = make_hunt(sites, 2, kind="mixed", assist=assist)
    files = hunt.render()
    assert f"about {hunt.minutes} minutes" in text_of(files["staff.pdf"]) and "Tick tock" in text_of(files["cards.pdf"])
    assert text_of(files["players.pdf"]).count("This one reads") == (22 if assist == "sample" else 0)


def test_a_mixed_worksheet_has_the_same_kinds_in_each_version():
    worksheet = make_worksheet(MESSAGES, 2, kind="mixed")
    first, second = ({each.puzzle.answer: each.puzzle.kind for each in one.questions} for one in worksheet.versions)
    assert first == second and len(set(first.values())) == 6
    assert text_of(worksheet.render("pdf")).count("Look-up") == 2


def test_the_web_mixes_too():
    reply = posted(
        "hunt/preview", table_job((ROOT / "examples/birthday.csv").read_text("utf-8"), difficulty="easy")
    ).json()
    assert "Pigpen" in dict(reply["routes"][0]["stops"]).values() and reply["minutes"] and reply["hasRiddles"]
