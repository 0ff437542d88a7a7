"""Finding out whether a server can listen somewhere, before it starts."""

import socket

from cluesmith.support.errors import PuzzleError, quote, reason_for


def free_port(host: str, port: int) -> int:
    """That very port, unless it is 0."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            return int(probe.getsockname()[1])
    except (OSError, TypeError) as error:
        reason = reason_for(error).split(" (")[0]
        raise PuzzleError(
            f"Cannot listen on {quote(host)}, port {port} ({reason}): try another --port or --host."
        ) from None
