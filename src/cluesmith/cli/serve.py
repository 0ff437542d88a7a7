"""cluesmith serve"""

import socket

import click

from cluesmith.support.errors import PuzzleError, quote, reason_for


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="The address; 0.0.0.0 opens it to your network.")
@click.option("--port", type=click.IntRange(0, 65535), default=8000, show_default=True)
@click.option(
    "--workers", type=click.IntRange(1, 64), default=1, show_default=True, help="How many servers share the port."
)
def command(host: str, port: int, workers: int) -> None:
    """Run the web workshop, for anyone with a browser.

    \b
    Example:
      cluesmith serve --port 8080
    """
    import uvicorn

    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:
        reason = reason_for(error).split(" (")[0]
        raise PuzzleError(
            f"Cannot listen on {quote(host)}, port {port} ({reason}): try another --port or --host."
        ) from None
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
