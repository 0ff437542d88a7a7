"""From traced marks to text, by the ordinary decoder. A picture does not say its level or its alphabet."""

import re
from collections.abc import Iterator
from contextlib import suppress
from string import digits, punctuation
from typing import Any, NamedTuple

from cluesmith.kinds.glyph import wordlist
from cluesmith.kinds.glyph.clue import GlyphClue, clue_of, follow
from cluesmith.kinds.glyph.decode import decode, likeliest, readings
from cluesmith.kinds.glyph.deduce import Network, settled
from cluesmith.kinds.glyph.encode import alphabet_for
from cluesmith.kinds.glyph.grid import DOT, SINGLE, TICK_BACK, TICK_ON, rims
from cluesmith.kinds.glyph.scan.edges import SURE
from cluesmith.kinds.glyph.scan.trace import Trace
from cluesmith.model.text import is_control
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import AnyOf, Named, Sentence, Use

_USUAL = alphabet_for("")
# What an alphabet may add: all the digits, or any one mark.
_EXTRAS = (digits, *punctuation)
_TOKEN = re.compile(r"""[("']?([A-Z]+([-'][A-Z]+)*|\d+([-:.,/]\d+)*)[)"']?([.,;:!?]|\.\.\.)?|[-&]""")
_ALPHABET_TRIALS = 150
_NO_ALPHABET = Sentence("the picture does not show which marks its alphabet has ({})", Use("alphabet"))


class _TooOpen(Exception):
    pass


class Meaning(NamedTuple):
    # Likeliest first. With a doubt, even a lone one is only a guess.
    texts: list[str]
    doubt: str = ""
    notices: tuple[str, ...] = ()


def interpret(trace: Trace, alphabet: str | None, language: str, limit: int) -> Meaning:
    left, top = (min(cell[axis] for cell in trace.cells) for axis in (0, 1))
    cells = [(x - left, y - top) for x, y in trace.cells]
    clue = clue_of({(x - 4 * left, y - 4 * top): mark for (x, y), mark in trace.marks.items()}, cells)
    marks = set(trace.marks.values())
    if DOT in marks:
        return _with_dots(clue, trace)
    if marks & {TICK_BACK, TICK_ON} or trace.double_ring > SURE:
        return _dotless(clue, alphabet, language, limit)
    # Blur can make two rings look like one, so only a sharp picture is taken at its word.
    dotted = _with_dots(clue, trace)
    if trace.double_ring < -2 * SURE and trace.sharp:
        return dotted
    dotless = _dotless(clue, alphabet, language, limit)
    # At the dots level about half of the shared marks are dots, so a dozen without one settle it.
    unowned = sum(len(sides) == 2 and trace.marks.get(edge) == SINGLE for edge, sides in rims(trace.cells).items())
    if unowned >= 12 or dotted.doubt or dotted.texts == dotless.texts:
        return dotless
    if not dotless.texts and trace.double_ring < -2 * SURE:
        return dotted
    return Meaning([*dotted.texts, *dotless.texts], "it is unclear whether the marker has one ring or two")


def mirror_reading(trace: Trace, straight: Meaning, alphabet: str | None, language: str) -> str | None:
    """What the glyph says once flipped, if that is the likelier. A short word's mirror image can be valid nonsense."""
    if not straight.doubt and (len(trace.cells) < 3 or re.fullmatch("[A-Za-z0-9]+|.* .*", straight.texts[0])):
        return None
    texts, doubt, _ = interpret(trace.mirrored(), alphabet, language, 1)
    return texts[0] if not doubt and (straight.doubt or re.fullmatch("[A-Za-z]+", texts[0])) else None


def _with(clue: GlyphClue, **changes: Any) -> GlyphClue:
    return clue.model_copy(update=changes)


def _is_tidy(text: str) -> bool:
    """As every answer is."""
    return " ".join(text.split()) == text and not any(map(is_control, text))


def _with_dots(clue: GlyphClue, trace: Trace) -> Meaning:
    try:
        text = decode(_with(clue, charset="utf-8"))
    except PuzzleError:
        return Meaning([], "its marks do not spell any text")
    spaces = {cell for cell, code in zip(trace.cells, text.encode(), strict=True) if code == ord(" ")}
    if not _is_tidy(text) or trace.circles - spaces:
        return Meaning([text], "its rings or spaces do not suit that text")
    return Meaning([text])


