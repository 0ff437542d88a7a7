"""What is in a hunt's folder is never lost, and a printed card's page is valid only while its card is."""

import json
import zlib
from base64 import urlsafe_b64decode
from hashlib import sha256
from pathlib import Path

import pytest
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

from cluesmith import load_hunt

URL = "https://example.org/spring/"
SHEET = "site,message,kind,shift\nGym,Climb the rope,caesar,3\nHall,On stage,morse,"
REPLACED = {
    "isReplaced": True,
    "locale": "en",
    "title": "The Hunt",
    "words": "This card was replaced, or is no longer in the hunt. Do not follow it: ask the staff for your new one.",
}


@pytest.fixture
def build(run):
    def built(*flags, sheet=SHEET, status=0):
        Path("a.csv").write_text(sheet)
        result = run("hunt", "a.csv", "--teams", 1, *flags, "-o", "out", status=status)
        return result if status else Path("out/hunt.json").read_bytes()

    return built


def records():
    return {path.name: path.read_bytes() for path in Path("out").glob("hunt.*.json")}


def cards_of(record):
    return load_hunt(record).teams[0].cards


def page_of(card):
    key = urlsafe_b64decode(card.key + "==")
    if not (sealed := Path(f"out/site/cards/{sha256(key).hexdigest()[:20]}.bin").read_bytes()):
        return None
    return json.loads(zlib.decompressobj().decompress(AESGCM(key).decrypt(sealed[:12], sealed[12:], None)[4:]))


@pytest.mark.thorough
def test_every_record_that_is_replaced_is_kept(build):
    history = [
        build(),
        build(sheet=SHEET.replace(",3", ",4")),
        build("--amend", "out", "--title", "Spring"),
        build("--amend", "out", "--title", "Summer"),
        build("--amend", "out/hunt.revision-1.json", "--title", "Autumn"),
        build(sheet=SHEET.replace("rope", "wall")),
        build("--amend", "out", "--title", "Winter", sheet=SHEET.replace("rope", "wall")),
    ]
    assert len(set(history)) == 7 and sorted(records().values()) == sorted(history[:-1])


def test_the_same_build_again_keeps_and_says_nothing(build, run):
    first = build("--url", URL)
    assert not run("hunt", "a.csv", "--teams", 1, "--url", URL, "-o", "out").stderr
    assert Path("out/hunt.json").read_bytes() == first and not records()


def test_the_old_record_is_in_plain_sight_before_it_is_replaced(build, monkeypatch):
    first, replace, seen = build(), Path.replace, []

    def watched(self, target):
        seen.append(first in [path.read_bytes() for path in Path("out").glob("hunt*.json")])
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", watched)
    build(sheet=SHEET.replace("rope", "wall"))
    assert len(seen) > 4 and all(seen)


@pytest.mark.parametrize("again", [("--url", URL), ()])
def test_building_again_keeps_the_same_cards_and_retires_the_rest(build, again):
    old = cards_of(build("--url", URL))
    new = cards_of(build(*again, sheet=SHEET.replace(",3", ",4")))
    assert new[0].code != old[0].code and page_of(old[0]) == REPLACED
    if again:
        assert (new[1].code, new[1].key) == (old[1].code, old[1].key)
        assert "html" in page_of(old[1]) and "html" in page_of(new[0])
    else:
        assert page_of(old[1]) == REPLACED


def test_pages_that_no_record_knows_no_longer_open(build):
    old = cards_of(build("--url", URL))
    Path("out/hunt.json").unlink()
    build("--url", URL)
    assert [page_of(card) for card in old] == [None, None]


@pytest.mark.parametrize("name", ["site/index.html", "site/offline.js", "cards.pdf", "staff.pdf", "hunt.json"])
@pytest.mark.parametrize("has_a_hunt", [False, True])
def test_a_file_that_we_did_not_write_stays(build, name, has_a_hunt):
    if has_a_hunt:
        build("--url", URL)
    Path("out/site").mkdir(parents=True, exist_ok=True)
    Path("out", name).write_text("My own")
    assert f'{Path("out", name)}" is not as Cluesmith wrote it' in build("--url", URL, status=1).stderr
    assert Path("out", name).read_text() == "My own"


def test_the_workbook_that_is_read_is_not_written(build, run):
    build()
    before = Path("out/hunt.xlsx").stat().st_ino
    run("hunt", "out/hunt.xlsx", "--amend", "out", "--theme", "ink", "--title", "New", "-o", "out")
    assert Path("out/hunt.xlsx").stat().st_ino == before
