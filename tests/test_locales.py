"""Puzzles in Spanish, French and German."""

import io
import json
import random
import re
import unicodedata

import pypdf
import pytest

from cluesmith import (
    PuzzleError,
    Site,
    combine,
    load,
    load_hunt,
    load_worksheet,
    make,
    make_hunt,
    make_worksheet,
    solve,
)
from cluesmith.api.face import record_of
from cluesmith.kinds.elements.wording import bare_numbers, key_sentence
from cluesmith.kinds.maze.guide import examples
from cluesmith.kinds.wordsearch.examples import example
from cluesmith.locale import all_of, fact, using_language
from cluesmith.model.guesses import offered, rules_for_a_script
from cluesmith.model.guide import unrelated
from cluesmith.model.word_lists import TOPICS, words_about
from cluesmith.render.print import batches as binding
from tests.support import HIDING_KINDS, clue_of, squeezed, text_of
from tests.support.workshop import posted, puzzle_job

MESSAGES = {"es": "Mañana, año 1898", "fr": "L’œuf près du 2e chêne", "de": "Große Tür 5"}
every_locale = pytest.mark.parametrize("locale", MESSAGES)


@pytest.mark.parametrize(
    ("locale", "message", "answer"),
    [
        ("es", "año 1898", "AÑO UNO OCHO NUEVE OCHO"),
        ("es", unicodedata.normalize("NFD", "¿Qué año?"), "QUE AÑO"),
        ("es", "2.º piso, 1ª puerta, 90°", "SEGUNDO PISO PRIMERA PUERTA NUEVE CERO GRADOS"),
        ("fr", "L’œuf du 1er étage, salle 20", "L OEUF DU PREMIER ETAGE SALLE DEUX ZERO"),
        ("de", "Große Tür 5, ÄRGER, Öl", "GROSSE TUER FUENF AERGER OEL"),
        ("de", unicodedata.normalize("NFD", "Tür"), "TUER"),
        ("en", "año, Tür 8th", "ANO TUR EIGHTH"),
    ],
)
def test_messages_follow_the_language(locale, message, answer):
    assert make("elements", message, locale=locale).answer == answer


@every_locale
@pytest.mark.parametrize("kind", HIDING_KINDS)
def test_every_kind_goes_there_and_back(locale, kind):
    puzzle = make(kind, MESSAGES[locale], locale=locale)
    saved = json.loads(puzzle.to_json())
    assert solve(json.dumps({key: saved[key] for key in ("format", "kind", "clue")})) == puzzle.answer
    assert load(puzzle.to_json()).locale == locale and puzzle.check(MESSAGES[locale]) and puzzle.check(puzzle.answer)
    assert locale != "es" or puzzle.answer.upper().count("Ñ") == 2
    handout, key = puzzle.render("pdf"), puzzle.render("pdf", sheet="key")
    assert pypdf.PdfReader(io.BytesIO(handout)).root_object["/Lang"] == locale
    assert not {"the", "each", "write", "answer"} & set((text_of(handout) + text_of(key)).lower().split())
    page = make(kind, "Abba", locale=locale).render("html", assist="sample").decode()
    assert f'<html lang="{locale}"' in page


def test_the_spanish_letter_is_encoded_where_it_can_be():
    clues = {kind: clue_of(make(kind, "ñ a", locale="es")) for kind in ("morse", "braille", "pigpen", "elements")}
    assert [clues[kind]["words"][0] for kind in ("morse", "braille", "pigpen")] == [
        ["--.--"],
        ["12456"],
        [{"text": "Ñ"}],
    ]
    assert clues["elements"]["parts"][0]["tiles"][0] == "Ñ"
    assert "Ñ" in text_of(make("morse", "Hola", locale="es").render("pdf")) and "Ñ" not in text_of(
        make("morse", "Hi").render("pdf")
    )
    assert re.search(r"1100\s0011 \+ 1011\s0001\sñ", text_of(make("glyph", "año", locale="es").render("pdf")))
    with pytest.raises(PuzzleError, match="logic level cannot carry the letter Ñ"):
        make("glyph", "año", locale="es", level="logic")


