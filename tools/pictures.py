"""Draws the pictures of the manual and of the web workshop: python -m tools.pictures"""

import io
import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

import httpx
import pypdfium2
from PIL import Image, ImageFilter, ImageOps
from playwright.sync_api import Browser, sync_playwright

import cluesmith
from cluesmith.kinds import BUILT_IN
from tests.support.caddy import free_port
from tests.support.live import STAFF, live_server
from tests.support.server import serving

ROOT = Path(__file__).parent.parent
FROG = "Find the frog statue in the lobby."
TABLE = "#26211e"
CODES = ("pigpen", "braille", "semaphore", "morse", "a1z26", "caesar")
BEST = (
    {"theme": "stone", "shape": "slab", "wear": 0.75, "texture_seed": 3},
    {"theme": "bronze", "shape": "round", "wear": 0.6, "texture_seed": 1},
    {"theme": "ember", "shape": "slab", "wear": 0.7, "texture_seed": 2},
)
# Each page with what is tapped on it.
PHONES = (
    (
        "glyph",
        {"theme": "stone"},
        ["[aria-label='Row 2, column 2']", ".notes button", *["[aria-label^='Bit 2']"] * 2, "[aria-label^='Bit 1']"],
    ),
    ("elements", {}, [".slot", ".entries [data-letters=Be]"]),
    ("pigpen", {"design": "playful"}, [".slot", ".entries [data-letters=B]", ".entries [data-letters=E]"]),
    ("maze", {"design": "ancient"}, [f"[aria-label={way}]" for way in ("Right", "Down", "Right")]),
)
ROOM_PAGES = (("cards.pdf", 1), ("cards.pdf", 2), ("host.pdf", 0))
EVERY_LOOK = [
    {"theme": theme, "shape": shape}
    for shape in ("slab", "round")
    for theme in ("stone", "parchment", "ember", "bronze")
]


def first_page(pdf: bytes, width: int, skipped: int = 0) -> Image.Image:
    page = pypdfium2.PdfDocument(pdf)[skipped]
    return ImageOps.expand(page.render(scale=width / page.get_width()).to_pil().convert("RGB"), 1, "#bbbbbb")


def picture(puzzle: cluesmith.Puzzle, **options: object) -> Image.Image:
    return Image.open(io.BytesIO(puzzle.render("png", **options))).convert("RGBA")


def code_picture(kind: str) -> Image.Image:
    return picture(cluesmith.make(kind, "Clues"), size=400, solved=True)


