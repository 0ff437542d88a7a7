"""Sheets with their authors' own headers, layouts and encodings."""

import json
import re
from pathlib import Path

import pytest

from cluesmith import PuzzleError, Site, load_hunt, make_hunt
from tests.support import pages_of, text_of
from tests.support.sheets import as_xlsx, read
from tests.support.workshop import posted, upload

WANTED = [("Gym", "UNDER THE MAT"), ("Hall", "BEHIND THE CLOCK")]
ONWARD = (
    "location,clue,title\nStart,Go to the shed,One\nShed,Go to the pond,\nOld pond,Go to the gate,\nGate,You win,Four"
)


@pytest.mark.parametrize(
    "site", ["Sites", "Station", "STOPS", "Place", "Hiding places", "Site name", "Location Name:", "Location(s)"]
)
@pytest.mark.parametrize("message", ["Clues", "Riddle", "riddles", "Clue text", "Answers"])
def test_the_usual_names(site, message):
    assert read(f"{site};{message}\nGym;Under the mat\nHall;Behind the clock") == (WANTED, [])


@pytest.mark.parametrize("numbering", ["#", "No.", "Clue #", "Site #", "Stop no", "Clue Number", "№", "Clue nº"])
def test_a_numbering_column_is_never_the_site_or_the_message(numbering):
    assert read(f"{numbering},Place,Riddle\n1,Gym,Under the mat\n2,Hall,Behind the clock\n3,,") == (WANTED, [])
    for other in ("Place", "Riddle"):
        with pytest.raises(PuzzleError, match="column is missing"):
            read(f"{numbering},{other}\n1,Gym\n2,Hall")


@pytest.mark.parametrize(
    ("header", "ignored"),
    [
        ("Answer,Location,Riddle", "Answer"),
        ("Place,Site,Message", "Place"),
        ("Clue,Location,Riddle", "Clue"),
        ("Station,Place,Clue", "Station"),
    ],
)
def test_the_surer_column_wins_and_the_other_is_named(header, ignored):
    found, (warning,) = read(f"{header}\n1,Gym,Under the mat\n2,Hall,Behind the clock")
    assert found == WANTED and f'"{ignored}", was ignored, as column' in warning and "_column" in warning


def test_choosing_columns(run):
    Path("a.csv").write_text("Our clues\nClue,Answer\nUnder the mat,Gym\nBehind the clock,Hall")
    error = run("hunt", "a.csv", "--teams", 1, "-o", "out", status=1).stderr
    assert "The site's column is missing" in error and "--site-column" in error and "message" not in error
    assert read(Path("a.csv").read_bytes(), site_column="answer") == (WANTED, [])
    assert read("Wo,Was\nGym,Under the mat\nHall,Behind the clock", site_column="Wo", message_column="was") == (
        WANTED,
        [],
    )
    found, _ = read("site,message,clue\nGym,x,Under the mat\nHall,y,Behind the clock", message_column="clue")
    assert found == WANTED


@pytest.mark.parametrize(
    ("sheet", "options", "cause"),
    [
        ("Place;Wording\nA;Go", {}, 'message\'s column is missing, among "Place" and "Wording".*message_column'),
        ("site,mesage\nA,Go", {}, 'if "mesage" is a slip'),
        ("site,message\nA,Go", {"site_column": "Room"}, 'no column "Room": its headers are "site" and "message"'),
        ("Stop,Place,Clue\nA,B,Go", {}, "both give the site.*site_column"),
        ("site,message\nA,Go", {"encoding": "klingon"}, "no encoding called"),
        ("site,message\nA,Go", {"encoding": "punycode"}, "no encoding called"),
        ("site,message\nA,Go", {"encoding": "hex"}, "no encoding called"),
        ("site,message\nStart,Go", {"hidden_here": True}, "only the start"),
    ],
)
def test_refusals(sheet, options, cause):
    with pytest.raises(PuzzleError, match=cause):
        read(sheet, **options)


