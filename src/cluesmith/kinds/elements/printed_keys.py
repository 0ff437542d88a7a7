"""A key as it is printed in any language, put back into the English that `typed.py` reads."""

import re
from collections.abc import Iterator

from cluesmith.locale import _, all_of, fact, using_language
from cluesmith.locale.languages import locales


def in_english(key: str) -> Iterator[str]:
    """For each language that it might be in. Its white space is already single spaces."""
    for locale in locales()[1:]:
        with using_language(locale):
            rewrites = _rewrites()
        text = key
        for pattern, replacement in rewrites:
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        yield text


def _rewrites() -> list[tuple[str, str]]:
    # The last of several letters follows a word, which may itself be a letter: "C y N".
    ands = "|".join(map(_pattern, [all_of(["", ""]), *fact("optional", "and_before").values()]))
    letters = rf"(?P<most>[A-Z](?:, ?[A-Z]\b)*)\b(?: (?:{ands}) (?P<last>[A-Z])\b)?"
    return [
        (_pattern(_("Cross out every {letters}", letters="\0"), letters), r"cross out \g<most> \g<last>"),
        (
            _pattern(_("{letter} becomes {other}", letter="\0", other="\1"), r"\b(?P<old>[A-Z])", r"(?P<new>[A-Z])\b"),
            r"\g<old>=\g<new>",
        ),
        (_pattern(_("Key to part {number}", number="\0"), r"\d+") + " ?:", ""),
        *((_pattern(words), "") for words in (_("No key is needed."), _("No changes"))),
        (_pattern(_("Key")) + " ?:", ""),
    ]


def _pattern(message: str, *values: str) -> str:
    """The message has the character numbered n in the place of each value."""
    pattern = re.escape(" ".join(message.split()).rstrip(".")).replace("’", "['’]")
    for number, value in enumerate(values):
        pattern = pattern.replace(chr(number), value)
    return pattern
