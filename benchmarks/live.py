"""A live hunt under load, with locust: python -m benchmarks.live [SECONDS]

Each team has five phones that follow its stream, and answers every ten seconds. One board follows too.
"""

import locust  # It must come first, since it makes sockets cooperative.

# isort: split
import random
import socket
import sqlite3
import sys
import tempfile
from contextlib import closing
from itertools import count
from pathlib import Path
from typing import Any

import gevent
import psutil
from locust.env import Environment

from cluesmith import Hunt, Site, make_hunt
from tests.support.caddy import free_port
from tests.support.live import live_server

TEAMS, PHONES, SITES, PAUSE = 200, 5, 25, 10


def follow(port: int, route: str, key: str, heard: list[int]) -> None:
    """A plain socket, so that a thousand of them leave the processor to the server."""
    with socket.create_connection(("127.0.0.1", port)) as line:
        headers = f"Host: localhost\r\nAuthorization: Bearer {key}\r\n"
        line.sendall(f"GET /api/{route}/events HTTP/1.1\r\n{headers}\r\n".encode())
        while data := line.recv(1 << 20):
            heard[0] += data.count(b"data: ")
    heard[1] += 1


def team_for(hunt: Hunt, port: int, heard: list[int]) -> type[locust.User]:
    teams = iter(hunt.teams)

    class Team(locust.FastHttpUser):
        host, wait_time = f"http://127.0.0.1:{port}", locust.constant(PAUSE)

        def on_start(self) -> None:
            # Teams do not answer in step.
            gevent.sleep(random.random())
            self.cards, self.turns = sorted(next(teams).cards, key=lambda card: card.number or 0), count()
            self.phones = [gevent.spawn(follow, port, "team", self.cards[0].key, heard) for _phone in range(PHONES)]

        def on_stop(self) -> None:
            gevent.killall(self.phones)

        @locust.task
        def answer(self) -> None:
            """One wrong and then the right one, clue by clue."""
            clue, is_right = divmod(turn := next(self.turns), 2)
            text = "Zebedee" if is_right else f"Guess {random.random()}"
            self.client.post("/api/answers", json={"key": self.cards[clue % SITES].key, "id": turn, "text": text})

    return Team


def with_history(folder: Path, entries: int) -> None:
    """Old wrong answers, each of them different."""
    with live_server(folder / "hunt.json", free_port(), "--start-now"):
        pass
    # At the last clue, which nobody reaches, as a team that has guessed so often must wait.
    rows = ((n % TEAMS + 1, SITES, f"Old {n}", f"old {n}") for n in range(entries))
    with closing(sqlite3.connect(folder / "hunt.sqlite")) as database, database:
        database.executemany("INSERT INTO entries VALUES (NULL, 1, 'answer', ?, ?, ?, 0, 0, 0, 1, ?)", rows)


def measured(hunt: Hunt, entries: int, seconds: int) -> list[Any]:
    with tempfile.TemporaryDirectory() as name:
        folder, port, heard = Path(name), free_port(), [0, 0]
        (folder / "hunt.json").write_text(hunt.to_json())
        with_history(folder, entries)
        with live_server(folder / "hunt.json", port) as server:
            runner = Environment(user_classes=[team_for(hunt, port, heard)]).create_local_runner()
            board = gevent.spawn(follow, port, "board", "staff-key", heard)
            runner.start(TEAMS, spawn_rate=TEAMS / PAUSE)
            gevent.sleep(PAUSE + 2)
            runner.stats.reset_all()
            gevent.sleep(seconds)
            memory, total, dropped = psutil.Process(server.pid).memory_info().rss, runner.stats.total, heard[1]
            for error in runner.stats.errors.values():
                print(f"{error.occurrences} times: {error.error!r}", file=sys.stderr)
            runner.quit()
            board.kill()
    times = (f"{total.get_response_time_percentile(share)} ms" for share in (0.5, 0.99))
    return [f"{entries:,}", f"{total.num_requests:,}", total.num_failures + dropped, *times, f"{memory / 1e6:.0f} MB"]


def main(seconds: int) -> None:
    sites = [Site(f"Site {n}", f"Door {n}", question="Who?", answer="Zebedee", kind="morse") for n in range(SITES)]
    hunt = make_hunt(sites, TEAMS, url="https://hunt.example.org/")
    print("| Earlier entries | Answers | Errors | Median | 99% within | Server's memory |\n" + "| --- " * 6 + "|")
    for entries in (5000, 50_000):
        print("| " + " | ".join(map(str, measured(hunt, entries, seconds))) + " |", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 60)
