"""Why a request is turned down."""


class Refusal(Exception):
    def __init__(self, status: int, reason: str, detail: str, seconds: int = 0) -> None:
        """`reason` is a word by which a page picks its own sentence. `seconds` is how long to wait."""
        super().__init__(detail)
        self.status, self.reason, self.seconds = status, reason, seconds
