"""Amending, checked as staff would: with the old cards in place and the list of changes in hand."""

import json
import re
from collections import Counter
from math import ceil
from pathlib import Path
from random import Random

import openpyxl
import pypdfium2
import pytest

from cluesmith import PuzzleError, Site, load_hunt, make_hunt, solve
from cluesmith.render.print.hunt import changes, covers, kit
from tests.support import ROOT, pages_of, squeezed, text_of

CITY = ROOT / "examples/city.csv"
WORDS = "amber bridge candle dragon engine forest garden hammer island jungle kettle lantern mirror walnut".split()  # noqa: SIM905


def sites_for(count, **options):
    return [Site(f"S{n}", f"Find the {word}", **options) for n, word in enumerate(WORDS[:count])]


def counts(hunt):
    done = Counter(change.action for change in hunt.changes)
    return done["add"], done["move"], done["destroy"]


def cards_of(hunt):
    return {card["code"]: card for team in json.loads(hunt.to_json())["teams"] for card in team["cards"]}


def on_paper(card):
    """What a card shows. It is never changed once it is printed."""
    puzzle = card["puzzle"]
    clue = json.dumps({key: puzzle[key] for key in ("format", "kind", "clue")})
    return clue, puzzle["options"].get("title"), card.get("finale", [])


class World:
    """The cards as they lie, and the letters that each team was given."""

    def __init__(self, hunt):
        saved = cards_of(hunt)
        self.cards = {c.code: (t.name, c.hidden_at, on_paper(saved[c.code])) for t in hunt.teams for c in t.cards}
        self.given = {team.name: json.loads(hunt.to_json()).get("finale", {}).get("given", {}) for team in hunt.teams}
        self.used = set(self.cards)

    def carry_out(self, hunt):
        saved, data = cards_of(hunt), json.loads(hunt.to_json())
        for action, team, code, site, moved_from in hunt.changes:
            if action == "add":
                assert code not in self.used
                self.used.add(code)
                self.cards[code] = team, site, on_paper(saved[code])
            else:
                owner, place, paper = self.cards.pop(code)
                assert (owner, place) == (team, moved_from if action == "move" else site)
                self.cards |= {code: (team, site, paper)} if action == "move" else {}
        given = data.get("finale", {}).get("given", {})
        slip = {str(box): given[str(box)] for box in data["changes"]["slip"]}
        self.given = {
            t.name: given if t.name in data["changes"]["covers"] else self.given[t.name] | slip for t in hunt.teams
        }

    def play(self, teams, sites, finale):
        places = {squeezed(site.message): site.name for site in sites}
        assert len(self.cards) == len(teams) * len(sites)
        for team in teams:
            waiting = {place: paper for owner, place, paper in self.cards.values() if owner == team}
            visited, boxes = [None], {int(box): letter for box, letter in self.given[team].items()}
            while visited[-1] in waiting:
                clue, title, rings = waiting.pop(visited[-1])
                letters = squeezed(solve(clue))
                visited.append(places[letters])
                assert title == next(site.options.get("title") for site in sites if site.name == visited[-1])
                boxes |= {ring["box"]: letters[ring["letter"] - 1] for ring in rings}
            assert sorted(visited[1:]) == sorted(places.values()) and visited[-1] == sites[-1].name
            assert "".join(boxes[box] for box in sorted(boxes)) == squeezed(finale)


