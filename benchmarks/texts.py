"""The messages that the benchmarks use."""

from pathlib import Path

MESSAGES = (Path(__file__).parent / "messages.txt").read_text("utf-8").splitlines()
