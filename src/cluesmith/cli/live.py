"""cluesmith live"""

import gc
import os
import sys
from pathlib import Path
from urllib.parse import urlsplit

import click

from cluesmith.cli.listening import free_port
from cluesmith.cli.messages import printable
from cluesmith.live.app import create_app
from cluesmith.live.game import LiveHunt
from cluesmith.model.card_links import is_only_live
from cluesmith.service import hunts
from cluesmith.store.hunts import FILE_LIMIT
from cluesmith.support.json_files import json_in

_LINES = 10_000


@click.command("live")
@click.argument("file")
@click.option("--host", help="By default this computer only, or its whole network for a hunt indoors.")
@click.option("--port", type=click.IntRange(0, 65535), help="By default that of an http:// hunt, or 8000.")
@click.option("--db", metavar="FILE", help="Where all that happens is kept. By default hunt.sqlite, beside FILE.")
@click.option("--start-now", is_flag=True, help="Start the clock without waiting for the staff.")
def command(file: str, host: str | None, port: int | None, db: str | None, start_now: bool) -> None:
    """Run the hunt in FILE, its hunt.json, at the address on its cards.

    \b
    Example:
      cluesmith live out/hunt.json
    """
    import uvicorn

    path = Path(file) / hunts.RECORD if Path(file).is_dir() else Path(file)
    hunt, own_key = hunts.open_hunt(json_in(path, FILE_LIMIT)), os.environ.get("CLUESMITH_STAFF_KEY", "").strip()
    address = urlsplit(hunt.layout.url)
    host = host or ("0.0.0.0" if is_only_live(hunt.layout.url) else "127.0.0.1")
    usual_port = (address.port or 80) if address.scheme == "http" else 8000
    port = free_port(host, usual_port if port is None else port)
    game = LiveHunt(hunt, Path(db) if db else path.with_name("hunt.sqlite"), own_key)
    if start_now:
        game.start_unless_started()
    key = "" if own_key else game.staff_key
    click.echo(printable(f"Revision {hunt.revision} is live on {host}, port {port}, for {hunt.layout.url}"))
    click.echo(f"The staff board, for staff only: {hunt.layout.url}staff#{key}" + "(your staff key)" * bool(own_key))
    if address.scheme != "http" or (address.port or 80) != port:
        click.echo(f"The same board on this computer: http://localhost:{port}/staff#{key}")
    click.echo("Stop with Ctrl-C. Nothing is lost, and the same command carries on.")
    _allow_many_phones()
    # The collector would otherwise stop everything now and then to walk through the hunt.
    gc.freeze()
    try:
        # No access log: nothing about players is kept.
        uvicorn.run(
            create_app(game),
            host=host,
            port=port,
            access_log=False,
            log_level="warning",
            timeout_graceful_shutdown=1,
            timeout_keep_alive=75,
        )
    finally:
        game.close()


def _allow_many_phones() -> None:
    """Each keeps a line open, and a Mac starts a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _LINES if most == resource.RLIM_INFINITY else min(_LINES, most)
        if 0 <= usual < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
