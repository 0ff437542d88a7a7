import json
import re
import zipfile
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from cluesmith import load, make, solve
from cluesmith.kinds import BUILT_IN, kind_named
from tests.support import FROG, clue_of, download, text_of, with_clue

expect.set_options(timeout=30_000)


@pytest.mark.parametrize("kind", ["elements", "wordsearch"])
@pytest.mark.sweep(2)
def test_make_and_download(visit, kind):
    page = visit()
    expect(page.get_by_text("Verified by decoding")).to_be_visible()
    page.check(f"[name=kind][value={kind}]")
    page.get_by_label("Message", exact=True).fill("Café <b>jam</b>")
    expected = make(kind, "Café <b>jam</b>", theme="parchment", shape="slab")
    expect(page.locator("#answer")).to_have_text(expected.answer)
    expect(page.locator(".facts .notice")).to_have_text(expected.notices)
    assert load(download(page, "Saved puzzle")) == expected
    assert download(page, "Picture SVG").read_bytes() == expected.render("svg")
    assert download(page, "Handout").read_bytes() == expected.render("pdf")
    assert download(page, "Playable page").read_bytes() == expected.render("html")
    assert expected.answer in text_of(download(page, "Answer key"))
    for view, picture in (("Solution", "The solution"), ("Printed pages", "Handout, page 1 of")):
        page.get_by_role("radio", name=view).check()
        expect(page.get_by_alt_text(picture)).to_be_visible()


@pytest.mark.parametrize("script", [True, False])
def test_recovering_from_a_mistake(visit, script):
    page = visit(java_script_enabled=script)
    page.get_by_label("Message", exact=True).fill("Jam jar")
    page.get_by_text("Puzzle options").click()
    page.get_by_label("Highest element").fill("500")
    page.get_by_label("Reversed tiles").uncheck()
    page.get_by_role("button", name="Handout").click()
    expect(page.get_by_label("Highest element")).to_have_accessible_description(re.compile("from 1 to 118"))
    expect(page.get_by_label("Highest element")).to_have_value("500")
    expect(page.get_by_text("Verified by decoding")).to_be_visible(visible=False)
    page.get_by_label("Highest element").fill("36")
    page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_have_text("JAM JAR")
    options = json.loads(download(page, "Saved puzzle").read_text())["options"]
    assert (options["max_number"], options["reverse"]) == (36, False)


def test_the_plain_form_makes_a_glyph(visit):
    page = visit(java_script_enabled=False)
    page.check("[name=kind][value=glyph]")
    page.get_by_role("button", name="Update the preview").click()
    page.get_by_role("radio", name="Logic").check()
    assert solve(download(page, "Saved puzzle")) == FROG.upper()


def test_a_slow_reply_never_overwrites_a_newer_one(visit):
    page, held = visit(), []
    page.route("**/preview", lambda route: held.append(route), times=1)
    page.evaluate("""() => {
        window.seen = [];
        new MutationObserver(() => seen.push(answer.textContent)).observe(preview, {childList: true});
    }""")
    with page.expect_request("**/preview"):
        page.fill("#message", "older")
    page.fill("#message", "newer")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.locator("#answer")).to_have_text("NEWER")
    assert page.evaluate("seen") == ["NEWER"]


@pytest.mark.thorough
def test_another_version_copying_and_variants(visit):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    before = page.input_value("#plain")
    page.get_by_role("button", name="Another version").click()
    expect(page.locator("#plain")).not_to_have_value(before)
    page.get_by_role("button", name="Copy", exact=True).click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    tiles = clue_of(load(download(page, "Saved puzzle")))["parts"][0]["tiles"]
    assert page.evaluate("navigator.clipboard.readText()") == " ".join(map(str, tiles))
    page.get_by_label("Variants", exact=True).fill("3")
    page.get_by_role("button", name="Next").click()
    expect(page.get_by_text("Variant 2 of 3")).to_be_visible()
    assert "Variant 3" in text_of(download(page, "Handout"))
    with zipfile.ZipFile(download(page, "Picture SVG")) as archive:
        assert len({archive.read(name) for name in archive.namelist()}) == 3


def test_an_opened_file_keeps_its_very_clue(visit, tmp_path):
    parts = [{"tiles": [6, 8, 8, 19], "substitute": {}, "cross_out": [], "minimal": True}]
    (tmp_path / "a.json").write_text(
        with_clue(make("elements", "Cook", title="Mine", hint=["a", "b"], blanks=False), parts=parts)
    )
    page = visit()
    page.set_input_files("#file", tmp_path / "a.json")
    expect(page.locator("#plain")).to_have_value("6 8 8 19")
    assert load(download(page, "Saved puzzle")) == load(tmp_path / "a.json")
    page.get_by_label("Title").fill("Changed")
    assert clue_of(load(download(page, "Saved puzzle")))["parts"] == parts
    page.fill("#message", "Cooks")
    expect(page.locator("#answer")).to_have_text("COOKS")