def test_rows_filled_only_in_ignored_columns_are_empty():
    found, (warning,) = read(
        "#,Station,Answer,Done\n1,Gym,Under the mat,FALSE\n2,,,FALSE\n3,Hall,Behind the clock,TRUE\n4,,,"
    )
    assert found == WANTED and warning == 'Column D, "Done", is unknown and was ignored.'


def test_the_tab_with_the_surest_headers_is_read():
    notes, clues = [["Place", "Answer"], ["A", "B"]], [["site", "message"], ["Gym", "Under the mat"]]
    assert read(as_xlsx(notes, clues)) == (WANTED[:1], [])


def test_cards_that_are_hidden_at_their_own_row(run):
    Path("a.csv").write_text(ONWARD)
    result = run("hunt", "a.csv", "--teams", 4, "--hidden-here", "--per-page", 1, "-o", "out")
    assert "3 sites, 16 cards" in result.stdout and not result.stderr
    hunt = load_hunt("out/hunt.json")
    answers = {"Shed": "GO TO THE SHED", "Old pond": "GO TO THE POND", "Gate": "GO TO THE GATE", None: "YOU WIN"}
    for team in hunt.teams:
        assert {card.leads_to: card.puzzle.answer for card in team.cards} == answers
        assert [card.hidden_at for card in team.cards] == [None, *(card.leads_to for card in team.cards[:-1])]
        assert team.cards[-1].hidden_at == "Gate"
    assert sum("Pile D" in page and "Four" in page for page in pages_of("out/cards.pdf")) == 4
    assert "Pile D: hide at Gate" in text_of("out/staff.pdf") and "One last card" in text_of("out/players.pdf")

    data = json.loads(hunt.to_json())
    data["teams"][1]["cards"].pop()
    with pytest.raises(PuzzleError, match="do not lead through"):
        load_hunt(json.dumps(data))


def test_hidden_here_needs_no_name_for_the_start_and_no_closing_card():
    sites = [Site("", "Under the mat"), Site("Gym", "Behind the clock", kind="elements"), Site("Hall", "")]
    assert read(sites, hidden_here=True) == (WANTED, [])
    with pytest.raises(PuzzleError) as caught:
        read("site,message\nStart,\n,Go\nHall,Bye", hidden_here=True)
    assert [(each.row, each.column) for each in caught.value.mistakes] == [(2, "message"), (3, "site")]


@pytest.mark.parametrize(
    ("sheet", "options", "warning"),
    [
        ("site,message\nGym,Run\nFinish,Rest\n\nSpare,Dig", {}, 'finish is the last row, "Spare", and not "Finish"'),
        ("No.,site,message\n1,Gym,Run\n3,Lab,Mix\n2,Yard,Dig", {}, "numbers the rows in another order"),
        (
            "site,message\nGym,Go to the gym\nHall,Find the hall",
            {"hidden_here": True},
            "own row's site.*use hidden_here=False",
        ),
        ("site,message\nGym,Go to the gym\nHall,From the gym to the hall\nYard,Out", {}, None),
        ("site,message\nRed room,Find a room\nBlue room,Another room\nYard,Out", {}, None),
    ],
)
def test_a_warning_when_the_sheet_means_other_routes(sheet, options, warning):
    assert [bool(re.search(warning, each)) for each in read(sheet, **options)[1]] == ([True] if warning else [])


