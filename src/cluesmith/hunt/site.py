"""One place in a hunt, as its author describes it."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, init=False)
class Site:
    """A place, the message that leads there, and the options that a sheet's row could have, `kind` among them.

    Nothing is checked until the hunt is made, so that the mistakes of all sites come at once.
    """

    name: str
    message: str
    options: dict[str, Any]

    def __init__(self, name: str, message: str, **options: Any) -> None:
        for field, value in (("name", name), ("message", message), ("options", options)):
            object.__setattr__(self, field, value)

    def __repr__(self) -> str:
        # No message: a repr ends up in logs.
        return f"<cluesmith.Site {self.name!r}>"
