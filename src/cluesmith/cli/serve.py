"""cluesmith serve"""

import socket
import threading
import time
import webbrowser
from contextlib import suppress

import click

from cluesmith.cli.listening import free_port


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address; 0.0.0.0 opens it to your network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option(
    "--workers", type=click.IntRange(1, 64), default=1, show_default=True, help="How many servers share the port."
)
@click.option("--open", "opens_browser", is_flag=True, help="Open the workshop in your browser.")
def command(host: str, port: int, workers: int, opens_browser: bool) -> None:
    """Run the web workshop, for anyone with a browser.

    \b
    Example:
      cluesmith serve --open
    """
    import uvicorn

    port = free_port(host, port)
    if opens_browser:
        own_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        threading.Thread(target=_open_when_ready, args=(own_host, port), daemon=True).start()
    # No access log: a stray link could put a message into a URL.
    # Nor does Ctrl-C wait for jobs, which may take a minute.
    uvicorn.run(
        "cluesmith.web.app:create_app",
        factory=True,
        host=host,
        port=port,
        workers=workers,
        access_log=False,
        timeout_graceful_shutdown=1,
    )


def _open_when_ready(host: str, port: int) -> None:
    for _try in range(600):
        with suppress(OSError), socket.create_connection((host, port)):
            break
        time.sleep(0.1)
    webbrowser.open(f"http://{f'[{host}]' if ':' in host else host}:{port}/")
