import json
import re
from collections import Counter

import pypdfium2
import pytest

from cluesmith import PuzzleError, Site, load_hunt, make_hunt
from cluesmith.api.face import record_of
from cluesmith.service import hunts
from tests.support import MESSAGES, ROOT, squeezed, text_of

CITY = ROOT / "examples/city.csv"


def rings_of(data, team=0):
    return {card["leads_to"]: card.get("finale", []) for card in data["teams"][team]["cards"]}


@pytest.mark.parametrize("seed", range(8))
def test_every_team_spells_it_from_evenly_spread_letters(seed):
    sites = [Site(f"S{n}", message) for n, message in enumerate(MESSAGES[20 + seed : 28 + seed])]
    data = json.loads(make_hunt(sites, 3, finale="Well done, agents 7!", seed=seed, kind="glyph").to_json())
    assert data["finale"]["answer"] == "WELL DONE AGENTS 7"
    for team in data["teams"]:
        boxes = [(int(box), letter) for box, letter in data["finale"]["given"].items()]
        for card in team["cards"]:
            boxes += [
                (ring["box"], squeezed(card["puzzle"]["answer"])[ring["letter"] - 1]) for ring in card.get("finale", [])
            ]
        assert sorted(boxes) == list(enumerate("WELLDONEAGENTS7", 1))
    assert not set(data["finale"]["given"].values()) & set(squeezed("".join(site.message for site in sites)))
    shares = [len(rings) for site, rings in rings_of(data).items() if site != "S7"]
    assert min(shares) >= 1 and max(shares) - min(shares) <= 1


def test_a_site_gets_a_letter_even_if_another_must_give_way():
    for seed in range(10):
        hunt = make_hunt(
            [Site("A", "ab"), Site("B", "a"), Site("C", "bc"), Site("End", "z")], 1, finale="cab", seed=seed
        )
        assert Counter(len(card.finale) for card in hunt.teams[0].cards) == {1: 3, 0: 1}


def test_rare_letters():
    sites = [
        Site("A", "One zebra"),
        Site("B", "Quick", kind="plain"),
        Site("C", "Quay", blanks=False),
        Site("End", "Pin"),
    ]
    data = json.loads(make_hunt(sites, 1, finale="Quizzer").to_json())
    rings = rings_of(data)
    assert data["finale"]["given"] == {"1": "Q", "2": "U"} and rings["End"] == [{"letter": 2, "box": 3}]
    assert [ring["box"] for ring in rings["A"] if ring["letter"] == 4] == [4, 5] and rings["B"] == rings["C"] == []


def test_a_ring_is_on_its_letters_blank():
    """Marks have blanks, but are not counted among the letters."""
    hunt = make_hunt([Site("A", "1-2 zo", kind="morse"), Site("End", "Go", kind="morse")], 1, finale="Z", per_page=6)
    text = pypdfium2.PdfDocument(hunt.render()["cards.pdf"])[0].get_textpage()
    words = text.get_text_range()
    hyphen = words.index("“-”") + 1
    middles = [sum(text.get_charbox(at)[::2]) / 2 for at in (hyphen, words.index("1", hyphen))]
    # The hyphen is on the second tile of the first row. The Z starts the second row, with the ring's number beneath it.
    assert hunt.teams[0].cards[0].finale == ((3, 1),) and middles[1] < middles[0] - 40


@pytest.mark.thorough
def test_no_players_file_gives_the_phrase_away():
    files = make_hunt(CITY, 2, finale="Bacon is great").render()
    for name in ("cards.pdf", "players.pdf"):
        assert not re.search("BACON|ISGREAT", squeezed(text_of(files[name])))
    assert "The finale" in text_of(files["players.pdf"]) and "ringed letter" in text_of(files["cards.pdf"])
    assert "BACONISGREAT" in re.sub(r"\d", "", squeezed(text_of(files["staff.pdf"])))
    assert (
        "hold the finale"
        in hunts.warnings(record_of(make_hunt(CITY, 1, finale="Well done", flavor="Say well done.")))[0]
    )


@pytest.mark.parametrize(
    ("phrase", "said"), [("Qq xx a", "would show most"), ("!?", "nothing"), ("a" * 101, "limit"), ("北", "cannot")]
)
def test_an_impossible_phrase(phrase, said):
    with pytest.raises(PuzzleError, match=said) as caught:
        make_hunt([Site("A", "Bacon"), Site("B", "Stop")], 1, finale=phrase)
    assert caught.value.field == "finale"


@pytest.mark.parametrize("edit", [lambda ring: ring.update(box=99), lambda ring: ring.update(letter=0), dict.clear])
def test_the_walk_proves_it_for_every_team(edit):
    data = json.loads(make_hunt(CITY, 3, finale="Well done agents").to_json())
    edit(data["teams"][2]["cards"][0]["finale"][0])
    with pytest.raises(PuzzleError, match=r"Team 3.* do not spell the finale|damaged"):
        load_hunt(json.dumps(data))


@pytest.mark.thorough
def test_a_closed_sites_letters_go_on_a_slip():
    before = make_hunt(CITY, 2, finale="Well done agents")
    after = make_hunt(re.sub(b"Big Ben.*\n", b"", CITY.read_bytes()), amend=before)
    lost = {str(ring["box"]) for ring in rings_of(json.loads(before.to_json()))["Big Ben"]}
    assert json.loads(after.to_json())["finale"]["given"].keys() == lost != set()
    assert "add" not in {change.action for change in after.changes}
    assert text_of(after.render()["changes.pdf"]).count("here are some letters for the finale") == 2