@pytest.mark.filterwarnings("ignore:Teams are now given", "ignore:The finish is now")
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.sweep(3)
@pytest.mark.thorough
def test_random_sequences_of_changes(seed):
    chance, serial = Random(seed), iter(range(1000))

    def new_site(name=None):
        message = (
            f"{chance.choice(WORDS)} {chance.choice(WORDS)} {chr(65 + (n := next(serial)) // 26)}{chr(65 + n % 26)}"
        )
        position = {"coordinates": (48 + chance.random() / 50, 2 + chance.random() / 50)} if seed % 3 == 0 else {}
        return Site(name or f"Site {n}", message, **position)

    sites, teams = [new_site() for _ in range(chance.randint(3, 7))], [f"T{n}" for n in range(chance.randint(1, 6))]
    finale = "Ten red" if seed % 2 else ""
    hunt = make_hunt(sites, team_names=teams, finale=finale, kind="mixed", same_route=seed % 8 == 7, seed=seed)
    world = World(hunt)
    for _revision in range(6):
        again = {}
        for change in chance.choices(range(9), k=chance.randint(1, 3)):
            at = chance.randrange(len(sites))
            if change == 0 and len(sites) > 2:
                del sites[at]
            elif change == 1:
                sites.insert(at, new_site())
            elif change == 2:
                sites[at] = new_site(sites[at].name)
            elif change == 3:
                sites[at] = Site(
                    sites[at].name, sites[at].message, **sites[at].options | {"title": f"No {next(serial)}"}
                )
            elif change == 4:
                teams.insert(0, f"New {next(serial)}")
            elif change == 5 and len(teams) > 1:
                teams.remove(chance.choice(teams))
            elif change == 6:
                chance.shuffle(sites)
            elif change == 7 and len(sites) > 4:
                again["finale"] = finale = chance.choice(["Ten red", "Ten read", "Near", ""])
        hunt = make_hunt(sites, team_names=teams, amend=hunt.to_json(), **again)
        world.carry_out(hunt)
        world.play(teams, sites, finale)


def test_closing_a_site_needs_no_new_card():
    sites = sites_for(9)
    before = make_hunt(sites, 10)
    after = make_hunt(sites[:3] + sites[4:], amend=before)
    assert counts(after) == (0, 10, 10) and after.revision == 2
    assert {change.moved_from for change in after.changes if change.action == "move"} == {"S3"}


def test_a_new_site_or_team_adds_only_its_own_cards_and_crowds_least():
    sites = sites_for(10)
    before = make_hunt(sites[1:], 7)
    for after, expected in (
        (make_hunt(sites, amend=before), (7, 7, 0)),
        (make_hunt(sites[1:], 8, amend=before), (9, 0, 0)),
    ):
        assert counts(after) == expected
        steps = zip(*([card.leads_to for card in team.cards[:-1]] for team in after.teams), strict=True)
        assert max(max(Counter(step).values()) for step in steps) <= ceil(len(after.teams) / 8) + (expected[1] > 0)
    newcomer = after.teams[-1]
    assert newcomer.name == "Team 8" and json.loads(after.to_json())["changes"]["covers"] == ["Team 8"]


def test_an_edited_row_replaces_only_the_cards_that_lead_there():
    sites = sites_for(5)
    before = make_hunt(sites, 4)
    after = make_hunt([sites[0], Site("S1", "Another way"), *sites[2:]], amend=before)
    added = {change.code for change in after.changes if change.action == "add"}
    assert counts(after) == (4, 0, 4) and {cards_of(after)[code]["leads_to"] for code in added} == {"S1"}
    assert added.isdisjoint(cards_of(before))


def test_what_no_card_shows_reprints_none():
    sites = sites_for(4)
    before = make_hunt(sites, team_names="Owls, Foxes")
    edited = [Site("Old well", "find the AMBER!", hint="Dig.", notes="Muddy"), Site("s1", sites[1].message), *sites[2:]]
    after = make_hunt(edited, amend=before, seed=9, paper="letter")
    assert counts(after) == (0, 0, 0) and after.revision == 2 and after.sites[:2] == ("Old well", "s1")
    files = after.render()
    assert "S0 is now called Old well" in text_of(files["changes.pdf"]) and "Dig." in text_of(files["staff.pdf"])


@pytest.mark.thorough
def test_reordering_changes_nothing_and_options_are_kept():
    sites, options = sites_for(6), {"title": "Spring", "per_page": 4, "seed": 5, "start_time": "2pm", "finale": "Dine"}
    before = make_hunt(sites, team_names="Owls, Foxes, Bats", kind="mixed", theme="parchment", **options)
    after = make_hunt([*sites[-2::-1], sites[-1]], team_names="bats, Foxes, Owls", amend=before.to_json())
    old, new = (json.loads(each.to_json()) for each in (before, after))
    assert new.pop("changes")["cards"] == [] and new == old
    assert pages_of(after.render()["changes.pdf"])[0].count("Nothing has changed") == 1