@pytest.mark.parametrize(
    ("locale", "message", "right", "wrong"),
    [
        ("es", "año 1898", ["año uno ocho nueve ocho", "AÑO mil ochocientos noventa y ocho"], ["ano 1898", "año 1899"]),
        ("es", "catorce pasos", ["14 pasos"], ["fourteen pasos"]),
        ("fr", "l’étage 97", ["l etage quatre-vingt-dix-sept", "L'ETAGE NEUF SEPT"], ["l'étage 87"]),
        ("de", "Tür 5", ["tuer 5", "Tür fünf", "TUERFUENF"], ["Tur 5", "Tür five"]),
        ("de", "Straße 221", ["strasse zweihunderteinundzwanzig"], ["Straße 212"]),
    ],
)
def test_guesses(locale, message, right, wrong):
    puzzle = make("pigpen", message, locale=locale)
    assert [guess for guess in right + wrong if puzzle.check(guess)] == right


@every_locale
def test_the_script_reads_guesses_as_the_library_does(locale, browser, tmp_path):
    make("morse", "A", locale=locale).save(tmp_path / "a.html")
    with using_language(locale), browser.new_page() as page:
        pieces = [*"a1 -,ñÑüÄß°", "n\u0303", *fact("numbers", "names")[::7], *fact("numbers", "others")]
        chance = random.Random(0)
        guesses = ["".join(chance.choices(pieces, k=chance.randint(1, 6))) for _ in range(1000)]
        page.goto((tmp_path / "a.html").as_uri())
        found = page.evaluate(
            "([all, rules]) => all.map(each => modules['scripts/guesses.js'].offeredForms(each, rules))",
            [guesses, json.loads(json.dumps(rules_for_a_script()))],
        )
        assert [set(forms) for forms in found] == [offered(guess) for guess in guesses]


@every_locale
def test_the_examples_are_sound_and_every_topic_fills_a_grid(locale):
    with using_language(locale):
        for word in fact("wordsearch", "examples"):
            assert record_of(make("wordsearch", "Hi")).kind.decode(example(word, [])) == word
        assert len(examples()) == 3 and len(unrelated(list(examples()), ["ABBA"])) == 3
        assert all(re.fullmatch("[A-Za-z]{4}", word) for word in fact("glyph", "examples"))
        texts, words = fact("book", "example_text"), {topic: words_about(topic) for topic in TOPICS}
        for word in fact("codes", "examples"):
            assert "{" not in str(clue_of(make("book", word, text=texts, locale=locale))["words"])
    assert "{" not in str(clue_of(make("book", "abcdefghijklmnopqrstuvwxyz", locale=locale))["words"])
    for topic in TOPICS:
        for message in ("Ven", MESSAGES[locale], " ".join([MESSAGES[locale]] * 3)):
            assert set(clue_of(make("wordsearch", message, topic=topic, locale=locale))["words"]) <= set(words[topic])


@every_locale
@pytest.mark.parametrize("tiles", ["number", "name"])
def test_a_key_typed_as_it_is_printed(locale, tiles):
    for message in ("Jade gate", "Mad jam telegram", "Quizzed my jolly gadget"):
        puzzle = make("elements", message, locale=locale, tiles=tiles)
        with using_language(locale):
            key, numbers = key_sentence(record_of(puzzle).clue.parts[0]), bare_numbers(record_of(puzzle).clue)
        assert "becomes" not in key and solve(numbers=numbers, substitute=key) == squeezed(message)


def test_a_spanish_and_is_no_letter():
    assert solve(numbers="6 39 7 8", cross_out="Tacha cada C y N") == "YO"
    assert solve(numbers="6 39 7 8", cross_out="TACHA CADA C, N Y Y") == "O"
    with pytest.raises(PuzzleError, match="may be a word"):
        solve(numbers="6 39 7 8", cross_out="C y N")


def test_look_up_lists_sort_in_the_languages_order():
    lookup = text_of(make("elements", "Abba", tiles="name", locale="fr").render("pdf"))
    assert lookup.rindex("Erbium") < lookup.rindex("Étain") < lookup.rindex("Europium")
    words = clue_of(make("wordsearch", "Ven", words="oso, ñandú, nutria", locale="es"))["words"]
    assert words == ["NUTRIA", "ÑANDU", "OSO"]


def test_the_word_list_follows_the_locale_unless_it_is_given():
    word_list = clue_of(make("glyph", "Die grüne Tür", level="words", locale="de"))["word_list"]
    assert word_list["language"] == "de" and ["ü", "ue"] in word_list["spelled_out"]
    assert clue_of(make("glyph", "Go", level="words", locale="de", language="en"))["word_list"]["language"] == "en"


