"""The words that a puzzle is made of: an author's own list, or ours on a topic."""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from typing import Annotated, Any, Literal, NamedTuple, get_args

from pydantic import BeforeValidator, Field

from cluesmith.locale import N_, Notice, cached_by_language, fact, language, ngettext
from cluesmith.model.capitals import in_capitals
from cluesmith.model.kind import Count, Seeded
from cluesmith.model.letter_grid import offensive_words
from cluesmith.model.look import CleanText
from cluesmith.model.options import option
from cluesmith.model.place_guesses import core_of
from cluesmith.model.spelling_changes import changes
from cluesmith.model.text import INVISIBLE, holds_any, prepare
from cluesmith.model.typed_lists import BEFORE_A_PROMPT, entries_in
from cluesmith.support.chance import Chance
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import listing

Topic = Literal["animals", "food", "nature", "school", "home", "adventure"]
TOPICS: tuple[Topic, ...] = get_args(Topic)
WORD_LIMIT, LONGEST_WORD, LONGEST_TYPED, LONGEST_PROMPT = 60, 20, 40, 200
SHORTEST_ON_A_TOPIC, LONGEST_ON_A_TOPIC = 3, 10
_IN_BRACKETS = re.compile(r"\([^()]*\)|\[[^][]*\]")

# The parts of a word, as a clue holds them.
Letters = Annotated[str, Field(pattern=r"^\p{Lu}+$", min_length=2, max_length=LONGEST_WORD)]
Typed = Annotated[CleanText, Field(min_length=1, max_length=LONGEST_TYPED)]
Prompt = Annotated[CleanText, Field(max_length=LONGEST_PROMPT)]


class Word(NamedTuple):
    # As it lies in a grid.
    letters: Letters
    typed: Typed
    prompt: Prompt = ""

    @property
    def without_notes(self) -> str:
        return _without_notes(self.typed)

    @property
    def without_article(self) -> str:
        return core_of(self.without_notes)

    @property
    def listed(self) -> str:
        """What players read. Where a grid has other letters, and not just no accents, it is spelled out too."""
        return self.typed if _bare(self.without_notes) == _bare(self.letters) else f"{self.typed} ({self.letters})"

    @property
    def lengths(self) -> str:
        """
        >>> Word("SEALION", "sea lion").lengths, Word("ARCENCIEL", "arc-en-ciel").lengths
        ('3,4', '3-2-4')
        """
        parts = re.split("([ ’-])", self.without_notes.replace("'", "’"))
        counts = [len(grid_letters(part)) for part in parts[::2]]
        if sum(counts) != len(self.letters) or not all(counts):
            return str(len(self.letters))
        return "".join(
            f"{count}{mark.replace(' ', ',')}" for count, mark in zip(counts, [*parts[1::2], ""], strict=True)
        )


