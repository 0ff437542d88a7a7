"""A real web server with TLS, on this computer."""

import os
import socket
import ssl
import subprocess
import time
from contextlib import contextmanager

from tests.support import browser_path

# The certificate comes from an authority of Caddy's own, which nothing on this computer is told to trust.
_SETTINGS = "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def caddy(folder, port, rules):
    """It serves https://localhost on this port by these rules, and keeps its own files in the folder."""
    (folder / "Caddyfile").write_text(f"{_SETTINGS}localhost:{port} {{\ntls internal\n{rules}\n}}\n")
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    command = [browser_path("caddy"), "run", "--config", "Caddyfile"]
    with subprocess.Popen(command, cwd=folder, env=os.environ | homes, stderr=subprocess.DEVNULL) as process:
        try:
            while not _answers(port):
                assert process.poll() is None, "Caddy did not start."
                time.sleep(0.05)
            yield
        finally:
            process.kill()


def _answers(port):
    context = ssl.create_default_context()
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    try:
        with (
            socket.create_connection(("127.0.0.1", port)) as plain,
            context.wrap_socket(plain, server_hostname="localhost"),
        ):
            return True
    except OSError:
        return False