@pytest.mark.thorough
def test_the_changes_hold_just_the_pages_to_print(run):
    run("hunt", CITY, "--team-names", "Owls,Foxes", "--finale", "Well done agents", "-o", "out")
    Path("new.csv").write_text(re.sub("Big Ben.*\n", "", CITY.read_text("utf-8")).replace("red gate", "tall gate"))
    before = load_hunt("out/hunt.json")
    result = run("hunt", "new.csv", "--amend", "out/hunt.json", "-o", "out")
    after, pages = load_hunt("out/hunt.json"), pages_of("out/changes.pdf")
    assert "Revision 2: 2 cards to add" in result.stdout and not result.stderr
    cards = " ".join(page for page in pages if page.startswith("New for revision 2"))
    assert {code for code in cards_of(after) if code in cards} == cards_of(after).keys() - cards_of(before).keys()
    assert all(change.code in pages[0] + pages[1] for change in after.changes) and "closed" in pages[0]
    assert "How the hunt works" not in "".join(pages)
    assert all("Revision 2" in page for page in pages_of("out/staff.pdf"))
    assert load_hunt("out/hunt.revision-1.json") == before
    run("render", "out/hunt.json", "-o", "again")
    assert Path("again/changes.pdf").read_bytes() == Path("out/changes.pdf").read_bytes()


def test_a_cover_is_reprinted_only_if_it_lacks_something():
    def reprinted(*more, **options):
        hunt = make_hunt([*more, *sites], amend=before, **options)
        return json.loads(hunt.to_json())["changes"]["covers"]

    before = make_hunt(sites := sites_for(3, max_number=54), 2)
    assert (
        reprinted(Site("New", "Bacon", max_number=54))
        == reprinted(Site("New", "Hush", kind="plain"))
        == reprinted(footer="Ring us")
        == []
    )
    assert (
        reprinted(Site("New", "Bacon", kind="morse"))
        == reprinted(Site("New", "Bacon"))
        == reprinted(rules="Walk")
        == ["Team 1", "Team 2"]
    )


def test_a_hunt_that_the_release_saved():
    saved = ROOT / "tests/fixtures/format-1/hunt.json"
    before = load_hunt(saved)
    sheet = before.render()["hunt.xlsx"]
    assert counts(make_hunt(sheet, amend=saved)) == (0, 0, 0) and make_hunt(sheet, amend=saved).revision == 1
    after = make_hunt(sheet, len(before.teams) + 1, amend=saved)
    assert counts(after) == (3, 0, 0) and json.loads(after.to_json())["options"] == {"title": "Spring", "per_page": 4}


def test_the_releases_flags_are_read_off_its_cards():
    sites = sites_for(5)
    data = json.loads(make_hunt(sites[1:], 3, kind="glyph", theme="stone", seed=4, same_route=True).to_json())
    released = json.dumps({"format": 1} | {key: data[key] for key in ("teams", "sites", "options")})
    after = make_hunt(sites, amend=released)
    assert counts(after) == (3, 3, 0) and json.loads(after.to_json())["plan"] == data["plan"]


def test_cards_that_are_hidden_at_their_own_row():
    sheet = b"site,message\nStart,Go to the shed\nShed,Go to the gate\nGate,Go to the pond\nPond,You win"
    before = make_hunt(sheet, 2, hidden_here=True)
    assert counts(make_hunt(before.render()["hunt.xlsx"], amend=before)) == (0, 0, 0)
    with pytest.warns(UserWarning, match='its message led to "Gate", and now to "Pond"'):
        make_hunt(sheet.replace(b"Gate,Go to the pond\n", b""), amend=before)


def test_how_a_sheet_was_read_is_kept_for_one_like_it():
    sheet = "Ort,Text\nCafé,Go up\nHall,Go on".encode("mac-roman")
    before = make_hunt(sheet, 1, site_column="Ort", message_column="Text", encoding="mac-roman")
    for again in (sheet, sheet.decode("mac-roman").encode(), before.render()["hunt.xlsx"]):
        assert make_hunt(again, amend=before).revision == 1


