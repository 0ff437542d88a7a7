"""A whole hunt: its sites, the routes through them, and the cards of each team."""

from pathlib import Path


def starter() -> str:
    """A small sheet to begin from, as CSV."""
    return (Path(__file__).parent / "starter.csv").read_text("utf-8")