def in_rows(images: Sequence[Image.Image], across: int, ground: str = "white") -> Image.Image:
    width, height = (max(image.size[side] for image in images) + 16 for side in (0, 1))
    sheet = Image.new("RGBA", (width * across, height * -(-len(images) // across)), ground)
    for number, image in enumerate(images):
        row, column = divmod(number, across)
        corner = (column * width + (width - image.width) // 2, row * height + (height - image.height) // 2)
        sheet.alpha_composite(image.convert("RGBA"), corner)
    return sheet


def lab(design: str = "modern") -> dict[str, bytes]:
    story = "Professor Quill has locked the antidote in her safe, and gone on holiday."
    return cluesmith.make_room(ROOT / "examples/lab.csv", title="Escape the Lab", flavor=story, design=design).render()


def word_puzzles() -> list[cluesmith.Puzzle]:
    words = {"word_list": ROOT / "examples/earth.csv"}
    return [
        cluesmith.make("wordsearch", design="playful", **words),
        cluesmith.make("crisscross", "Great hike", **words),
        cluesmith.make("scramble", "Great hike", design="playful", **words),
        cluesmith.make("cryptogram", "The early bird catches the worm, but the second mouse gets the cheese"),
    ]


def pictures() -> dict[str, Image.Image]:
    notes = cluesmith.make("elements", FROG, title="Lab Notes", flavor="The professor left in a hurry.")
    worksheet = cluesmith.make_worksheet(ROOT / "examples/words.csv", 2, title="Element Words", design="playful")
    glyph, sample = (cluesmith.make("glyph", text) for text in ("Speak, friend, and enter!", "The Avernus"))
    designs = [notes.render("pdf", design=design) for design in ("modern", "ancient", "playful")]
    grids = [
        picture(cluesmith.make(kind, "Look in the oven"), size=400, solved=True) for kind in ("wordsearch", "maze")
    ]
    hunt = cluesmith.make_hunt(
        ROOT / "examples/city.csv",
        4,
        title="River Quest",
        design="playful",
        finale="Well done",
        url="https://example.org/",
    )
    crypt = cluesmith.make("glyph", "The Avernus", title="The Crypt", theme="stone", shape="slab", wear=0.7)
    pages = [crypt.render("pdf"), designs[0], hunt.render()["cards.pdf"], worksheet.render("pdf")]
    threat = "Dear Inspector,\n\nYou are too late. The pearl sails at dawn!\n\nYours,\nThe Magpie"
    letter = picture(cluesmith.make("pigpen", threat), theme="parchment", shape="slab", size=560)
    stones = [picture(crypt, teaching_stone=step, size=460) for step in (1, 2, 3)]
    rules = {"title": "Old Town", "start": "Town hall @ 50.0005, -20.0005", "return_by": "16:00", "hint_cost": 5}
    town = cluesmith.make_hunt(ROOT / "examples/oldtown.csv", 6, difficulty="medium", seed=2, **rules).render()
    packet = [
        first_page(town[name], 520, at) for name, at in (("packets.pdf", 0), ("packets.pdf", 2), ("staff.pdf", 0))
    ]
    return {
        "room.jpg": in_rows([first_page(lab()[name], 520, at) for name, at in ROOM_PAGES], 3),
        "packet.jpg": in_rows(packet, 3),
        "letter.jpg": in_rows([letter], 1, TABLE),
        "stones.jpg": in_rows(stones, 3, TABLE),
        "sheets.jpg": in_rows([first_page(pdf, 410) for pdf in pages], 4),
        "designs.jpg": in_rows([first_page(pdf, 480) for pdf in designs], 3),
        "worksheet.png": first_page(worksheet.render("pdf"), 680),
        "props.jpg": in_rows([picture(glyph, size=560, **look) for look in BEST], 3, TABLE),
        "themes.jpg": in_rows([picture(glyph, size=360, **look) for look in EVERY_LOOK], 4, TABLE),
        "sample.jpg": in_rows([picture(sample, theme="stone", shape="slab", inscribe=True, size=600)], 1),
        "word-puzzles.png": in_rows([first_page(each.render("pdf"), 400) for each in word_puzzles()], 4, TABLE),
        "tags.png": first_page(cluesmith.make_tags(["Alice", "Bruno", "Oscar", "Chloe"]), 760).crop((0, 42, 760, 450)),
        "codes.png": in_rows([code_picture(kind) for kind in CODES], 3),
        "kinds.png": in_rows([in_rows([code_picture(kind) for kind in CODES[:3]], 1), *grids], 3),
        "glyph-solved.png": picture(sample, solved=True, size=640),
    }


def screenshots() -> dict[str, Image.Image]:
    """They need Chromium on the PATH."""
    with serving() as (address, _pid), sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium-headless-shell") or shutil.which("chromium")
        )
        page = browser.new_page(viewport={"width": 1280, "height": 860}, locale="en-GB")
        page.goto(address, wait_until="networkidle")
        workshop, phones = Image.open(io.BytesIO(page.screenshot())), []
        for kind, look, taps in PHONES:
            page = browser.new_page(viewport={"width": 360, "height": 700})
            page.set_content(cluesmith.make(kind, "Behind the altar").render("html", **look).decode())
            for selector in taps:
                page.locator(selector).first.click()
            phones.append(ImageOps.expand(Image.open(io.BytesIO(page.screenshot())), 1, "#bbbbbb"))
        return {"workshop.jpg": workshop, "phones.png": in_rows(phones, 4), "live.jpg": live_event(browser)}


def live_event(browser: Browser) -> Image.Image:
    """The board beside a phone, some way into a hunt."""
    url = f"http://localhost:{(port := free_port())}/"
    options = {"title": "Old Town", "difficulty": "easy", "hint_cost": 5, "url": url}
    hunt = cluesmith.make_hunt(ROOT / "examples/oldtown.csv", team_names="Foxes, Owls, Otters, Herons", **options)
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "hunt.json")).write_text(hunt.to_json(), "utf-8")
        with live_server(file, port, "--start-now"), httpx.Client(base_url=url, trust_env=False) as client:
            for team, count in zip(hunt.teams, (6, 4, 3, 2), strict=True):
                for card in team.cards[:count]:
                    client.post("/api/answers", json={"key": card.key, "id": "1", "text": card.answers[0]})
            near = next(card for card in hunt.teams[3].cards[2:] if card.answers[0].isalpha())
            client.post("/api/answers", json={"key": near.key, "id": "2", "text": near.answers[0][:-1]})
            message = {"id": "1", "action": "message", "text": "The bridge is slippery. Take care!"}
            client.post("/api/actions", json=message, headers=STAFF)
            shots = []
            for path, width, sign in (("staff#staff-key", 1080, ".teams li"), (f"#{near.key}", 360, ".message")):
                page = browser.new_page(viewport={"width": width, "height": 820}, locale="en-GB")
                page.goto(url + path)
                page.locator(sign).first.wait_for()
                shots.append(ImageOps.expand(Image.open(io.BytesIO(page.screenshot())), 1, "#bbbbbb"))
    both = Image.new("RGB", (shots[0].width + shots[1].width + 16, shots[0].height), "white")
    both.paste(shots[0], (0, 0))
    both.paste(shots[1], (shots[0].width + 16, 0))
    return both


def samples() -> dict[str, Image.Image]:
    """For the web workshop's choices."""
    words = {
        "elements": "Bacon",
        "glyph": "Avernus!",
        "wordsearch": "Hi",
        "maze": "Hello",
        "plain": "Who am I?",
        "book": "Hi",
    }
    options = {"book": {"text": "Hide it", "print_text": False}}
    words |= {"crisscross": "", "scramble": "", "cryptogram": "The end"}
    options |= {"crisscross": {"words": "clue, key, solve, code"}, "scramble": {"words": "key, clue"}}
    found = {
        f"kind-{kind}": picture(cluesmith.make(kind, words.get(kind, "Key"), **options.get(kind, {})), size=600)
        for kind in BUILT_IN
    }
    found = {name: image.crop(ImageOps.invert(image.convert("RGB")).getbbox()) for name, image in found.items()}
    # Without the word list or the lengths.
    for name, (top, bottom) in {
        "kind-wordsearch": (0, 0.6),
        "kind-maze": (0, 0.84),
        "kind-crisscross": (0, 0.8),
        "kind-cryptogram": (0.3, 1),
    }.items():
        width, height = found[name].size
        found[name] = found[name].crop((0, round(top * height), width, round(bottom * height)))
    found = {name: ImageOps.contain(ImageOps.expand(image, 24, "white"), (240, 130)) for name, image in found.items()}
    for theme in ("ink", "parchment", "stone", "ember", "bronze"):
        found[f"theme-{theme}"] = ImageOps.fit(
            picture(cluesmith.make("glyph", "Owls"), theme=theme, size=400), (168, 126)
        )
    for design in ("modern", "ancient", "playful"):
        page = first_page(cluesmith.make("elements", "Bacon", title="Clue").render("pdf", design=design), 340)
        found[f"design-{design}"] = ImageOps.fit(page, (168, 126), centering=(0, 0))
    return found | starts()


def fanned(pages: list[Image.Image], ground: str) -> Image.Image:
    """Sheets that lie on a table, side by side and a little askew."""
    table = Image.new("RGBA", (750, 450), ground)
    for number, page in enumerate(pages):
        turned = page.convert("RGBA").rotate((7, -5)[number % 2], Image.Resampling.BICUBIC, expand=True)
        corner = (10 + 320 * number, 25 + 25 * number)
        shadow = Image.new("RGBA", table.size)
        shadow.paste("#00000070", (corner[0] + 4, corner[1] + 8), turned)
        table.alpha_composite(shadow.filter(ImageFilter.GaussianBlur(9)))
        table.paste(turned, corner, turned)
    return table


def starts() -> dict[str, Image.Image]:
    """For the choices on the workshop's home page."""
    hunts = (
        cluesmith.make_hunt([cluesmith.Site("Shed", "By the oak", kind=kind)], 4, title="Spring Hunt", **look)
        for kind, look in (("maze", {"design": "ancient"}), ("pigpen", {"per_page": 3}))
    )
    words = ["Bacon", "Spoon", "Science", "Chef", "Genius", "Unicorn"]
    sheets = (
        cluesmith.make_worksheet(words, kind=kind, title="In the Lab", design="playful")
        for kind in ("pigpen", "elements")
    )
    props = [
        ImageOps.contain(picture(cluesmith.make("glyph", "The Avernus"), size=700, **look), (400, 400))
        for look in BEST[:2]
    ]
    table = Image.new("RGBA", (750, 450), TABLE)
    for number, prop in enumerate(props):
        table.alpha_composite(prop, (5 + 345 * number, 25))
    return {
        "start-hunt": fanned([first_page(hunt.render()["cards.pdf"], 370) for hunt in hunts], "#1f5c54"),
        "start-room": fanned([first_page(lab("playful")["cards.pdf"], 370, at) for at in (1, 2)], "#7a2e3a"),
        "start-worksheet": fanned([first_page(sheet.render("pdf"), 370) for sheet in sheets], "#2f5d9b"),
        "start-puzzle": table,
    }


if __name__ == "__main__":
    for name, image in samples().items():
        image.convert("RGB").save(ROOT / f"src/cluesmith/web/static/samples/{name}.webp", quality=82)
    for name, image in (pictures() | screenshots()).items():
        small = image.convert("RGB").quantize(128) if name.endswith(".png") else image.convert("RGB")
        small.save(ROOT / "docs/images" / name, quality=85, optimize=True)
