"""In a hunt, an answer names a place, and so counts with or without its articles and prepositions.

"Bench", "the bench" and "under bench" are all right for UNDER THE BENCH. "On the bench" is only close.
On a page without a server, the script place-guesses.js does what `verdict_on` does.
"""

import re
from collections.abc import Iterable, Set
from itertools import dropwhile
from typing import Literal

from cluesmith.locale import _, cached_by_language, fact
from cluesmith.model.guesses import accepted, offered
from cluesmith.model.text import bare_letters

# It marks the forms of a guess that has lost a preposition, which only an answer without one accepts.
_SHORTENED = "^"
# In letters. For a shorter answer, "close" would lead players to it a letter at a time.
CLOSE_LENGTHS = (5, 60)


@cached_by_language
def small_words() -> dict[str, list[str]]:
    # The translation lists every definite article.
    articles = [*_("the").split(","), *fact("optional", "articles").split()]
    return {
        "articles": sorted(set(map(bare_letters, articles))),
        "prepositions": sorted(set(map(bare_letters, fact("optional", "prepositions").split()))),
    }


def _words(text: str) -> list[str]:
    return re.sub("(?<=['’])", " ", text).split() or [""]


def _without(words: list[str], small: Iterable[str]) -> list[str]:
    """The last word always stays, as in "Room A"."""
    return [*(word for word in words[:-1] if bare_letters(word) not in small), words[-1]]


def core_of(text: str) -> str:
    """
    >>> core_of("In the Hall of Mirrors"), core_of("The A")
    ('Hall of Mirrors', 'A')
    """
    *most, last = _words(text)
    small = [word for words in small_words().values() for word in words]
    return " ".join([*dropwhile(lambda word: bare_letters(word) in small, most), last])


def accepted_for_a_place(answer: str) -> set[str]:
    articles, prepositions = small_words().values()
    plain = _without(_words(answer), articles)
    shorter = [plain, _without(plain, prepositions), _without(_words(core_of(answer)), articles)]
    forms = {form for words in shorter for form in accepted(" ".join(words))}
    has_a_preposition = len(plain) > 1 and bare_letters(plain[0]) in prepositions
    return accepted(answer) | forms | (set() if has_a_preposition else {_SHORTENED + form for form in forms})


def near_forms(forms: Iterable[str]) -> set[str]:
    """Two words that are one slip apart share one of these.

    >>> sorted(near_forms(["garden"]) & near_forms(["gadren"]))
    ['gaden', 'garen']
    """
    return _one_short(form for form in forms if CLOSE_LENGTHS[0] <= len(form) <= CLOSE_LENGTHS[1])


def _one_short(forms: Iterable[str]) -> set[str]:
    words = (form for form in forms if form.isalpha() and len(form) <= CLOSE_LENGTHS[1] + 1)
    return {word[:at] + word[at + 1 :] for word in words for at in range(len(word) + 1)}


def verdict_on(guess: str, forms: Set[str]) -> Literal["right", "close", "wrong"]:
    """`forms` are those that are accepted for the place."""
    articles, prepositions = small_words().values()
    *most, last = plain = _without(_words(guess), articles)
    core = [*dropwhile(lambda word: bare_letters(word) in prepositions, most), last]
    whole = offered(guess) | offered(" ".join(plain))
    shortened = offered(" ".join(core)) if core != plain else set()
    if not forms.isdisjoint(whole | {_SHORTENED + form for form in shortened}):
        return "right"
    return "wrong" if _one_short(whole | shortened).isdisjoint(near_forms(forms)) else "close"