def _bare(word: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFD", word.lower())))


def _without_notes(typed: str) -> str:
    """What stands in brackets, such as a gender or a translation, is no part of the word."""
    return " ".join(_IN_BRACKETS.sub("", typed).split())


def grid_letters(word: str) -> str:
    """As a grid holds it, or nothing if none can."""
    try:
        return re.sub("[-., ]", "", in_capitals(word, spell_digits=True))
    except PuzzleError:
        return ""


def as_one_text(words: Any) -> Any:
    """A program may give a list, or prompts by their words. Two columns from a spreadsheet come with tabs."""
    if isinstance(words, Mapping):
        words = list(words.items())
    if isinstance(words, list | tuple):
        lines = [
            _as_a_line(*each) if isinstance(each, list | tuple) and len(each) == 2 else str(each) for each in words
        ]
        # A lone "ice cream" would be two words.
        return f"{lines[0]}," if len(lines) == 1 and not BEFORE_A_PROMPT.search(lines[0]) else "\n".join(lines)
    if isinstance(words, str):
        return "\n".join(re.sub("\t+", ": ", line.strip(), count=1) for line in words.splitlines())
    return words


def _as_a_line(word: object, prompt: object) -> str:
    if prompt and BEFORE_A_PROMPT.search(str(word)):
        raise PuzzleError(f"{quote(word)} is not one word: change it.", field="words")
    return " ".join((f"{word}: {prompt}" if prompt else str(word)).split())


class WordOptions(Seeded):
    """For a kind that `takes_words`."""

    words: Annotated[CleanText, BeforeValidator(as_one_text)] = option(
        "",
        "Your own words, with commas between. For prompts, put each on a line: “cat: It purrs”.",
        common=True,
        max_length=15_000,
    )

    @property
    def has_words(self) -> bool:
        return bool(self.words)


class TopicOptions(WordOptions):
    topic: Topic | None = option(
        None, "Where the words come from if you give none. Without one, the seed picks.", common=True, for_all_rows=True
    )

    @property
    def has_words(self) -> bool:
        return bool(self.words or self.topic)


def words_in(text: str, most: int = WORD_LIMIT) -> list[Word]:
    """Each once.

    >>> [word.letters for word in words_in("ice cream, Crème-brûlée; cat\\nCAT") + words_in("cat dog")]
    ['ICECREAM', 'CREMEBRULEE', 'CAT', 'CAT', 'DOG']
    >>> words_in("owl - It hoots, at night: listen")
    [Word(letters='OWL', typed='owl', prompt='It hoots, at night: listen')]
    """
    words: dict[str, Word] = {}
    for word in starmap(_word, entries_in(INVISIBLE.sub("", text))):
        words[word.letters] = _as_one_word(words.get(word.letters, word), word)
    if not 0 < len(words) <= most:
        raise PuzzleError(f"There are {len(words)} words: give 1 to {most}.", field="words")
    return list(words.values())


def _as_one_word(earlier: Word, word: Word) -> Word:
    """Of two with the same letters, neither is dropped unless it only repeats the other."""
    if len({"".join(filter(str.isalnum, each.typed.casefold())) for each in (earlier, word)}) > 1:
        both = f"{quote(earlier.typed)} and {quote(word.typed)}"
        raise PuzzleError(f"{both} would both be {word.letters} in the puzzle: keep one.", field="words")
    if earlier.prompt and word.prompt not in ("", earlier.prompt):
        raise PuzzleError(f"{quote(word.typed)} is there twice, with two prompts: keep one.", field="words")
    return earlier._replace(prompt=earlier.prompt or word.prompt)


def _word(typed: str, prompt: str) -> Word:
    letters = grid_letters(_without_notes(typed))
    if len(typed) > LONGEST_TYPED or not re.fullmatch(f"[A-Z{language().own_letters}]{{2,{LONGEST_WORD}}}", letters):
        raise PuzzleError(f"{quote(typed)} is not a word of 2 to {LONGEST_WORD} letters: change it.", field="words")
    if len(prompt) > LONGEST_PROMPT:
        raise PuzzleError(
            f"The prompt for {quote(typed)} is over {LONGEST_PROMPT} characters: shorten it.", field="words"
        )
    return Word(letters, typed, prompt)


def own_words(text: str, answer: str, use_prompts: bool, most: int = WORD_LIMIT) -> list[Word]:
    """None of them gives the answer away."""
    words = words_in(text, most)
    forms = (form for word in words for form in (word.letters, grid_letters(word.without_article)))
    if spoilers := [form for form in dict.fromkeys(forms) if form and spoils(form, answer)]:
        raise PuzzleError(
            f"The list has {listing(spoilers)}, which would give the answer away: change it.", field="words"
        )
    return words if use_prompts else [word._replace(prompt="") for word in words]


def spoils(word: str, answer: str) -> bool:
    """
    >>> [spoils(word, "IN THE OVEN") for word in ("OVEN", "OVENS", "INTHEOVEN", "COVENANT", "TIN")]
    [True, True, True, False, False]
    """
    letters = answer.replace(" ", "")
    telling = {each.removesuffix("S") for each in answer.split() if len(each) > 2}
    return word == letters or word.removesuffix("S") in telling or (len(letters) > 2 and letters in word)


@cached_by_language
def words_about(topic: Topic) -> list[str]:
    words = dict.fromkeys(prepare(word).upper() for word in fact("topics", topic).split())
    usable = (word for word in words if word.isalpha() and SHORTEST_ON_A_TOPIC <= len(word) <= LONGEST_ON_A_TOPIC)
    return [word for word in usable if not offensive_words().finds_any(word)]


def topic_words(topic: Topic | None, answer: str, count: int, lengths: range, chance: Chance) -> list[Word]:
    """Between them they have as many of the answer's letters as they can."""
    telling = [word for word in answer.split() if len(word) > 2]

    def usable(words: Iterable[str]) -> list[str]:
        fitting = (word for word in words if len(word) in lengths and not spoils(word, answer))
        return [word for word in chance.shuffled(fitting) if not any(each in word for each in telling)]

    stock = usable(words_about(topic or chance.choice(TOPICS)))
    # Where the author chose no topic, the others lend a word for a rare letter.
    if not topic and (rare := set(filter(str.isalpha, answer)).difference(*stock)):
        stock += usable(word for each in TOPICS for word in words_about(each) if rare.intersection(word))
    chosen: list[str] = []
    while stock and len(chosen) < count:
        lacking = set(answer).difference(*chosen)
        chosen.append(max(stock, key=lambda word: len(lacking.intersection(word))))
        stock = [word for word in stock if word not in chosen[-1] and chosen[-1] not in word]
    return [Word(word, word) for word in chosen]


def notices_about(words: Sequence[Word]) -> list[Notice]:
    notices = []
    if changed := [each for word in words for each in changes(word.without_notes, word.letters)]:
        notices.append(Notice(N_("In the grid, {changes}."), {"changes": changed}))
    for word in (word for word in words if holds_any(word.prompt, [word.without_notes, word.without_article])):
        notices.append(Notice(N_("The prompt for {word} holds that word."), {"word": f'"{word.typed}"'}))
    return notices


def printed_as_typed(words: Iterable[Word]) -> dict[str, str]:
    """Nothing, for words of ours."""
    texts = [word.prompt or word.typed for word in words if word.prompt or word.typed != word.letters]
    return {"words": " | ".join(texts)} if texts else {}


def words_and_letters(words: int, letters: int) -> dict[str, Count]:
    """The effort of so many words, and of a message with so many letters."""
    counts = {
        "words": Count(words, ngettext("{count:,} word", "{count:,} words", words)),
        "letters": Count(letters, ngettext("{count:,} letter", "{count:,} letters", letters)),
    }
    return {name: count for name, count in counts.items() if count.number}
