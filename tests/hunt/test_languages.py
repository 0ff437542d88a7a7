"""A language for each team."""

import json

import pytest
from playwright.sync_api import expect

from cluesmith import PuzzleError, Site, load_hunt, make_hunt
from tests.support import ROOT, pages_of, text_of
from tests.support.pages import guess, hosting

SHEET = """site,message,kind,hint,title,Message (ES),hint 1 es,Spanish title,site es
Garden,Under the bench,morse,Sit down.,First,Bajo el banco,Siéntate.,Primera,Jardín
Kitchen,In the oven,pigpen,,,En el horno,,,Cocina
Attic,Up the stairs,a1z26,,,Sube al desván,,,Desván
""".encode()
TEAMS = {"team_names": "Owls, Lobos, Osos", "team_locales": "Lobos=es,Osos=Spanish"}
TEXTS = {"title": "Spring", "title_es": "Primavera", "finale": "Hunt", "finale_es": "Bueno"}


def mistakes_in(sheet, **options):
    with pytest.raises(PuzzleError) as caught:
        make_hunt(sheet, **TEAMS, **options)
    return [(each.row, each.column) for each in caught.value.mistakes]


def test_one_trail_in_two_languages():
    hunt = load_hunt(make_hunt(SHEET, **TEAMS, **TEXTS).to_json())
    alone = make_hunt(SHEET, team_names=TEAMS["team_names"])
    assert [team.locale for team in hunt.teams] == ["en", "es", "es"]
    assert [[card.leads_to for card in team.cards] for team in hunt.teams] == [
        [card.leads_to for card in team.cards] for team in alone.teams
    ]
    assert [team.cards[-1].puzzle.answer for team in hunt.teams] == ["UP THE STAIRS", *["SUBE AL DESVAN"] * 2]
    for team, phrase in zip(hunt.teams, ("HUNT", "BUENO", "BUENO"), strict=True):
        letters = {box: card.puzzle.answer.replace(" ", "")[at - 1] for card in team.cards for at, box in card.finale}
        assert "".join(letters[box] for box in sorted(letters)) == phrase
    files = hunt.render()
    covers, cards, staff = pages_of(files["players.pdf"]), text_of(files["cards.pdf"]), text_of(files["staff.pdf"])
    assert [("Primavera" in page, "your" in page) for page in covers] == [(False, True), (True, False), (True, False)]
    assert cards.count("Primera") == 2 and cards.count("First") == 1 and cards.count("Pile A") == 3
    assert "Garden English UNDER THE BENCH" in staff and "Garden Spanish BAJO EL BANCO" in staff
    assert "Hint 1: Siéntate." in staff and "Lobos Spanish" in staff and "Pista" not in staff


def test_a_packet_in_two_languages():
    files = make_hunt(ROOT / "examples/oldtown.csv", 2, team_locales={2: "es"}, kind="a1z26").render()
    packets, staff = text_of(files["packets.pdf"]), text_of(files["staff.pdf"])
    assert packets.count("Which fruit is forged") == packets.count("¿Qué fruta está forjada") == 2
    assert "Marking key English" in staff and "la manivela? pera 10" in staff.split("Marking key Spanish")[1]


def test_a_missing_or_faulty_translation_is_a_mistake_in_its_cell():
    sheet = (
        SHEET.replace("Siéntate.".encode(), b"")
        .replace(b"En el horno", b"")
        .replace("desván,".encode(), "🐸,".encode())
    )
    assert mistakes_in(sheet) == [(2, "hint_es"), (3, "message_es"), (4, "message_es")]
    assert mistakes_in(SHEET.replace(b"En el horno", b"Bajo el banco")) == [(3, "message_es")]
    assert mistakes_in([Site("Mill", "Weir", question="When?", answer=1742, message_es="Presa")]) == [
        (1, "question_es")
    ]
    with pytest.raises(PuzzleError, match='add a column "message es"'):
        make_hunt(b"site,message\nMill,Weir\n", **TEAMS)


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"finale": "Hunt", "rules": "Be kind."}, "give `rules_es` and `finale_es` too"),
        ({"team_locales": "Cats=es"}, 'No team is called "Cats"'),
        ({"team_locales": "Owls=elvish"}, "no language called"),
        ({"team_locales": "Owls"}, "names no language"),
    ],
)
def test_refusals(options, words):
    with pytest.raises(PuzzleError, match=words):
        make_hunt(SHEET, **TEAMS | options)


def test_every_column_may_name_its_language():
    sheet = b"site,message en,message es\nMill,Weir,Presa\n"
    hunt = make_hunt(sheet, 2, locale="es", team_locales="1=en")
    assert [team.cards[0].puzzle.answer for team in hunt.teams] == ["WEIR", "PRESA"]


def test_another_language_for_one_team_replaces_only_its_cards():
    first = make_hunt(SHEET, team_names=TEAMS["team_names"], **TEXTS)
    second = make_hunt(first.render()["hunt.xlsx"], team_locales="Osos=es", amend=first)
    third = make_hunt(SHEET, team_locales="Lobos=es", amend=second.to_json())
    assert [team.locale for team in third.teams] == ["en", "es", "es"]
    for hunt, name in ((second, "Osos"), (third, "Lobos")):
        assert sorted(change[:2] for change in hunt.changes) == [("add", name)] * 3 + [("destroy", name)] * 3
        assert json.loads(hunt.to_json())["changes"]["covers"] == [name]


def test_a_closed_site_gives_each_language_its_own_letters():
    closed = b"\n".join(line for line in SHEET.split(b"\n") if b"Kitchen" not in line)
    hunt = load_hunt(make_hunt(closed, amend=make_hunt(SHEET, **TEAMS, **TEXTS)).to_json())
    english, spanish = pages_of(hunt.render()["changes.pdf"])[-2:]
    assert "Owls The hunt has changed" in english and spanish.count("El juego ha cambiado") == 2


def test_one_folder_serves_phones_in_each_language(phone, tmp_path):
    site = Site("Mill", "Weir", question="Who?", answer="Zebedee", hint="Wet", kind="a1z26", hint_cost=1)
    spanish = {"message_es": "Presa", "question_es": "¿Quién?", "answer_es": "Zebedeo", "hint_es": "Agua"}
    with hosting(tmp_path) as (address, _sent):
        hunt = make_hunt([Site("Mill", "Weir", site_es="Molino", **site.options, **spanish)], **TEAMS, url=address)
        hunt.save(tmp_path)
        for team, words in zip(
            hunt.teams, (("Who?", "Go to: Mill"), ("¿Quién?", "Próxima parada: Molino")), strict=False
        ):
            phone.goto("about:blank")
            phone.goto(f"{address}#{team.cards[0].key}")
            phone.locator("#note").fill("Bo")
            guess(phone, team.cards[0].puzzle.answer)
            expect(phone.locator(".site")).to_have_text(words[1])
            phone.reload()
            expect(phone.locator("#note")).to_have_value("Bo")
            # A hint that costs points is the staff's to give.
            assert words[0] in phone.content() and not any(
                each in phone.content() for each in ("Zebede", ">Wet<", ">Agua<")
            )
