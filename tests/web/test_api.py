import asyncio
import http.client
import json
import socket
import subprocess
import threading

import httpx
import pytest

from cluesmith import PuzzleError, Site, make, make_hunt, make_worksheet
from cluesmith.kinds import BUILT_IN
from cluesmith.service import puzzles
from cluesmith.web import queues
from tests.support import FROG, app_in_this_process, in_process, text_of
from tests.support.server import PREVIEW, serving
from tests.support.workshop import puzzle_job

APP = app_in_this_process()
PUZZLE = json.loads(make("glyph", FROG).to_json())


@pytest.mark.parametrize("kind", BUILT_IN)
@pytest.mark.sweep(5)
def test_make_render_solve(kind):
    def post(path, **sent):
        return in_process(lambda client: client.post(path, **sent), APP)

    expected = make(kind, FROG, seed=2, title="Lab")
    made = post("/api/puzzles", json={"kind": kind, "message": FROG, "options": {"seed": 2, "title": "Lab"}})
    assert made.text == expected.to_json()
    for format in ("svg", "png", "pdf", "html", "json"):
        response = post(f"/api/render/{format}", json={"puzzle": made.json()})
        assert response.content == expected.render(format) and "frog" not in str(response.headers).lower()
    key = post("/api/render/pdf", json={"puzzle": made.json(), "options": {"sheet": "key"}})
    assert expected.answer in text_of(key.content)
    for body in (made.json(), {"puzzle": made.json()}):
        assert post("/api/solve", json=body).json() == {"answer": expected.answer}


def test_numbers_variants_and_warnings(client):
    for numbers, key in (("19 95", "K=J"), ([19, 95], {"K": "J"})):
        assert client.post("/api/solve", json={"numbers": numbers, "substitute": key}).json() == {"answer": "JAM"}
    assert len(client.post("/api/puzzles", json={"kind": "elements", "message": FROG, "variants": 3}).json()) == 3
    response = client.post("/api/render/svg", json={"puzzle": PUZZLE, "options": {"caption": FROG}})
    assert "holds the answer" in json.loads(response.headers["Cluesmith-Warnings"])[0]


def test_the_schema_comes_from_the_options(client):
    kinds = {kind["name"]: kind["options"]["properties"] for kind in client.get("/api/kinds").json()}
    assert kinds["glyph"]["level"]["enum"] == ["dots", "logic", "words"] and "font" not in kinds["glyph"]
    assert kinds["elements"]["max_number"]["maximum"] == 118
    schema = client.get("/openapi.json").json()
    routes = ("kinds", "puzzles", "render/{format}", "solve", "hunts", "hunts/{file}", "worksheets", "worksheets/pdf")
    routes += ("rooms", "rooms/{file}")
    assert set(schema["paths"]) == {"/healthz", *(f"/api/{route}" for route in routes)}
    assert "max_number" in json.dumps(schema["components"]["schemas"]["MakeBody"])


def test_a_mistake_is_the_librarys_sentence(client):
    with pytest.raises(PuzzleError) as refused:
        make("elements", "🐸")
    response = client.post("/api/puzzles", json={"kind": "elements", "message": "🐸"})
    assert (response.status_code, response.json()) == (422, {"detail": str(refused.value), "field": "message"})


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("puzzles", [], "not a JSON object"),
        ("puzzles", {"kind": "glyph"}, "message is empty"),
        ("puzzles", {"kind": "glyph", "message": "a", "option": {}}, "unknown field"),
        ("puzzles", {"kind": "glyph", "message": "a", "variants": 100}, "at most 40"),
        ("puzzles", {"kind": "glyph", "message": "a", "options": {"font": "a.ttf"}}, "only on the command line"),
        ("render/pdf", {"puzzle": PUZZLE, "options": {"font": "a.ttf"}}, "only on the command line"),
        ("render/pdf", {"puzzle": PUZZLE | {"options": {"font": "a.ttf"}}}, 'no option "font"'),
        ("render/png", {"puzzle": PUZZLE, "options": {"size": 8000}}, "megapixels"),
        ("render/svg", {"puzzle": PUZZLE, "options": {"paper": "a4"}}, "only affects"),
        ("render/gif", {"puzzle": PUZZLE}, "no format"),
        ("solve", {"puzzle": "a.json"}, "an object"),
    ],
)
def test_refusals(client, path, body, cause):
    response = client.post(f"/api/{path}", json=body)
    assert response.status_code == 422 and cause in response.json()["detail"]


@pytest.mark.parametrize(
    "start",
    [b"Content-Length: 1000001\r\n\r\n", b"Transfer-Encoding: chunked\r\n\r\nf4241\r\n" + b" " * 1_000_001 + b"\r\n"],
    ids=["declared", "chunked"],
)
def test_a_long_body_is_refused_before_it_ends(server, start):
    with socket.create_connection(("127.0.0.1", httpx.URL(server).port), timeout=60) as connection:
        connection.sendall(b"POST /api/solve HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n" + start)
        assert connection.recv(100).startswith(b"HTTP/1.1 413")


