"""Right-to-left text is set in its own direction: a line's last mark is at its left."""

import pypdfium2
import pytest

from cluesmith import Site, make, make_hunt, make_worksheet
from tests.support import text_of

HEBREW = "שלום עולם!"


def marks_are_at_the_left(pdf):
    page = pypdfium2.PdfDocument(pdf)[0].get_textpage()
    boxes = [(page.get_text_range(at, 1), page.get_charbox(at)) for at in range(page.count_chars())]
    marks = [box for each, box in boxes if each == "!"]
    letters = [box for each, box in boxes if each and each in HEBREW[:4]]
    return bool(marks) and all(mark[0] < min(box[0] for box in letters if abs(box[1] - mark[1]) < 6) for mark in marks)


@pytest.mark.parametrize("design", ["modern", "ancient", "playful"])
def test_on_paper(design):
    words = {"title": HEBREW, "flavor": f"Listen\n{HEBREW}"}
    assert marks_are_at_the_left(make("plain", HEBREW, footer=HEBREW, design=design, **words).render("pdf"))
    hunt = make_hunt([Site("Gym", HEBREW, kind="plain", **words)], teams=1, design=design)
    assert marks_are_at_the_left(hunt.render()["cards.pdf"])


def test_in_a_prompt_and_in_a_picture():
    assert marks_are_at_the_left(make_worksheet([{"message": "Bacon", "prompt": HEBREW}]).render("pdf"))
    assert marks_are_at_the_left(make("plain", HEBREW).render("pdf", bare=True))


def test_on_a_screen(browser):
    with browser.new_page() as page:
        page.set_content(make("plain", HEBREW, title=HEBREW, flavor=HEBREW).render("html").decode())
        script = """(element) => [0, element.textContent.length - 1].map((at) => {
            const range = document.createRange();
            range.setStart(element.firstChild, at);
            range.setEnd(element.firstChild, at + 1);
            return range.getBoundingClientRect().x;
        })"""
        for part in ("h1", ".flavor", ".verse"):
            first, last = page.locator(part).evaluate(script)
            assert last < first


def test_a_teams_name_leaves_its_cards_code_whole():
    hunt = make_hunt([Site(f"S{n}", f"Door {n}", kind="plain") for n in range(12)], team_names="ינשופים")
    text, codes = text_of(hunt.render()["cards.pdf"]), [card.code for card in hunt.teams[0].cards]
    assert any(code[0].isdigit() for code in codes) and all(code in text for code in codes)
