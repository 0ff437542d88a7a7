"""A whole hunt from one sheet of clues: sheet, routes, cards, packets."""

from pathlib import Path


def starter() -> str:
    """A small sheet to begin from, as CSV."""
    return (Path(__file__).parent / "starter.csv").read_text("utf-8")