@pytest.mark.parametrize(
    ("sheet", "sign"),
    [
        (ONWARD, "name the next row's site"),
        ("site,message\nStart,I have hands\nClock,I hum\nFridge,Well done", "looks like the start"),
        ("site,message\nStart (hall),I have hands\nClock,I hum", "looks like the start"),
        ("site,message,Leads to\nHall,I have hands,Clock\nClock,I hum,", "says where each row leads"),
    ],
)
def test_a_sheet_that_may_run_either_way_is_refused_until_its_author_says(sheet, sign):
    with pytest.raises(PuzzleError, match=f"{sign}.*hidden_here=True.*hidden_here=False"):
        read(sheet)
    sites = [line.split(",")[0] for line in sheet.splitlines()[1:]]
    assert [site for site, _answer in read(sheet, hidden_here=False)[0]] == sites
    assert [site for site, _answer in read(sheet, hidden_here=True)[0]] == [*sites[1:], None]


def test_questions_and_their_answers_are_no_clues():
    sheet = "site,question,answer\nFountain,In what year?,1875\nGate,Which animal?,Lion"
    with pytest.raises(PuzzleError, match="no clues"):
        read(sheet)
    assert read(sheet, message_column="question")[0][1] == ("Gate", "WHICH ANIMAL")


@pytest.mark.parametrize(
    ("header", "cell", "meant"),
    [("knid", "morse", "kind"), ("Type", "morse", "kind"), ("hitn 2", "Up", "hint"), ("lattitude", "52.1", "latitude")],
)
def test_a_mistyped_header_is_a_mistake(header, cell, meant):
    with pytest.raises(PuzzleError, match=f'Row 1, column C: .*"{meant}"'):
        read(f"site,message,{header}\nGym,Climb,{cell}\nHall,Sing,{cell}")


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252"])
@pytest.mark.parametrize(
    "words",
    ["the café", "the piñata", "It’s here", "die Tür", "el jardín", "à Noël", "am Fuß", "le cœur", "“Go” – now"],
)
def test_a_file_that_is_not_unicode_is_read_rightly_or_refused_at_its_cell(words, encoding):
    sheet = f"site,message\nHall,Under the mat\nShed,Near {words}"
    try:
        assert read(sheet.encode(encoding)) == read(sheet)
    except PuzzleError as error:
        assert [(each.row, each.column) for each in error.mistakes] == [(3, "message")] and "encoding=" in str(error)
    assert read(sheet.encode(encoding), encoding=encoding) == read(sheet)


def test_the_workshop_takes_an_encoding():
    reply = posted("open", upload("site,message\nShed,Look in the café".encode("mac-roman"), encoding="mac-roman"))
    assert reply.json()["table"]["rows"] == [["Shed", "Look in the café"]]


@pytest.mark.parametrize("start", [b"site,message\nCaf\xc3\xa9,Go\n", b"\xef\xbb\xbfsite,message\nCafe,Go\n"])
def test_a_stray_byte_in_utf8(start):
    with pytest.raises(PuzzleError, match='stray byte somewhere: use encoding="utf-8"'):
        read(start + b"Hall,It\x92s here")
    with pytest.raises(PuzzleError, match="stray byte") as caught:
        read(start + b"Hall,It\x92s here", encoding="utf-8")
    assert [(each.row, each.column) for each in caught.value.mistakes] == [(3, "message")]


def test_a_team_keeps_its_quotation_marks():
    hunt = make_hunt([Site("Gym", "Run")], team_names='"A" Team, The "B" Side, "Red, white"')
    assert [team.name for team in hunt.teams] == ['"A" Team', 'The "B" Side', "Red, white"]


def test_names_of_teams():
    def names(typed):
        return [team.name for team in make_hunt([Site("Gym", "Go")], team_names=typed).teams]

    assert names("Owls;Foxes") == names("Owls; Foxes;") == names("Owls\nFoxes") == ["Owls", "Foxes"]
    assert names('"Owls;Foxes"') == names(["Owls;Foxes"]) == ["Owls;Foxes"]
    with pytest.raises(PuzzleError, match="both commas and semicolons"):
        names("Owls;Foxes,Otters")
    for typed in ("Owls|Foxes", "Owls Foxes", "Owls\tFoxes", "Owls/Foxes"):
        with pytest.warns(UserWarning, match="just one team"):
            names(typed)
