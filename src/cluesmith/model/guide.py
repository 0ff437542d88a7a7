"""What a kind says about one puzzle: its instructions, hints and solution."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from cluesmith.drawing.shapes import Drawing
from cluesmith.locale import _, fact
from cluesmith.model.blocks import Blocks, Figure, Step, Steps, Strip, Strips, Text
from cluesmith.model.page_tool import PageTool
from cluesmith.model.text import bare_letters, words_of

ClueT = TypeVar("ClueT")
StyleT = TypeVar("StyleT")
# The marks and tricks that puzzles use, by identifiers of their kind's choosing.
Devices = frozenset[str]


class Hint(NamedTuple):
    title: str
    blocks: Blocks
    # Whether it is about this very puzzle, and short enough for the staff to read out.
    particular: bool = False
    # Whether it gives letters of the answer, and so comes after the author's own hints.
    gives_letters: bool = False


class Symbols(NamedTuple):
    """A code's symbol for each character, for a look-up sheet that it shares with other codes."""

    code: str
    drawings: Mapping[str, Drawing]


class Method(NamedTuple):
    """Everything that teaches a kind of puzzle."""

    steps: tuple[Step, ...] = ()
    example: Blocks = ()
    lookup: Blocks = ()
    symbols: Symbols | None = None
    # To cut out, and so on a leaf of its own.
    cut_out: Blocks = ()


class Explained(Protocol):
    """What a guide needs of its kind."""

    def draw(self, clue: Any, style: Any, answer: str | None = None) -> Drawing: ...

    def steps(self, devices: Devices) -> Sequence[Step | str]: ...


@dataclass
class Guide(Generic[ClueT, StyleT]):
    """One puzzle, explained. Nothing but `solution` may give its answer away.

    This one needs only its kind's drawing and steps. A kind with more to say overrides what it likes.
    """

    kind: Explained
    clue: ClueT
    answer: str
    style: StyleT
    options: Any

    # Whether taught players write the answer in the puzzle itself, and so need no blanks.
    is_answered_in_place = False

    def devices(self) -> Devices:
        """Those that this puzzle uses."""
        return frozenset()

    def taught_devices(self) -> Devices:
        """Those that a hunt's cover explains. For the rest, a card has its own `notes`."""
        return self.devices()

    def notes(self) -> list[str]:
        return []

    def hidden_key(self, is_taught: bool) -> str:
        """A key that the players' sheet leaves out, for the game master to give."""
        return ""

    def puzzle(self, is_taught: bool) -> Blocks:
        """The puzzle and what it cannot be solved without. Players who are taught get room and aids to work in it."""
        return [Figure(self.kind.draw(self.clue, self.style), main=True)]

    def on_a_screen(self, is_taught: bool) -> Blocks:
        return self.puzzle(is_taught)

    def page_tool(self) -> PageTool:
        return PageTool()

    def filled_in(self) -> str:
        """For a puzzle without a message: the letters that its page's tool gives once it is solved."""
        return self.answer

    def working(self, compact: bool = False) -> Blocks:
        """Boxes for a pencil, with their heading, apart from the puzzle. A card has the `compact` ones."""
        return []

    def steps(self, devices: Devices, answers: Collection[str] = ()) -> tuple[Step, ...]:
        """`answers` are those of any other puzzles that players have beside them."""
        steps = [Step(step) if isinstance(step, str) else step for step in self.kind.steps(devices)]
        return without_answers(steps, [self.answer, *answers])

    def in_short(self, devices: Devices) -> list[str]:
        """The method in a sentence or two, of which the first says what to do. Nothing if it needs its pictures."""
        return [step.text for step in self.steps(devices)]

    def method(self, devices: Devices, peers: Sequence[Self], answers: Collection[str]) -> Method:
        """For all `peers`, which use these devices, with an example that avoids the answers' words."""
        return Method(self.steps(devices, answers))

    def symbols(self) -> Symbols | None:
        """For a code with one fixed table, which can share a lesson and a look-up sheet with others."""
        return None

    def sample_texts(self) -> Sequence[str]:
        """To try for a solved sample, shortest first. Between them they show every device."""
        return list(fact("glyph", "samples"))

    def sample_options(self) -> Any:
        """The puzzle's options, without any that suit only its own message."""
        return self.options.model_copy(update={"lock": False} | ({"words": ""} if self.options.has_words else {}))

    def describe(self, devices: Devices) -> list[str]:
        """The devices in English, for a warning to the author."""
        return sorted(devices)

    def teaching_hints(self) -> Sequence[Hint]:
        """From a nudge to the whole method, for players whose sheet does not give it."""
        return [Hint(_("The method"), [Steps(self.steps(self.devices()))])]

    def lookup_after_hints(self) -> Blocks:
        """The look-up sheet, unless one of the teaching hints holds it."""
        return self.method(self.devices(), [self], [self.answer]).lookup

    def solving_hints(self) -> Sequence[Hint]:
        """What no sheet tells. They end with the first letters, but never more than half of them."""
        return self.first_letters()

    def first_letters(self) -> list[Hint]:
        """No hint, if the answer is too short for one."""
        if not (start := fair_start(self.answer, 1 if self.options.lock and self.answer.isdigit() else 3)):
            return []
        return [letters_hint([how_it_starts(start)])]

    def in_brief(self) -> str:
        """What a pupil's working should show, as one line for a worksheet's key."""
        return ""

    def step_by_step(self) -> str:
        """The working as one line, by which staff can check a team's."""
        return self.in_brief()

    def solution(self) -> Blocks:
        """Every step, in solving order."""
        return [Figure(self.kind.draw(self.clue, self.style, self.answer), main=True)]


