"""An author's SVG prints as a browser draws it, or is refused by name."""

import base64
import io
import json
import re

import numpy as np
import pypdfium2
import pytest
from PIL import Image

from cluesmith import PuzzleError, Site, load, make, make_hunt
from tests.support import pixels_of

SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
BOX = 'width="30" height="20"'


def svg(inner, before="", more=""):
    return f'{before}<svg {SPACES} {more} viewBox="0 0 40 30">{inner}</svg>'.encode()


def green_dot():
    Image.new("RGB", (4, 4), "green").save(buffer := io.BytesIO(), "PNG")
    return "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode()


EXPORTS = {
    "inkscape": svg(
        '<defs><inkscape:path-effect only_selected="false"/><linearGradient id="a"><stop stop-color="red"/>'
        '<stop offset="1" style="stop-color:#00f"/></linearGradient><linearGradient id="b" xlink:href="#a"/></defs>'
        f'<rect {BOX} style="fill:url(#b);stroke:#0a0;stroke-width:6;paint-order:stroke" inkscape:label="x"/>',
        more='xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"',
    ),
    "illustrator": svg(
        '<style type="text/css">.st0{fill:#E07000;}</style><switch><foreignObject requiredExtensions="&ns_ai;">'
        f'<i:aipgfRef xlink:href="#pgf"/></foreignObject><g i:extraneous="self"><rect class="st0" {BOX}/></g></switch>',
        '<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">]>',
        'xmlns:i="&ns_ai;"',
    ),
    "figma": svg(
        f'<rect {BOX} fill="#e07000" style="fill:#e07000;fill:color(display-p3 0.82 0.46 0.16);fill-opacity:1"/>'
        '<circle cx="30" cy="20" r="9" fill="var(--fill-0, #2050c0)"/>'
    ),
    "pattern": svg(
        f'<rect {BOX} fill="url(#p)"/><defs><pattern id="p" width="1" height="1"><use xlink:href="#i"/></pattern>'
        f'<image id="i" width="30" height="30" xlink:href="{green_dot()}"/></defs>'
    ),
    "clipped": svg(
        f'<clipPath id="c"><circle cx="9" cy="9" r="9"/></clipPath>'
        f'<a href="https://example.org/"><rect {BOX} fill="teal" clip-path="url(#c)"/></a>'
    ),
}


@pytest.mark.parametrize("is_detailed", [False, True])
@pytest.mark.parametrize("name", EXPORTS)
def test_exports_print_as_a_browser_draws_them(name, is_detailed, browser):
    picture = EXPORTS[name].replace(b"</svg>", b"<g/>" * 600 * is_detailed + b"</svg>")
    puzzle = make("plain", "Here", picture=picture)
    drawn = puzzle.render("svg").decode()
    across = float(re.search(r'viewBox="0 0 ([\d.]+)', drawn)[1])
    x, y, width, height = (
        round(float(each) * 600 / across)
        for each in re.search(r'<image x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"', drawn).groups()
    )
    ours = pixels_of(puzzle.render("png", size=600), "RGB")[y : y + height, x : x + width]
    with browser.new_page(viewport={"width": width, "height": height}) as page:
        source = base64.b64encode(picture).decode()
        page.set_content(f'<body style="margin:0"><img style="width:100%" src="data:image/svg+xml;base64,{source}">')
        theirs = pixels_of(page.screenshot(), "RGB")
    assert (theirs < 200).mean() > 0.05 and (abs(ours - theirs).max(axis=2) > 30).mean() < 0.02


@pytest.mark.parametrize("option", ["logo", "picture"])
@pytest.mark.parametrize(
    ("inner", "named"),
    [
        ('<rect style="fill:oklab(0.95 0 0)"/>', "oklab"),
        ("<style>rect { stroke: rgb(1 2 3 / 50%) }</style>", "50%"),
        ('<style>:root{--brand:red}</style><rect fill="var(--brand, blue)"/>', "--brand"),
        ('<image href="parchment.jpg"/>', "parchment.jpg"),
        ('<image xlink:href="https://example.org/a.png"/>', "example.org"),
        ("<style>@font-face{font-family:A;src:url(a.woff)}</style><text>Hi</text>", "outlines"),
        ("<flowRoot><flowPara>Hi</flowPara></flowRoot>", "flowed text"),
        ('<foreignObject><p xmlns="http://www.w3.org/1999/xhtml">Hi</p></foreignObject>', "foreignObject"),
        ('<g id="a"><use href="#a"/></g>', "hold themselves"),
        ("".join(f'<g id="g{n}">' + f'<use href="#g{n + 1}"/>' * 10 + "</g>" for n in range(9)), "repeated too often"),
    ],
    ids=range(10),
)
def test_what_cannot_be_drawn_is_refused_by_name(inner, named, option):
    with pytest.raises(PuzzleError, match=f"{named}.*PNG") as caught:
        make("plain", "Here", **{option: svg(inner)})
    assert caught.value.field == option


def test_a_saved_file_with_such_a_logo_still_opens():
    logo = "data:image/svg+xml;base64," + base64.b64encode(svg('<rect fill="oklab(1 0 0)"/>')).decode()
    puzzle = load(json.dumps(json.loads(make("morse", "E").to_json()) | {"options": {"logo": logo}}))
    assert puzzle.render("pdf", logo="").startswith(b"%PDF")
    with pytest.raises(PuzzleError, match="oklab"):
        puzzle.render("pdf")


def test_nothing_that_runs_or_loads_reaches_a_page():
    inner = (
        f'<script>alert(1)</script><style>@import "https://example.org/a.css";</style><rect {BOX} onload="alert(1)"/>'
    )
    page = make("plain", "Here", logo=svg(inner), picture=svg(inner)).render("html").decode()
    pictures = [base64.b64decode(each) for each in re.findall(r'svg\+xml;base64,([^"]+)', page)]
    assert len(pictures) == 2 and not any(re.search(b"alert|example.org", each) for each in pictures)


def test_a_riddles_picture_keeps_its_lettering():
    picture = svg('<text x="2" y="20" font-size="14" font-family="Arial" fill="#f00">MAP</text>')
    page = pypdfium2.PdfDocument(make("plain", "Here", picture=picture).render("pdf"))[0].render().to_pil()
    assert (abs(np.asarray(page.convert("RGB"), int) - (255, 0, 0)).max(axis=2) < 30).sum() > 1000


@pytest.mark.thorough
def test_a_detailed_logo_is_stored_once():
    logo = svg("".join(f'<circle cx="{n % 40}" cy="{n % 29}.{n}" r=".3"/>' for n in range(5000)))
    hunt = make_hunt([Site(f"Site {n}", f"Go to door {n}") for n in range(5)], teams=6, kind="a1z26")
    assert len(hunt.render(logo=logo)["cards.pdf"]) < len(hunt.render()["cards.pdf"]) + 200_000
