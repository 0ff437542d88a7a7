"""Reading the body of a web request without trusting its size."""

from starlette.datastructures import Headers
from starlette.types import Message, Receive, Scope


async def body_within(scope: Scope, receive: Receive, limit: int) -> bytes | None:
    """The body, or None as soon as it is known to be too long."""
    declared = Headers(scope=scope).get("content-length", "")
    if declared.isdecimal() and (len(declared) > 12 or int(declared) > limit):
        return None
    body = bytearray()
    while len(body) <= limit:
        message = await receive()
        if message["type"] != "http.request":
            raise ConnectionError
        body += message.get("body", b"")
        if not message.get("more_body") and len(body) <= limit:
            return bytes(body)
    return None


def replaying(body: bytes, receive: Receive) -> Receive:
    """For the application, which has yet to read it."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