def strips_for(codes: Sequence[Symbols]) -> list[Strips]:
    """One look-up for them all: the alphabet, and then any digits and signs."""
    alphabet = [each for each in fact("spelling", "alphabet") if any(each in code.drawings for code in codes)]
    others = list(dict.fromkeys(each for code in codes for each in code.drawings if each not in alphabet))

    def strips(letters: list[str]) -> Strips:
        having = (code for code in codes if any(each in code.drawings for each in letters))
        return Strips(tuple(letters), tuple(Strip(name, tuple(map(own.get, letters))) for name, own in having))

    return [strips(letters) for letters in (alphabet, others) if letters]


def without_answers(steps: Iterable[Step], answers: Iterable[str]) -> tuple[Step, ...]:
    secrets = set(map(bare_letters, answers))
    return tuple(
        step if secrets.isdisjoint(map(bare_letters, step.shows)) else step._replace(picture=None) for step in steps
    )


def in_arrows(cells: Sequence[tuple[int, int]]) -> str:
    """The steps from each cell to the next, in groups that are easy to keep one's place in.

    >>> in_arrows([(0, 0), (1, 0), (1, 1), (0, 0)])
    '→↓↖'
    """
    arrows = "".join("↖↑↗← →↙↓↘"[3 * (y - b + 1) + x - a + 1] for (a, b), (x, y) in pairwise(cells))
    return " ".join(arrows[at : at + 5] for at in range(0, len(arrows), 5))


def letters_hint(blocks: Blocks) -> Hint:
    return Hint(_("The first letters"), blocks, particular=True, gives_letters=True)


def how_it_starts(start: str) -> Text:
    return Text(_("The message starts “{start}”…", start=start.rstrip()))


def fair_start(answer: str, most: int = 3) -> str:
    """As much of the answer as a hint may give.

    >>> fair_start("FIND IT"), fair_start("GO"), fair_start("I")
    ('FIN', 'G', '')
    """
    start = answer[: min(most, len(answer) // 2)]
    while is_too_much(start, answer):
        start = start[:-1]
    return start


def is_too_much(start: str, answer: str) -> bool:
    """Whether a hint that gives this would give over half of the answer's letters, or of what a guess needs.

    >>> is_too_much("Go", "Go 12345"), is_too_much("91", "911..."), is_too_much("Fin", "Find it")
    (True, True, False)
    """
    letters = [sum(map(str.isalpha, text)) for text in (start, answer)]
    return 2 * letters[0] > letters[1] or 2 * len(bare_letters(start)) > len(bare_letters(answer))


def unrelated(texts: Sequence[str], answers: Collection[str]) -> list[str]:
    """The texts that share no word with any of the answers, and neither hold one nor lie within one.

    >>> unrelated(["a frog", "spin", "owl", "cat"], ["The Frog", "PIN", "BOWL"])
    ['cat']
    """
    used = {word for answer in answers for word in words_of(answer)}
    # A letter or two turn up in any text, and give nothing away.
    wholes = [whole for whole in map(bare_letters, answers) if len(whole) > 2]
    return [
        text
        for text in texts
        if used.isdisjoint(words_of(text))
        and not any(w in bare_letters(text) or bare_letters(text) in w for w in wholes)
    ]
