"""The address of a hunt's pages, and the keys in its cards' QR codes."""

import hmac
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import urlsplit

from cluesmith.support.errors import PuzzleError, quote

# A longer address makes a QR code that crowds its card.
URL_LIMIT = 120
KEY_PATTERN = "^[A-Za-z0-9_-]{22}$"
_KEY_BYTES = 16


def checked_url(text: str) -> str:
    """
    >>> checked_url(" https://example.org/spring"), checked_url("http://localhost:8000/index.html")
    ('https://example.org/spring/', 'http://localhost:8000/')
    """
    if not (text := text.strip()):
        return ""
    try:
        parts = urlsplit(text)
        host, _port = parts.hostname or "", parts.port
    except ValueError:
        raise PuzzleError(f"{quote(text)} is not a web address: give one like https://example.org/spring/.") from None
    if not (
        host and (parts.scheme == "https" or (parts.scheme == "http" and (_is_loopback(host) or _is_private(host))))
    ):
        raise PuzzleError(
            "Phones can unlock a card only over HTTPS: give an address that starts with https://, "
            "or with http://localhost to try it on this computer. For a live hunt indoors, "
            "give this computer's address on the venue's network, such as http://192.168.1.20:8000/."
        )
    if not all("!" <= each <= "~" and each not in '?#@\\"<>' for each in text):
        raise PuzzleError(
            "Give just the folder's address: plain letters, digits and slashes, with no space, ?, # or @."
        )
    return text.removesuffix("/index.html").rstrip("/") + "/"


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _is_private(host: str) -> bool:
    with suppress(ValueError):
        return (address := ip_address(host)).is_private and not (address.is_loopback or address.is_unspecified)
    return host.endswith((".local", ".lan", ".home.arpa", ".internal"))


def is_only_live(url: str) -> bool:
    """Phones decrypt nothing that comes over plain HTTP, so no static folder can serve there.

    >>> [is_only_live(each) for each in ("http://10.0.0.2:8000/", "http://localhost/", "https://10.0.0.2/")]
    [True, False, False]
    """
    return url.startswith("http:") and _is_private(urlsplit(url).hostname or "")


def new_secret() -> str:
    return secrets.token_hex(32)


def key_from(secret: str, card: str) -> str:
    """As random as the secret, which is never saved. With one secret, one card always gets the same key."""
    return urlsafe_b64encode(hmac.digest(secret.encode(), card.encode(), "sha256")[:_KEY_BYTES]).decode().rstrip("=")


def key_bytes(key: str) -> bytes:
    return urlsafe_b64decode(key + "==")