def test_a_hunt_and_a_worksheet_keep_their_locale(monkeypatch):
    sites = [Site("Patio", "Año nuevo", kind="morse"), Site("Aula", "Sube 2 pisos")]
    hunt = load_hunt(make_hunt(sites, 2, locale="es", finale="Sueño").to_json())
    amended = make_hunt(hunt.render()["hunt.xlsx"], 3, amend=hunt)
    assert [team.name for team in amended.teams] == ["Equipo 1", "Equipo 2", "Equipo 3"] and len(amended.changes) == 2
    assert amended.finale == "SUEÑO" and "Qué imprimir" in text_of(amended.render()["staff.pdf"])
    worksheet = load_worksheet(make_worksheet(["Tür"], locale="de").to_json())
    assert "Arbeitsblatt" in text_of(pdf := worksheet.render("pdf"))
    with using_language("de"):
        assert pypdf.PdfReader(io.BytesIO(binding.joined([pdf, pdf], "A"))).root_object["/Lang"] == "de"


def test_the_author_is_spoken_to_in_english(run):
    result = run("elements", "Tür 5", "--locale", "de")
    assert "ü became UE in Tür; 5 became FUENF" in result.stderr and "tiles" in result.stdout
    assert "choose en, de, es or fr" in run("morse", "A", "--locale", "xx", status=1).stderr
    reply = posted("puzzle/preview", puzzle_job("Tür", locale="de")).json()
    assert reply["answer"] == "TUER" and "Ordnungszahl" in reply["rules"] and "tiles" in reply["effort"]
    with pytest.raises(PuzzleError, match="one locale"):
        combine([make("morse", "A"), make("morse", "A", locale="de")])


@pytest.mark.parametrize(
    ("message", "answer"),
    [
        ("Im 2. Stock", "IM ZWEITEN STOCK"),
        ("2.Stock links", "ZWEITER STOCK LINKS"),
        ("Hinter der 3. Tür", "HINTER DER DRITTEN TUER"),
        ("Der 21. Baum", "DER EINUNDZWANZIGSTE BAUM"),
        ("Nimm das 7. Buch", "NIMM DAS SIEBTE BUCH"),
        ("Raum 2. Dann links", "RAUM ZWEI DANN LINKS"),
        ("Drücke die 2. Geh weiter", "DRUECKE DIE ZWEI GEH WEITER"),
        ("Zähle bis 3.", "ZAEHLE BIS DREI"),
    ],
)
def test_german_ordinals(message, answer):
    puzzle = make("pigpen", message, locale="de")
    assert puzzle.answer == answer and puzzle.check(message) and puzzle.check(answer)


def test_a_key_has_its_notices_in_its_own_language():
    puzzle = make("pigpen", "Im 2. Stock", locale="de")
    assert puzzle.notices == ['2. became ZWEITEN. Players will get "IM ZWEITEN STOCK".']
    assert "aus 2. wurde ZWEITEN" in text_of(puzzle.render("pdf", sheet="key"))


def test_spanish_says_e_before_the_sound_i():
    with using_language("es"):
        lists = [all_of(["A", last]) for last in ("I", "Iglesia", "Higuera", "Hielo", "B")]
    assert lists == ["A e I", "A e Iglesia", "A e Higuera", "A y Hielo", "A y B"]
    assert solve(numbers="53 16 8", cross_out="Tacha cada A e I") == "SO"


def test_french_never_sets_a_preposition_before_the_article_of_a_site():
    sites = [Site("Le Jardin", "Sous le banc"), Site("Les Halles", "Devant la porte"), Site("Le Pont", "Bravo")]
    hunt = make_hunt(sites[1:], amend=make_hunt(sites, 2, locale="fr"))
    text = " ".join(text_of(data) for name, data in hunt.render().items() if name.endswith(".pdf"))
    assert "Le Jardin" in text and not re.search(r"\b(à|de) [Ll]es? (Jardin|Halles|Pont)", text)


@every_locale
def test_masses_have_a_decimal_comma_and_are_read_back(locale):
    text = text_of(make("elements", "Bacon", tiles="mass", locale=locale).render("pdf"))
    assert "137,33 58,93" in text and "137.33" not in text
    assert solve(numbers=" ".join(re.findall(r"\d+,\d+", text)[:3])) == "BACON"
    assert solve(numbers="58,93") == "CENP"