def test_the_solve_tab(visit, tmp_path):
    page = visit("/solve")
    page.get_by_label("Atomic numbers").fill("19 119")
    page.get_by_label("Substitutions").fill("K=J")
    page.keyboard.press("Enter")
    expect(page.locator("#numbers-error")).to_contain_text("119")
    page.get_by_label("Atomic numbers").fill("19 95")
    page.get_by_role("button", name="Solve the numbers").click()
    expect(page.locator("#answer")).to_have_text("JAM")
    make("glyph", FROG).save(tmp_path / "a.json")
    page.set_input_files("#file", tmp_path / "a.json")
    page.get_by_role("button", name="Solve the file").click()
    expect(page.locator("#answer")).to_have_text(FROG)


def test_the_form_has_every_saved_option(client):
    names = {name.split(".")[-1] for name in re.findall(r'name="([\w.]+)"', client.get("/").text)}
    for kind in BUILT_IN:
        assert {name for name, spec in kind_named(kind).all_options.items() if spec.saved} <= names
    assert "font" not in names


@pytest.mark.thorough
def test_the_words_tab(visit):
    page = visit("/words")
    page.get_by_label("Code", exact=True).fill("2026")
    page.keyboard.press("Enter")
    expect(page.get_by_role("row")).to_contain_text(["20 26 = 2026"])
    page.get_by_label("Code", exact=True).fill("6924")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Make it: CUBE as 6924").click()
    expect(page.locator("#plain")).to_have_value("6 92 4")


@pytest.mark.thorough
def test_props_and_pictures(visit, client):
    page = visit()
    expect(page.get_by_role("button", name="Tablet STL")).to_be_hidden()
    page.check("[name=kind][value=glyph]")
    assert download(page, "Tablet STL").read_bytes() == make("glyph", FROG).render("stl")
    assert download(page, "Cutter DXF").read_bytes() == make("glyph", FROG).render("dxf")
    picture = download(page, "Picture SVG")
    page.get_by_role("link", name="Solve").click()
    page.set_input_files("#file", picture)
    page.get_by_role("button", name="Solve the file").click()
    expect(page.locator("#answer")).to_have_text(FROG)
    expect(page.get_by_alt_text("What was read")).to_be_visible()
    response = client.post("/api/solve", content=picture.read_bytes(), headers={"Content-Type": "image/svg+xml"})
    assert response.json()["answer"] == FROG


def test_a_look_at_another_tab_loses_nothing(visit):
    page = visit()
    page.check("[name=kind][value=glyph]")
    page.get_by_label("Message", exact=True).fill("Behind the altar")
    page.get_by_role("radio", name="Logic").check()
    page.get_by_role("link", name="Hunt").click()
    page.get_by_label("Site, row 1").fill("Attic")
    page.get_by_role("link", name="Make").click()
    expect(page.locator("#answer")).to_have_text("BEHIND THE ALTAR")
    expect(page.get_by_role("radio", name="Logic")).to_be_checked()
    page.get_by_role("link", name="Hunt").click()
    expect(page.get_by_label("Site, row 1")).to_have_value("Attic")
    expect(page.locator("#routes")).to_contain_text("Attic")
    assert visit().input_value("#message") == kind_named("elements").example


def test_a_logo_is_shown_and_outlives_a_visit_to_another_tab(visit):
    page = visit("/worksheet")
    page.get_by_text("Printing", exact=True).click()
    page.locator("#logo").set_input_files(Path(__file__).parents[2] / "examples" / "logo.svg")
    expect(page.get_by_alt_text("The picture in use")).to_be_visible()
    page.get_by_role("link", name="Hunt").click()
    page.get_by_role("link", name="Worksheet").click()
    page.get_by_text("Printing", exact=True).click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Saved worksheet").click()
    assert json.loads(download.value.path().read_bytes())["options"]["logo"].startswith("data:image/svg+xml")
    page.get_by_role("button", name="Remove", exact=True).click()
    assert page.locator("[name=logo]").input_value() == ""


@pytest.mark.parametrize(("kind", "field"), [("plain", "plain.picture"), ("glyph", "backdrop")])
@pytest.mark.sweep(3)
def test_uploading_a_picture(visit, kind, field, tmp_path):
    Image.new("RGB", (300, 200), "teal").save(tmp_path / "a.png")
    page = visit()
    page.check(f"[name=kind][value={kind}]")
    page.set_input_files(f"[name='{field}_file']", tmp_path / "a.png")
    expect(page.locator(f"[name='{field}']")).to_have_value(re.compile("^data:image"))
    assert f'"{field.split(".")[-1]}": "data:image' in download(page, "Saved puzzle").read_text("utf-8")


@pytest.mark.parametrize(("locale", "paper"), [("en-US", "letter"), ("de-DE", "a4")])
def test_the_paper_follows_the_region_and_no_title_is_left_in(visit, locale, paper):
    page = visit(locale=locale)
    expect(page.locator(f"[name=paper][value={paper}]")).to_be_checked()
    expect(page.get_by_label("Title")).to_have_value("")


def test_a_typed_sample_shows_as_the_assistance(visit):
    page = visit()
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    page.locator("#sample").fill("Bacon")
    expect(page.locator("[name=assist][value=sample]")).to_be_checked()
    assert "How to solve it" not in text_of(download(page, "Handout"))
