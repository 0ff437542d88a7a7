"""Which column is which, by the names that people really give them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from cluesmith.kinds import MIXED, all_kinds, is_kind, kind_named
from cluesmith.model.kind import AnyKind
from cluesmith.model.look import Look
from cluesmith.model.options import Spec, specs
from cluesmith.model.sheet_options import Mix
from cluesmith.model.translations import in_a_language
from cluesmith.sheets.cells import UNSEEN, is_blank, keyword
from cluesmith.sheets.grid import COLUMN_LIMIT, Cell, Rows

ALIASES = {
    "prompts": "prompt",
    "question": "prompt",
    "questions": "prompt",
    "flavour": "flavor",
    "flavor_text": "flavor",
    "flavour_text": "flavor",
    "hints": "hint",
    "solutions": "solution",
    "padlock_code": "code",
    "lock_code": "code",
    "image": "picture",
    "lat": "latitude",
    "lon": "longitude",
    "lng": "longitude",
    "long": "longitude",
    "coords": "coordinates",
    "gps": "coordinates",
    "lat_long": "coordinates",
    "lat_lon": "coordinates",
    "lat_lng": "coordinates",
    "note": "notes",
}
_IN_A_HUNT = {"prompt": "question", "answers": "answer", "point": "points", "hint_penalty": "hint_cost"}
_CARD_LOOK = (
    "solution",
    "title",
    "flavor",
    "hint",
    "own_hints_only",
    "hint_delay",
    "caption",
    "theme",
    "ink",
    "background",
    "blanks",
    "shape",
    "wear",
    "texture_seed",
)
_NUMBERING = re.compile(r"(.*_)?(no|nr|num|number)s?")


class Role(NamedTuple):
    """A column that every sheet needs."""

    name: str
    # The headers that it goes by, surest first. Each may also be plural.
    headers: tuple[tuple[str, ...], ...]


SITE = Role(
    "site",
    (
        ("site", "location"),
        ("site_name", "location_name", "station_name", "stop_name", "place_name", "hiding_place", "hiding_spot"),
        ("station", "stop", "place", "spot", "checkpoint"),
    ),
)
# An answer may be what staff expect to hear at the site, so it is the message only if nothing else is.
MESSAGE = Role(
    "message", (("message", "clue"), ("riddle", "clue_text", "message_text", "riddle_text"), ("answer", "solution"))
)


class Likeness(IntEnum):
    """How much a row looks like the header."""

    NONE = 0
    HALF = 1
    WHOLE = 2
    # With the surest name for each column.
    SURE = 3


class Needs(NamedTuple):
    """The roles that a sheet must fill, each with the header that its author chose for it, if any."""

    chosen: dict[Role, str]
    # Columns of text that it may have too.
    optional: tuple[str, ...] = ()
    # Headers that give the prompt, in a sheet where some other column is the message.
    prompts: tuple[str, ...] = ()
    # Further columns of text, which make no row by themselves.
    remarks: tuple[str, ...] = ()
    # Further columns of text, for other languages.
    translations: tuple[str, ...] = ()
    # By a pattern for the whole header, the column that it stands for.
    aliases: Mapping[str, str] = {}

    def known(self, header: Sequence[Cell]) -> list[str]:
        """What a column that fills no role can hold. Without a question, "answer" is only a name for the message."""
        has_question = "question" in map(self.name_of, header[:COLUMN_LIMIT])
        optional = (name for name in self.optional if name != "answer" or has_question)
        return [*option_columns(), *optional, *self.remarks]

    def name_of(self, header: Cell) -> str:
        """Of a column that fills no role."""
        name = column_name(header)
        name = next((column for pattern, column in self.aliases.items() if re.fullmatch(pattern, name)), name)
        if "question" not in self.optional:
            return "prompt" if name.removesuffix("s") in self.prompts else name
        if found := in_a_language(name):
            plain = column_name(found[0])
            roles = (role.name for role in self.chosen if plain in (*role.headers[0], *role.headers[1]))
            name = f"{next(roles, _IN_A_HUNT.get(plain, plain))}_{found[1]}"
        return _IN_A_HUNT.get(name, name)

    def likeness(self, row: Sequence[Cell]) -> Likeness:
        ranks = [min(self.candidates(role, row).values(), default=None) for role in self.chosen]
        if None in ranks:
            return Likeness.NONE if ranks.count(None) == len(ranks) else Likeness.HALF
        return Likeness.WHOLE if any(ranks) else Likeness.SURE

    def best_likeness(self, rows: Rows) -> Likeness:
        return max(map(self.likeness, rows), default=Likeness.NONE)

    def is_met_by(self, rows: Rows) -> bool:
        return any(self.likeness(row) >= Likeness.WHOLE for row in rows)

    def candidates(self, role: Role, header: Sequence[Cell]) -> dict[int, int]:
        """By position, the columns that could fill the role, each with its rank from 0."""
        found = {}
        for position, cell in enumerate(header[:COLUMN_LIMIT]):
            text = "" if is_blank(cell) else str(cell)[:100]
            taken = any(_is_called(text, choice) for other, choice in self.chosen.items() if other != role)
            if self.chosen[role]:
                rank = 0 if _is_called(text, self.chosen[role]) else None
            else:
                rank = None if taken or not text else _rank(text, role)
            if rank is not None:
                found[position] = rank
        return found


def _is_called(header: str, choice: str) -> bool:
    """ "Clue" is not "Clue #"."""
    if not (header and choice):
        return False
    return column_name(header) == column_name(choice) and is_numbering(header) == is_numbering(choice)


@lru_cache(maxsize=4096)
def _rank(header: str, role: Role) -> int | None:
    """A plural comes after its singular, so that "Clue" wins over a column of spare "Clues"."""
    if is_numbering(header):
        return None
    name = column_name(header)
    singular = re.sub("_?s$", "", name)
    ranks = (2 * tier + (name not in names) for tier, names in enumerate(role.headers) if {name, singular} & {*names})
    return next(ranks, None)


def is_numbering(header: Cell) -> bool:
    """
    >>> [is_numbering(each) for each in ("#", "No.", "Clue #", "Site number", "Max number", "Hint #2", "No reverse")]
    [True, True, True, True, False, False, False]
    """
    name = column_name(header)
    if name in ("max_number", "hint"):
        return False
    return bool(re.search("[#№]|n[°º]", str(header)[:100].lower()) or _NUMBERING.fullmatch(name))


def is_hint(name: str) -> bool:
    """A sheet may have several such columns, in each language."""
    return (in_a_language(name) or [name])[0] == "hint"


def column_name(cell: Cell) -> str:
    """
    >>> [column_name(each) for each in (" Clue: ", "Max-Number", "crossOut", "Hint 2")]
    ['clue', 'max_number', 'cross_out', 'hint']
    """
    spaced = re.sub("(?<=[a-z]{2})(?=[A-Z][a-z])", " ", UNSEEN.sub("", str(cell)[:100]))
    name = re.sub(r"[\W_]+", "_", spaced.lower()).strip("_")
    return "hint" if re.fullmatch(r"hint_?\d+", name) else ALIASES.get(name, name)


def kind_called(text: str) -> str:
    """
    >>> [kind_called(each) for each in ("Word search", "A1-Z26", "Book cipher", "Brrr")]
    ['wordsearch', 'a1z26', 'book', 'brrr']
    """
    name = re.sub("[ _-]|(cipher|cypher|code|puzzle|riddle)$", "", keyword(text))
    return name if is_kind(name) else keyword(text)


def columns_for(kind_name: str) -> dict[str, Spec]:
    """The options that a row of this kind can set."""
    return _columns_of(tuple(all_kinds()) if kind_name == MIXED else (kind_named(kind_name),))


@lru_cache(maxsize=64)
def _columns_of(kinds: tuple[AnyKind, ...]) -> dict[str, Spec]:
    found = {"difficulty": specs(Mix)["difficulty"]}
    for kind in kinds:
        own = specs(kind.options) | specs(kind.style) | {name: specs(Look)[name] for name in _CARD_LOOK}
        for name, spec in own.items():
            # Two kinds may use one name in different ways. Its cell then stays text until the row's kind is known.
            is_disputed = len(kinds) > 1 and found.get(name, spec).sort != spec.sort
            found[name] = replace(found[name], sort="text") if is_disputed else found.get(name, spec)
    # One set of instructions serves all rows, so they share a locale.
    return {name: spec for name, spec in found.items() if name != "locale"}


def for_all_rows() -> dict[str, Spec]:
    """The options that can be given once, for every row whose kind has them and that does not set its own."""
    return {name: spec for name, spec in columns_for(MIXED).items() if spec.for_all_rows}


def option_columns() -> list[str]:
    options = columns_for(MIXED)
    opposites = [f"no_{name}" for name, spec in options.items() if spec.sort == "switch"]
    return ["kind", *options, *opposites]