def test_building_over_another_hunt_warns_and_keeps_it(run):
    Path("a.csv").write_text("site,message\nA,Go left\nB,Go right\nC,Stop")
    run("hunt", "a.csv", "--teams", 2, "-o", "out")
    assert not run("hunt", "a.csv", "--teams", 2, "--title", "Again", "-o", "out").stderr
    printed = Path("out/hunt.json").read_bytes()
    assert "use --amend with that file" in run("hunt", "a.csv", "--teams", 3, "-o", "out").stderr
    assert Path("out/hunt.replaced.json").read_bytes() == printed


def test_in_the_workbook_text_stays_text(tmp_path):
    texts = ["=1+1", "007", "3/4", "+44 20", "@home", "TRUE", "Line one\nand two"]
    sites = [Site(f"={n}", text, kind="plain", hint=["-1", "1e3"], notes="=A1") for n, text in enumerate(texts)]
    hunt = make_hunt([*sites, Site("End", "Tick", kind="plain", picture=ROOT / "examples/logo.svg")], 1)
    hunt.save(tmp_path)
    cells = [cell for row in openpyxl.load_workbook(tmp_path / "hunt.xlsx").active for cell in row if cell.value]
    assert {cell.data_type for cell in cells} == {"s"} and set(texts) <= {cell.value for cell in cells}
    assert make_hunt(tmp_path / "hunt.xlsx", amend=hunt).revision == 1


def test_a_workbook_that_its_author_edited_is_left_alone(run):
    Path("a.csv").write_text("site,message\nA,Go left\nB,Stop")
    run("hunt", "a.csv", "--teams", 1, "-o", "out")
    book = openpyxl.load_workbook("out/hunt.xlsx")
    book.active["B2"] = "Go right"
    book.save("out/hunt.xlsx")
    edited = Path("out/hunt.xlsx").read_bytes()
    result = run("hunt", "out/hunt.xlsx", "--amend", "out/hunt.json", "-o", "out")
    assert "1 card to add" in result.stdout and Path("out/hunt.xlsx").read_bytes() == edited


def test_a_mistake_writes_nothing(run):
    Path("a.csv").write_text("site,message\nA,Go left\nB,Stop")
    run("hunt", "a.csv", "--teams", 1, "-o", "out")
    before = {path: path.read_bytes() for path in Path("out").iterdir()}
    assert "--amend: Name the hunt.json" in run("hunt", "a.csv", "--amend", "a.csv", "-o", "out", status=1).stderr
    Path("a.csv").write_text("site,message\nA,\nA,Stop")
    assert "2 mistakes" in run("hunt", "a.csv", "--amend", "out/hunt.json", "-o", "out", status=1).stderr
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_edited_changes_are_refused():
    data = json.loads(make_hunt(sites_for(3), 2, amend=make_hunt(sites_for(3), 1)).to_json())
    data["changes"]["slip"] = [1]
    with pytest.raises(PuzzleError, match="do not match its cards"):
        load_hunt(json.dumps(data))


@pytest.mark.thorough
def test_long_files_are_the_same_in_any_batches(monkeypatch):
    def pages(files):
        return {name: pages_of(files[name]) for name in ("staff.pdf", "changes.pdf", "players.pdf")}

    hunt = make_hunt(sites_for(4), 3, amend=make_hunt(sites_for(4)[1:], 1))
    whole = pages(hunt.render())
    for module, limit in ((kit, "BATCH_CELLS"), (changes, "_BATCH_TASKS"), (covers, "_BATCH_LESSONS")):
        monkeypatch.setattr(module, limit, 1)
    batched = pages(hunt.render())
    for name in ("staff.pdf", "changes.pdf"):
        assert [" ".join(batched[name]).count(code) for code in cards_of(hunt)] == [
            " ".join(whole[name]).count(code) for code in cards_of(hunt)
        ]
    assert ["The periodic table" in page for page in batched["players.pdf"]] == [True] * 3