def test_headers_and_logs(client, log_path):
    policy = client.get("/?message=marzipan").headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    for message in ("marzipan", "marzipan 🐸"):
        assert client.post(PREVIEW, json=puzzle_job(message)).headers["Cache-Control"] == "no-store"
    log = log_path.read_text().lower()
    assert "running on" in log and "marzipan" not in log


def test_a_full_queue_gives_503_while_health_answers(monkeypatch):
    release, create = threading.Event(), puzzles.make
    monkeypatch.setattr(puzzles, "make", lambda *given: release.wait(60) and create(*given))

    async def scenario(client):
        body = {"kind": "glyph", "message": "Hi"}
        posts = [asyncio.create_task(client.post("/api/puzzles", json=body)) for _ in range(queues.PLACES + 1)]
        refused = await next(asyncio.as_completed(posts))
        health = await client.get("/healthz")
        release.set()
        replies = [*await asyncio.gather(*posts), await client.post("/api/puzzles", json=body)]
        return refused.headers["Retry-After"], health.status_code, sorted(reply.status_code for reply in replies)

    assert in_process(scenario) == ("3", 200, [200] * (queues.PLACES + 1) + [503])


def test_a_crash_does_not_log_the_message(monkeypatch, caplog):
    monkeypatch.setattr(puzzles, "make", lambda kind, message, *_: int(message))
    response = in_process(lambda client: client.post("/api/puzzles", json={"kind": "glyph", "message": FROG}))
    assert response.status_code == 500 and "ValueError" in caplog.text
    assert "frog statue" not in caplog.text + response.text


@pytest.mark.thorough
def test_several_workers_and_a_taken_port(run):
    with serving(subprocess.DEVNULL, "--workers", "2") as (address, _):
        assert httpx.post(f"{address}/api/solve", json=PUZZLE, trust_env=False, timeout=60).json() == {"answer": FROG}
        assert "another --port" in run("serve", "--port", httpx.URL(address).port, status=1).stderr


def test_a_hunt_is_made_amended_and_printed(client):
    rows = [{"site": "Gym", "message": "Climb"}, {"site": "Hall", "message": "Stop", "kind": "morse"}]
    expected = make_hunt([Site("Gym", "Climb"), Site("Hall", "Stop", kind="morse")], 2)
    made = client.post("/api/hunts", json={"sites": rows, "options": {"teams": 2}})
    assert made.text == expected.to_json()
    assert client.post("/api/hunts/cards.pdf", json={"hunt": made.json()}).content == expected.render()["cards.pdf"]
    amended = client.post("/api/hunts", json={"sites": rows, "options": {"teams": 3}, "amend": made.json()})
    assert [change["action"] for change in amended.json()["changes"]["cards"]] == ["add", "add"]
    refused = client.post("/api/hunts", json={"sites": [{"site": "A"}, {"site": "B"}], "options": {"teams": 2}})
    assert refused.status_code == 422 and len(refused.json()["mistakes"]) == 2


def test_a_worksheet_is_made_and_printed(client):
    expected = make_worksheet(["Bacon", "Cube"], versions=2)
    made = client.post("/api/worksheets", json={"questions": ["Bacon", "Cube"], "options": {"versions": 2}})
    assert made.text == expected.to_json()
    key = client.post("/api/worksheets/pdf", json={"worksheet": made.json(), "options": {"sheet": "key"}})
    assert key.content == expected.render("pdf", sheet="key")


@pytest.mark.parametrize("row", [{"kind": "plain", "picture": "examples/logo.svg"}, {"font": "README.md"}])
def test_a_row_names_no_file_of_the_server(client, row):
    body = {"sites": [{"site": "A", "message": "Go", **row}], "options": {"teams": 1}}
    assert client.post("/api/hunts", json=body).status_code == 422


def test_a_refusal_can_name_any_column(client):
    body = json.dumps({"sites": [{"site": "A", "message": "Go", "\ud800": 1}], "options": {"teams": 1}})
    assert client.post("/api/hunts", content=body).json()["mistakes"][0]["column"] == "\ud800"


def test_the_preview_says_when_it_found_fewer_variants(client):
    reply = client.post(PREVIEW, json=puzzle_job("Jam", "morse", variants="3"))
    assert "Found only 1 variant of the 3 asked for" in reply.text


def test_a_client_that_sends_everything_before_it_reads_gets_its_413(server):
    connection = http.client.HTTPConnection(server.removeprefix("http://"))
    connection.request("POST", PREVIEW, bytes(60_000_000), {"Content-Type": "application/json"})
    with connection.getresponse() as response:
        assert response.status == 413 and b"limit of 32 MB" in response.read()


def test_media_types_do_not_depend_on_the_machine(monkeypatch):
    monkeypatch.setattr("starlette.responses.guess_type", lambda *_: ("text/plain", None))
    for name, media_type in (("main.js", "text/javascript"), ("styles/base.css", "text/css")):
        reply = in_process(lambda client, name=name: client.get(f"/static/{name}"))
        assert reply.headers["content-type"] == f"{media_type}; charset=utf-8"
