"""A word list in a file, which is read as a worksheet's is."""

from collections.abc import Mapping
from typing import Any

from cluesmith.model.kind import AnyKind
from cluesmith.model.limits import WorksheetLimits
from cluesmith.model.sheet_options import FOR_WORDS, Reading, take_reading
from cluesmith.model.word_lists import as_one_text
from cluesmith.service.inputs import with_local_pictures
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Named, Sentence

_LIMITS = WorksheetLimits(questions=1000)


def words_and_prompts(data: bytes, reading: Reading, limits: WorksheetLimits = _LIMITS) -> list[tuple[str, str]]:
    from cluesmith.worksheet.reading import rows_of

    rows, mistakes = rows_of(data, reading, limits, is_word_list=True)
    mistakes.refuse()
    return [(row.texts["message"], row.texts.get("prompt", "")) for row in rows]


def with_local_files(options: Mapping[str, Any], kind: AnyKind) -> dict[str, Any]:
    """With any pictures read, and a `word_list` as the `words` that it holds."""
    options = dict(options)
    if kind.takes_words and (path := options.pop("word_list", None)) is not None:
        if options.get("words"):
            raise PuzzleError(Sentence("Give {} or {}, not both.", Named("words"), Named("word_list")), field="words")
        reading = take_reading(options, FOR_WORDS)
        options["words"] = as_one_text(words_and_prompts(files.read(path, _LIMITS.file), reading))
    return with_local_pictures(options, kind.all_options)
