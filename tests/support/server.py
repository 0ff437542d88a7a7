"""A real workshop on loopback, for the benchmark and the tests."""

import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import IO
from urllib.request import ProxyHandler, build_opener

# A download that takes most of a minute.
HEAVY_JOB = {
    "draft": {
        "kind": "glyph",
        "message": "Behind the altar of the old chapel",
        "variants": "40",
        "options": {"glyph.layout": "maze", "theme": "stone", "size": "1200"},
    },
    "want": "puzzle.png",
}
PREVIEW, DOWNLOAD = "/workshop/puzzle/preview", "/workshop/puzzle/download"


@contextmanager
def serving(log: IO[bytes] | int = subprocess.DEVNULL, *flags: str) -> Iterator[tuple[str, int]]:
    """Its address and process id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "cluesmith", "serve", "--port", str(port), *flags]
    with subprocess.Popen(command, stdout=log, stderr=log) as process:
        try:
            address = f"http://127.0.0.1:{port}"
            for _ in range(600):
                with suppress(OSError), build_opener(ProxyHandler({})).open(f"{address}/healthz"):
                    break
                time.sleep(0.05)
            yield address, process.pid
        finally:
            process.terminate()
