import io
import json
import re
from itertools import chain, combinations
from pathlib import Path

import openpyxl
import pytest

from cluesmith import PuzzleError, load, load_worksheet, make_worksheet, solve
from tests.support import FROG, LONG, ROOT, clue_of, pages_of, squeezed, text_of
from tests.support.workshop import posted, table_job

WORDS = ["Bacon", "Spoon", "Science", "Chef", "Genius", "Unicorn", "Clock", "Banana", "Coffee", "Phone"]


def answers(version):
    return [question.puzzle.answer for question in version.questions]


def workbook(rows):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize("design", ["modern", "ancient", "playful"])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_ten_short_questions_fit_one_page(design, paper):
    (first,) = pages_of(make_worksheet(WORDS, title="Element Words", design=design, paper=paper).render("pdf"))
    assert "Name" in first and "Date" in first and "Element Words".upper() in first.upper()
    assert first.count("118 Og") == 1
    assert not any(word.upper() in squeezed(first) for word in WORDS if len(word) > 4)


def test_versions_differ_at_about_equal_effort():
    versions = make_worksheet(WORDS, 4).versions
    assert [version.letter for version in versions] == ["A", "B", "C", "D"]
    assert answers(versions[0]) == [word.upper() for word in WORDS]
    assert len({tuple(answers(version)) for version in versions}) == 4
    assert all(sorted(answers(version)) == sorted(answers(versions[0])) for version in versions)
    puzzles = [[question.puzzle for question in version.questions] for version in versions]
    assert all(solve(puzzle.to_json()) == puzzle.answer for each in puzzles for puzzle in each)
    assert len({str(clue_of(puzzle)) for each in puzzles for puzzle in each if puzzle.answer == "BACON"}) > 1
    totals = [sum(puzzle.effort["tiles"] for puzzle in each) for each in puzzles]
    assert max(totals) <= 1.15 * min(totals)


def test_picking_gives_neighbours_other_answers():
    versions = make_worksheet(WORDS, 4, pick=5).versions
    assert all(len(set(answers(version))) == 5 for version in versions)
    shared = [len(set(answers(one)) & set(answers(other))) for one, other in combinations(versions, 2)]
    assert shared[0] == 0 and max(shared) == 3


@pytest.mark.parametrize("header", ["Word,Clue", "Answer,Clues", "Term,Definition", "Answer,Question"])
def test_a_clue_beside_a_word_is_its_prompt(header):
    ((question,),) = [each.questions for each in make_worksheet(f"{header}\nBacon,It sizzles".encode()).versions]
    assert (question.puzzle.answer, question.prompt) == ("BACON", "It sizzles")


def test_options_for_all_rows():
    rows = ["Bacon", {"message": "Bacon", "max_number": 60}, {"message": "Owl", "kind": "glyph"}]
    limited, own, glyph = make_worksheet(rows, max_number=20, level="logic").versions[0].questions
    assert max(map(abs, clue_of(limited.puzzle)["parts"][0]["tiles"])) <= 20
    assert 56 in clue_of(own.puzzle)["parts"][0]["tiles"]
    assert json.loads(glyph.puzzle.to_json())["options"]["level"] == "logic"
    lookup = text_of(make_worksheet(["Bacon"], max_number=20).render("pdf"))
    assert "20 Ca" in lookup and "21 Sc" not in lookup
    with pytest.raises(PuzzleError, match="from 1 to 118") as caught:
        make_worksheet(WORDS, max_number=0)
    assert not caught.value.mistakes


def test_each_version_starts_a_leaf_and_one_key_covers_them():
    worksheet = make_worksheet([*WORDS, FROG, {"message": "Owl", "kind": "glyph"}], 2)
    pages = pages_of(worksheet.render("pdf"))
    firsts = [number for number, page in enumerate(pages) if "Name" in page and "Date" in page]
    assert len(firsts) == 2 and all(first % 2 == 0 for first in firsts)
    (key,) = pages_of(worksheet.render("pdf", sheet="key"))
    for number, row in enumerate(zip(*map(answers, worksheet.versions), strict=True), 1):
        assert re.search(f"{number}{'.*?'.join(map(squeezed, row))}", squeezed(key))
    assert "Ba Co N" in key


def test_no_question_is_split():
    prompts = [f"Prompt{number}x" for number in range(12)]
    questions = [{"message": FROG, "prompt": prompt} for prompt in prompts]
    pages = pages_of(make_worksheet(questions, assist="none").render("pdf"))
    assert len(pages) > 1 and all(page.count("Prompt") == page.count("Key:") > 0 for page in pages)


