"""What the kinds share in which players write words into squares, and ringed ones spell the message."""

from abc import abstractmethod
from collections.abc import Sequence
from itertools import islice
from pathlib import Path
from typing import TypeVar

from cluesmith.locale import Notice, _
from cluesmith.model.abilities import HasNotices, PrintsOwnText
from cluesmith.model.blocks import Blocks, Step, Text
from cluesmith.model.grid_clue import answer_within
from cluesmith.model.guide import Devices, Guide
from cluesmith.model.kind import Count, Kind
from cluesmith.model.options import Options, option
from cluesmith.model.page_tool import PageTool, short_hash
from cluesmith.model.rings import LETTER_LIMIT, RingedClue, message_row
from cluesmith.model.word_lists import (
    TopicOptions,
    Word,
    grid_letters,
    notices_about,
    printed_as_typed,
    words_and_letters,
)

ClueT = TypeVar("ClueT", bound=RingedClue)
MESSAGE = "a message"
_MAY_TAKE_TWO_SQUARES = "äöüœæß"


class RingedOptions(TopicOptions):
    use_prompts: bool = option(True, "Print the words' prompts, if they have any.", common=True)


def reading_step() -> Step:
    return Step(_("Copy each ringed letter to the boxes with the same small letter."), _("Read the message."))


class RingedKind(Kind[RingedOptions, Options, ClueT], HasNotices, PrintsOwnText):
    options = RingedOptions
    takes_words = True
    limit = f"{LETTER_LIMIT} letters"
    lead_in = 30
    page_script = Path(__file__).parent.parent / "render/page/scripts/squares.js"

    @abstractmethod
    def words_of(self, clue: ClueT) -> Sequence[Word]: ...

    def prepare(self, message: str, options: RingedOptions) -> str:
        return answer_within(message, LETTER_LIMIT, f"a {self.name}")

    def effort(self, clue: ClueT) -> dict[str, Count]:
        return words_and_letters(len(self.words_of(clue)), sum(each != " " for each in clue.message))

    def notices(self, clue: ClueT) -> list[Notice]:
        return notices_about(self.words_of(clue))

    def own_text(self, clue: ClueT) -> dict[str, str]:
        return printed_as_typed(self.words_of(clue))


class RingedGuide(Guide[ClueT, Options]):
    is_answered_in_place = True

    def devices(self) -> Devices:
        return frozenset([MESSAGE] if self.answer else [])

    def message_blocks(self) -> Blocks:
        return [Text(_("{label}:", label=_("The message"))), message_row(self.clue)] if self.answer else []

    def tool_for(self, words: Sequence[Sequence[str]], labels: Sequence[str]) -> PageTool:
        """Each word is the names of its squares, and any given letters."""
        letters = iter(self.filled_in())
        # Without a message there is nothing to keep secret, so the page may say which words are wrong.
        hashes = [] if self.answer else [short_hash("".join(islice(letters, len(word)))) for word in words]
        facts = {"words": words, "labels": labels, "message": self.clue.for_the_page(), "hashes": hashes}
        return PageTool(facts=facts | {"spellings": {each: grid_letters(each) for each in _MAY_TAKE_TWO_SQUARES}})
