"""Live hunts for the tests and the benchmark."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager, suppress

import httpx

from cluesmith import Site, make_hunt

STAFF = {"Authorization": "Bearer staff-key"}
SITES = [
    Site("Mill", "By the weir", question="Which beast holds the shield?", answer="griffin", hint="Marzipan", points=20),
    Site("Inn", "Find a bed", question="What year is over the door?", answer="1742"),
    Site("Well", "Make a wish", question="Which fruit is on the handle?", answer="pear"),
]
TRAIL = [Site("Garden", "Among the ferns"), Site("Shed", "Fetch a spade"), Site("Hall", "On the stage")]


def hunt_of(sites=SITES, url="https://hunt.example.org/", **options):
    return make_hunt(sites, **{"team_names": "Owls, Foxes", "kind": "a1z26", "url": url} | options)


def keys_of(hunt, team=0):
    """By site."""
    return {card.leads_to: card.key for card in hunt.teams[team].cards}


@contextmanager
def live_server(file, port, *flags, log=subprocess.DEVNULL):
    """`cluesmith live` itself, which is killed at the end."""
    command = [sys.executable, "-m", "cluesmith", "live", str(file), "--port", str(port), *flags]
    environment = os.environ | {"CLUESMITH_STAFF_KEY": "staff-key"}
    with subprocess.Popen(command, env=environment, stdout=log, stderr=log) as process:
        try:
            while process.poll() is None:
                with suppress(httpx.TransportError):
                    httpx.get(f"http://127.0.0.1:{port}/healthz", trust_env=False)
                    break
                time.sleep(0.1)
            yield process
        finally:
            process.kill()