@pytest.mark.parametrize(
    "data",
    [
        b"Bacon\nStop, look\n",
        b'\xef\xbb\xbfword\r\nBacon\r\n\r\n"Stop, look"\r\n',
        b"No.;Answer;Prompt\n1;Bacon;Fry it\n2;Stop, look;\n",
        "Bacon\r\nStop, look".encode("utf-16"),
        workbook([["Bacon"], ["Stop, look"]]),
        workbook([["Prompt", "Words"], ["Fry it", "Bacon"], [None, "Stop, look"]]),
    ],
    ids=range(6),
)
def test_lists_and_sheets(data):
    assert [each.puzzle.message for each in make_worksheet(data).versions[0].questions] == ["Bacon", "Stop, look"]


@pytest.mark.parametrize(
    ("questions", "options", "cause"),
    [
        (["Go"] * 201, {}, "limit is 200"),
        (WORDS, {"versions": 41}, "1 to 40"),
        (WORDS, {"pick": 11}, "only 10 questions"),
        ([], {}, "list is empty"),
        (b"message,kind\nGo,\nUp,runes", {}, "(?s)3.*runes"),
        (workbook([["Fry it", "Bacon"], ["Stir it", "Spoon"]]), {}, "message"),
        ([LONG[:301]], {}, "300 characters"),
    ],
    ids=range(7),
)
def test_refusals(questions, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        make_worksheet(questions, **options)


def test_a_prompt_that_tells_the_answer():
    with pytest.warns(UserWarning, match="prompt holds the answer"):
        make_worksheet([{"message": "Bacon", "prompt": "Eggs and bacon"}])


def test_from_a_sheet_to_paper_and_again(run):
    source = ROOT / "examples/words.csv"
    run("worksheet", source, "--title", "Words", "--versions", 2, "-o", "a.pdf", "-o", "a.json", "--key", "k.pdf")
    run("render", "a.json", "-o", "b.pdf", "--key", "l.pdf")
    assert [Path(name).read_bytes() for name in ("a.pdf", "k.pdf")] == [
        Path(n).read_bytes() for n in ("b.pdf", "l.pdf")
    ]
    assert load_worksheet("a.json") == make_worksheet(source, 2, title="Words")
    with pytest.raises(PuzzleError, match="worksheet"):
        load("a.json")
    data = json.loads(Path("a.json").read_text("utf-8"))
    data["versions"][1]["questions"][0]["puzzle"]["answer"] = "WRONG"
    with pytest.raises(PuzzleError, match="does not give its answer"):
        load_worksheet(json.dumps(data))


def test_the_workshop_makes_the_same_worksheet():
    reply = posted("worksheet/download", table_job("message\nBacon\nSpoon", "key.pdf", versions="2", title="Words"))
    assert text_of(reply.content) == text_of(
        make_worksheet(["Bacon", "Spoon"], 2, title="Words").render("pdf", sheet="key")
    )


def test_the_key_keeps_the_true_spelling():
    key = text_of(make_worksheet(["école", "chat"], kind="morse", locale="fr").render("pdf", sheet="key"))
    assert "ECOLE" in key and "école" in key and "chat" not in key


def dealt(worksheet):
    return [
        [(each.puzzle.answer, clue_of(each.puzzle)) for each in version.questions] for version in worksheet.versions
    ]


@pytest.mark.parametrize("kind", ["elements", "mixed"])
def test_correcting_a_word_changes_only_its_puzzles(kind):
    typo = ["Sience" if word == "Science" else word for word in WORDS]
    before, after = (chain(*dealt(make_worksheet(words, 4, kind=kind))) for words in (typo, WORDS))
    assert [old[0] for old, new in zip(before, after, strict=True) if old != new] == ["SIENCE"] * 4


def test_amending_keeps_picks_orders_and_options(run):
    Path("a.txt").write_text("\n".join(WORDS))
    Path("b.txt").write_text("\n".join(WORDS).replace("Chef", "Chef de partie"))
    run("worksheet", "a.txt", "--versions", 4, "--pick", 5, "--max-number", 99, "--title", "Lab", "-o", "a.json")
    run("worksheet", "b.txt", "--amend", "a.json", "-o", "b.json")
    before, after = (chain(*dealt(load_worksheet(name))) for name in ("a.json", "b.json"))
    assert {old[0] for old, new in zip(before, after, strict=True) if old != new} == {"CHEF"}
    assert json.loads(Path("b.json").read_bytes())["options"] == {"title": "Lab"}


def test_amending_keeps_the_puzzles_when_a_word_is_added():
    first = make_worksheet(WORDS[1:5], 3, kind="mixed")
    for old, new in zip(dealt(first), dealt(make_worksheet(WORDS[:5], amend=first)), strict=True):
        assert len(new) == 5 and all(question in new for question in old)
    assert dealt(make_worksheet(WORDS[1:5], amend=first, seed=7)) != dealt(first)
