"""One short trip along each main path. CI also runs this with every dependency at its lowest version."""

import io
import zipfile
from pathlib import Path

import httpx
import openpyxl
import pytest
from PIL import Image

import cluesmith
from cluesmith.kinds import BUILT_IN, kind_named
from cluesmith.render.print.hunt import cards
from tests.support import FROG, in_process, text_of
from tests.support.server import serving
from tests.support.workshop import puzzle_job, table_job, upload


@pytest.mark.parametrize("kind", BUILT_IN)
def test_a_puzzle_from_the_command_line(run, kind):
    files = ["-oa.pdf", "-oa.png", "-oa.html", "-oa.json", "--hints=b.pdf", "--key=c.pdf"]
    run(kind, "-", "--ink", "navy", *files, stdin="Łódź café".encode("utf-16"))
    answer, printed = ("ŁÓDŹ CAFÉ\n", "Łódź café") if kind == "plain" else ("LODZ CAFE\n", kind_named(kind).title)
    assert run("solve", "a.json").stdout.upper() == answer and printed in text_of("a.pdf")


def test_a_hunt_from_a_workbook(run, monkeypatch):
    book = openpyxl.Workbook()
    for row in (["site", "message", "kind"], ["Gym", "Climb", "glyph"], ["Hall", 237]):
        book.active.append(row)
    book.save("a.xlsx")
    monkeypatch.setattr(cards, "_BATCH_CHARACTERS", 1)
    run("hunt", "a.xlsx", "--teams", 2, "-o", "out")
    assert cluesmith.load_hunt("out/hunt.json").sites == ("Gym", "Hall") and "Team 2" in text_of("out/cards.pdf")


def test_the_extras(run):
    run("glyph", "Under the oak", "--level", "words", "-oa.pdf", "-oa.png", "-oa.dxf", "-oa.stl")
    Image.open("a.png").convert("RGB").save("a.jpg")
    assert [run("solve", name).stdout for name in ("a.pdf", "a.jpg")] == ["UNDER THE OAK\n"] * 2
    assert run("solve", Path(__file__).parent / "fixtures" / "turned.heic").stdout == "Under the oak\n"
    assert b"engraving" in Path("a.dxf").read_bytes() and Path("a.stl").stat().st_size > 10_000
    assert "CAFE" in run("words", "--code", "2026").stdout


def test_the_web():
    async def visit(client):
        made = await client.post("/api/puzzles", json={"kind": "glyph", "message": FROG})
        paths = ("/", "/workshop/setup", "/openapi.json", "/fonts/text.ttf")
        return [
            *[await client.get(path) for path in paths],
            await client.post("/workshop/puzzle/preview", json=puzzle_job("Jam")),
            await client.post("/workshop/words", json={"options": {"list": "cook"}}),
            await client.post("/workshop/solve", json=upload(made.content)),
            await client.post("/workshop/hunt/download", json=table_job("site,message\nGym,Climb", "hunt.zip")),
        ]

    *pages, solved, hunt = in_process(visit)
    assert [page.status_code for page in pages] == [200] * 6 and FROG in solved.text
    assert "cards.pdf" in zipfile.ZipFile(io.BytesIO(hunt.content)).namelist()


def test_the_server_starts():
    with serving() as (address, _):
        assert (
            httpx.post(f"{address}/workshop/puzzle/preview", json=puzzle_job("Jam"), trust_env=False).status_code == 200
        )
