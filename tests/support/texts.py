"""The messages that the benchmarks use."""

import random
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from pydoc_data.topics import topics

MESSAGES = (Path(__file__).parent / "messages.txt").read_text("utf-8").splitlines()


@cache
def sentences(fewest: int, most: int) -> list[str]:
    """Those with this many letters in the prose of Python's language reference, which every install has."""
    prose = " ".join(" ".join(topics.values()).split())
    found = (each for each in dict.fromkeys(re.split(r"(?<=\.) ", prose)) if re.fullmatch(r"[A-Za-z ,.]+", each))
    return [each for each in found if fewest <= sum(map(str.isalpha, each)) <= most]


def prose(length: int, start: int = 0) -> str:
    return " ".join(sentences(20, 200))[start:].strip()[:length]


def contrived() -> Iterator[str]:
    """Texts of 2,000 characters, meant to be hard for the key search."""
    chance = random.Random(0)
    awkward, handy = "JQXZADEGLMRT", "BCFHIKNOPSUVWY"
    for extra in (0, 3, 6, 8, 10, 12, 14):
        for spaces in ("", " ", "    "):
            letters = awkward + "".join(chance.sample(handy, extra)) + spaces
            yield "".join(chance.choices(letters, k=2000))
            # Stretches that each lack different letters, so that every part has a hard search of its own.
            stretches = (
                chance.choices(awkward + "".join(chance.sample(handy, extra)) + spaces, k=80) for _ in range(25)
            )
            yield "".join(map("".join, stretches))
    yield ("jejqaqxdxzgzmlm trt " * 100)[:2000]
    yield ("abcdefghijklmnopqrstuvwxyz" * 80)[:2000]
    yield " ".join(chance.choices(awkward + handy, k=1000))
    yield prose(2000)