def _dotless(clue: GlyphClue, given: str | None, language: str, limit: int) -> Meaning:
    """A reading in A to Z is right whatever else the alphabet holds, since the true one is the only one."""
    try:
        alphabets = [alphabet_for(given.upper())] if given is not None else list(_least_alphabets(clue))
    except PuzzleError:
        return Meaning([], "it has a mark that cannot be there")
    except _TooOpen:
        return Meaning([], _NO_ALPHABET)
    clues = [_with(clue, alphabet=alphabet) for alphabet in alphabets]
    by_logic = [text for each in clues if (text := _proven(each)) and (len(clues) == 1 or _has_no_spare_tick(each))]
    by_words = []
    if not (by_logic and len(clues) == 1):
        words = wordlist.current(language)
        by_words = [text for each in clues if (text := _proven(_with(each, word_list=words)))]
    found = list(dict.fromkeys(filter(_is_tidy, by_logic + by_words)))
    if len(found) == 1:
        notice = Sentence(
            'Deduction left a choice, which the word list for "{}" settled; {} picks another.',
            language,
            Named("language"),
        )
        return Meaning(found, notices=() if by_logic else (notice,))
    if len(clean_text := [text for text in found if _is_prose(text, language)]) == 1:
        notice = Sentence(
            "The picture does not show its alphabet, so the one reading in real words was taken: {} to be sure.",
            Use("alphabet"),
        )
        return Meaning(list(dict.fromkeys(clean_text + likeliest(found))), notices=(notice,))
    if found:
        return Meaning(likeliest(found), _NO_ALPHABET)
    with suppress(PuzzleError):
        if guesses := [text for each in clues[:3] for text in readings(each, limit)]:
            remedy = AnyOf(Use("language"), Use("alphabet"))
            return Meaning(likeliest(guesses), Sentence("its marks allow more than one reading ({})", remedy))
    return Meaning([], "no letters fit its marks")


def _is_prose(text: str, language: str) -> bool:
    """Real words and numbers, with marks only where a sentence has them."""
    if not all(_TOKEN.fullmatch(token) for token in text.split(" ")):
        return False
    return not wordlist.load(wordlist.current(language)).unusual_cells(text)


def _proven(clue: GlyphClue) -> str | None:
    with suppress(PuzzleError):
        return decode(clue)
    return None


def _has_no_spare_tick(clue: GlyphClue) -> bool:
    """True of every glyph made at the logic level, under its own alphabet."""
    trail = follow(clue)
    for edge in [edge for edge, mark in trail.marks.items() if mark in (TICK_BACK, TICK_ON)][:40]:
        network = Network(trail._replace(marks={**trail.marks, edge: SINGLE}), clue.alphabet or "")
        if network.deduce(network.given) and settled(network.given):
            return False
    return True


def _least_alphabets(clue: GlyphClue) -> Iterator[str]:
    """Each alphabet that lets letters fit, and has no extra that could be left out."""
    network = Network(follow(clue), _USUAL + "".join(_EXTRAS))
    if not network.deduce(network.given):
        return

    def fits(added: frozenset[str]) -> bool:
        allowed = sum(1 << ord(character) for character in _USUAL + "".join(added))
        return network.deduce([letters & allowed for letters in network.given])

    queue: list[frozenset[str]] = [frozenset()]
    found: list[frozenset[str]] = []
    for chosen in queue:
        if any(each <= chosen for each in found):
            continue
        if fits(chosen):
            found.append(chosen)
            yield alphabet_for("".join(chosen))
        elif len(queue) > _ALPHABET_TRIALS:
            raise _TooOpen
        else:
            # Add all that can be added in vain: one of the rest is needed.
            vain = chosen
            for extra in _EXTRAS:
                if not fits(vain | {extra}):
                    vain |= {extra}
            queue += [chosen | {extra} for extra in _EXTRAS if extra not in vain and chosen | {extra} not in queue]