def test_a_site_keeps_its_pile_through_every_amendment():
    sites = sites_for(6)
    first = make_hunt(sites[:4], 2)
    second = load_hunt(make_hunt([sites[0], *sites[2:4]], amend=first).to_json())
    third = make_hunt([sites[4], sites[0], *sites[2:4]], amend=second)
    files = third.render()
    piles = re.findall(r"Pile (\w): hide at (S\d)", text_of(files["staff.pdf"]))
    assert piles == [("B", "S0"), ("D", "S2"), ("F", "S4")]
    letters = {site: letter for letter, site in piles} | {None: "A"}
    added = [letters[change.site] for change in third.changes if change.action == "add"]
    assert sorted(re.findall(r"Pile (\w)", pages_of(files["changes.pdf"])[-1])) == sorted(added)


def test_teams_are_told_the_number_of_sites_only_when_it_changes():
    sites = sites_for(4)
    first = make_hunt(sites[1:], 2)
    assert "Tell the teams" not in text_of(make_hunt(sites[1:], 3, amend=first).render()["changes.pdf"])
    assert "the hunt has 4 sites" in text_of(make_hunt(sites, amend=first).render()["changes.pdf"])


@pytest.mark.thorough
def test_no_hunt_and_no_list_of_changes_is_ever_written_over(tmp_path):
    make_hunt(sites_for(3), 2).save(tmp_path)
    make_hunt(sites_for(3), 3, amend=tmp_path).save(tmp_path)
    pending, printed = (tmp_path / "changes.pdf").read_bytes(), (tmp_path / "hunt.json").read_bytes()
    with pytest.warns(UserWarning, match="If it is not yet carried out"):
        make_hunt(sites_for(3), 3, amend=tmp_path).save(tmp_path)
    assert (tmp_path / "changes.revision-2.pdf").read_bytes() == pending
    for teams, name in ((4, "hunt.replaced.json"), (5, "hunt.replaced-2.json")):
        with pytest.warns(UserWarning, match=f"kept as {name}|do not follow it"):
            make_hunt(sites_for(3), teams).save(tmp_path)
    assert cards_of(load_hunt(tmp_path / "hunt.replaced.json")) == cards_of(load_hunt(printed))


def test_a_renamed_team_keeps_its_route_and_no_other_is_touched():
    def routes(hunt):
        return [[card.leads_to for card in team.cards] for team in hunt.teams]

    first = make_hunt(sites_for(6), team_names="Owls, Foxes, Bats")
    hunt = make_hunt(sites_for(6), team_names="Owls, Bears, Bats", amend=first)
    assert routes(hunt) == routes(first) and [team.name for team in hunt.teams] == ["Owls", "Bears", "Bats"]
    assert {(change.action, change.team) for change in hunt.changes} == {("destroy", "Foxes"), ("add", "Bears")}
    assert json.loads(hunt.to_json())["changes"]["covers"] == ["Bears"]


def test_a_new_finish_moves_the_treasure():
    first, second, third = sites_for(3)
    with pytest.warns(match="The finish is now"):
        moved = make_hunt([first, third, second], amend=(printed := make_hunt([first, second, third], teams=2)))
    assert "Move the treasure from S2 to S1" in text_of(load_hunt(moved.to_json()).render()["changes.pdf"])
    assert "treasure" not in text_of(make_hunt([second, third], amend=printed).render()["changes.pdf"])


def test_the_changes_name_a_renamed_team_as_it_is_printed():
    for sites in (sites_for(2), sites_for(2, question="Which?", answer="pear")):
        renamed = make_hunt(sites, team_names="Owls, Lobsters", amend=make_hunt(sites, team_names="Owls, Crabs"))
        assert re.search(r"Destroy the \w+ of: Crabs", text_of(renamed.render()["changes.pdf"]))


def test_a_code_keeps_its_colour_when_another_leaves():
    def colours(hunt):
        *_others, last = pypdfium2.PdfDocument(hunt.render()["cards.pdf"])
        page = last.render().to_pil().convert("RGB")
        return {colour for count, colour in page.getcolors(1 << 20) if count > 300}

    sites = [Site("Bath", "Go up", kind="braille"), Site("Piano", "Go down", kind="pigpen")]
    printed = make_hunt(sites, teams=1, design="playful", per_page=1)
    assert colours(make_hunt(sites[1:], amend=printed)) == colours(printed)
