"""Letters for the wrong turns, which go on from the letters before them as a clue might."""

from collections.abc import Iterator
from itertools import islice
from string import ascii_uppercase

from cluesmith.locale import cached_by_language, fact
from cluesmith.model.capitals import in_capitals
from cluesmith.support.chance import Chance

# The most characters that have a say in the next.
_MEMORY = 7


def continuations(text: str, chance: Chance) -> Iterator[str]:
    """What could follow the text, likeliest first: each is one letter, perhaps after a space."""
    for length in range(min(len(text), _MEMORY), 0, -1):
        yield from chance.shuffled(_after(text[-length:]))
    yield from chance.shuffled(ascii_uppercase)


@cached_by_language
def _after(ending: str) -> list[str]:
    return list(islice(_followers(ending), 24))


@cached_by_language
def _clues() -> str:
    return f" {in_capitals(fact('maze', 'decoys'), spell_digits=False)} "


def _followers(ending: str) -> Iterator[str]:
    at, clues = -1, _clues()
    while (at := clues.find(ending, at + 1)) >= 0:
        following = clues[at + len(ending) :][:2]
        if following.strip():
            yield following if following[0] == " " else following[0]
