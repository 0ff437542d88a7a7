"""Cards stay legible, and covers teach what their cards use."""

import warnings

import pypdfium2
import pytest

from cluesmith import PuzzleError, Site, load_hunt, make_hunt
from tests.support import FROG, LONG, pages_of, text_of


def printed(sites, **options):
    """The hunt's files, and its warnings."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        files = make_hunt(sites, **{"teams": 1} | options).render()
    return files, " ".join(str(each.message) for each in caught)


def widest_drawing(pdf):
    """In millimetres: the widest path on the first page that is no rule or cut line, and so the glyph's grid."""
    paths = pypdfium2.PdfDocument(pdf)[0].get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH])
    bounds = [path.get_bounds() for path in paths if pypdfium2.raw.FPDFPath_CountSegments(path) > 100]
    return (
        max(right - left for left, bottom, right, top in bounds if 0.8 < (top - bottom) / (right - left) < 1.2) / 2.835
    )


@pytest.mark.parametrize("design", ["modern", "ancient", "playful"])
@pytest.mark.parametrize("words", [{}, {"title": "W" * 100}, {"flavor": "a\n" * 9}])
@pytest.mark.sweep(4)
def test_a_glyph_never_prints_below_its_legible_size(design, words):
    site = Site("Gym", FROG, kind="glyph", **words)
    files, warned = printed([site], per_page=6, large_print=True, design=design)
    # Six cells across, of 10 mm each in large print.
    assert widest_drawing(files["cards.pdf"]) >= 60
    assert '"Gym" would be too small to read' in warned and "not 6" in warned


@pytest.mark.thorough
def test_only_the_large_cards_take_more_room():
    sites = [Site("A", LONG[:900], kind="glyph"), Site("B", LONG[:400]), Site("C", "Bacon")]
    files, warned = printed(sites, teams=4, per_page=4, same_route=True)
    assert '"A"' in warned and '"B"' in warned and '"C"' not in warned
    assert pages_of(files["cards.pdf"])[-1].count("Team") == 4


def test_on_a_small_card_the_blanks_give_way_to_the_puzzle():
    sites = [Site("Gym", FROG, kind="glyph")]
    roomy, small = (text_of(printed(sites, per_page=count)[0]["cards.pdf"]).replace("\xa0", " ") for count in (1, 6))
    assert "Word lengths" not in roomy and "Word lengths: 4, 3, 4, 6, 2, 3, 6" in small


def test_every_card_carries_the_event_and_the_footer():
    sites = [Site("Gym", "Bacon", title="One"), Site("Hall", "Hi", kind="glyph")]
    files, _ = printed(sites, teams=3, per_page=4, title="Spring Fair", footer="Call 555 0100")
    cards = text_of(files["cards.pdf"])
    assert cards.count("Spring Fair") == cards.count("Call 555 0100") == 6
    assert all("Call 555 0100" in page for name in ("players.pdf", "staff.pdf") for page in pages_of(files[name]))


def test_a_cover_explains_only_what_its_cards_use():
    cover = text_of(printed([Site("Gym", "Bacon"), Site("Hall", "Hi", kind="glyph")])[0]["players.pdf"]).lower()
    assert "dot is" in cover
    assert not any(word in cover for word in ("reversed", "cross out", "becomes", "double", "spike", "small ring"))


def test_an_authors_rules_replace_ours():
    sites = [Site("Gym", "Bacon"), Site("Hall", "Spoon")]
    usual = text_of(printed(sites)[0]["players.pdf"])
    files, _ = printed(sites, rules="Stay in the room.\n#No $phones$.")
    own = text_of(files["players.pdf"])
    assert "where to go" in usual and "where to go" not in own
    assert "Stay in the room." in own and "#No $phones$." in own
    assert load_hunt(files["hunt.json"]).render() == files


def test_a_row_cannot_change_the_design():
    with pytest.raises(PuzzleError, match="design"):
        make_hunt([Site("Gym", "Bacon", design="playful")], teams=1)
