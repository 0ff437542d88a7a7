"""Finding a sheet's header, and giving each of its columns a job."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cluesmith.kinds import MIXED, entries
from cluesmith.model.options import nearest
from cluesmith.sheets.cells import is_blank
from cluesmith.sheets.grid import COLUMN_LIMIT, Cell, Faulty, Merged, Rows
from cluesmith.sheets.headers import (
    ALIASES,
    MESSAGE,
    Likeness,
    Needs,
    Role,
    column_name,
    is_hint,
    is_numbering,
    kind_called,
)
from cluesmith.sheets.mistakes import SheetMistakes
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.phrases import column_letters, listing
from cluesmith.support.reports import warn
from cluesmith.support.sentences import AnyOf, Named, Sentence, Use


class Header(NamedTuple):
    number: int
    cells: Sequence[Cell]


def header_in(rows: Rows, needs: Needs) -> Header:
    likenesses = [min(needs.likeness(row), Likeness.WHOLE) for row in rows]
    filled = [index for index, row in enumerate(rows) if not all(map(is_blank, row))]
    if not filled:
        raise PuzzleError("The sheet is empty: give it a header row, and a row for each clue.")
    # A title above the table may happen to say "Clues", but it has no second cell.
    index = max(filled, key=lambda at: (likenesses[at] == Likeness.WHOLE, _has_several_cells(rows[at]), likenesses[at]))
    if likenesses[index] < Likeness.WHOLE:
        raise _missing(rows[index], needs)
    _check_for_clues(rows[index], needs)
    return Header(index + 1, rows[index])


def _check_for_clues(header: Sequence[Cell], needs: Needs) -> None:
    """Beside a question, an answer is what players find at the site, and not what leads them there."""
    if needs.chosen.get(MESSAGE) != "":
        return
    found = {column_name(header[position]).removesuffix("s") for position in needs.candidates(MESSAGE, header)}
    if found <= set(MESSAGE.headers[-1]) and "prompt" in map(column_name, header):
        template = "The sheet has questions and their answers, but no clues that lead to the sites: {}."
        remedy = AnyOf('add a column "message"', Sentence("{} to choose one", Use("message_column")))
        raise PuzzleError(Sentence(template, remedy), field="message_column")


def _has_several_cells(row: Sequence[Cell]) -> bool:
    return sum(not is_blank(cell) for cell in row) > 1


def _missing(header: Sequence[Cell], needs: Needs) -> PuzzleError:
    if faulty := next((cell for cell in header if isinstance(cell, Faulty)), None):
        return PuzzleError(Sentence("In the header: {}", faulty.sentence))
    missing = [role for role in needs.chosen if not needs.candidates(role, header)]
    seen = listing([quote(cell, 30) for cell in header if not is_blank(cell)][:12])
    role, option = missing[0], f"{missing[0].name}_column"
    if chosen := needs.chosen[role]:
        sentence = Sentence(
            "The sheet has no column {}: its headers are {}. Check {}.", quote(chosen), seen, Named(option)
        )
        return PuzzleError(sentence, field=option)
    if len(missing) > 1:
        template = (
            "The sheet has no header row with the columns {}, only {}: rename two columns, or name them with {} and {}."
        )
        wanted = listing(quote(each.name) for each in missing)
        return PuzzleError(Sentence(template, wanted, seen, *(Named(f"{each.name}_column") for each in missing)))
    names = [name for tier in role.headers for name in tier]
    slips = [
        f"if {quote(cell)} is a slip, correct it"
        for cell in header
        if nearest(column_name(cell), names) and not is_numbering(cell)
    ]
    remedies = AnyOf(*slips[:1] or [f'call one "{role.name}"'], Sentence("{} to choose one", Use(option)))
    return PuzzleError(Sentence("The {}'s column is missing, among {}: {}.", role.name, seen, remedies), field=option)


def assign_columns(header: Header, body: Rows, needs: Needs) -> SheetMistakes:
    """The collector of mistakes, which then knows the name of each column that is read."""
    known = needs.known(header.cells)
    mistakes = SheetMistakes({name: name.replace("_", " ") for name in known})
    roles = {position: role.name for role in needs.chosen for position in _best_columns(role, header, body, needs)}
    # Those that were passed over for a surer one.
    rivals = {position: role for role in needs.chosen for position in Needs({role: ""}).candidates(role, header.cells)}
    present = {*roles.values(), *map(needs.name_of, header.cells[:COLUMN_LIMIT])} - {"hint"}
    faults = {}
    for position, cell in enumerate(header.cells[:COLUMN_LIMIT]):
        name = roles.get(position, needs.name_of(cell))
        option = name.removeprefix("no_")
        twins = [
            at for at, other in mistakes.names.items() if other.removeprefix("no_") == option and not is_hint(name)
        ]
        if position not in roles and (is_blank(cell) or is_numbering(cell)):
            if not is_blank(cell) and _is_shuffled(_numbers_in(body, position)):
                warn(f"{_called(position, cell)} numbers the rows in another order, and was ignored: sort the rows.")
            continue
        is_unknown = position not in roles and name not in (*known, *needs.translations)
        if is_unknown and position not in rivals and (meant := _meant_by(name, position, body, needs, known, present)):
            faults[position] = (
                f'Nothing is called {quote(cell)}: if it is "{meant}", correct it, and otherwise rename it.'
            )
        elif is_unknown:
            warn(_ignored(position, cell, rivals.get(position), roles))
        elif twins:
            faults[position] = f"This and column {column_letters(twins[0])} both give the {name}: keep one."
        else:
            mistakes.names[position], mistakes.headers[option] = name, " ".join(str(cell).split())
    for position, sentence in faults.items():
        choice = Sentence(" Or choose with {}.", Named(f"{roles[position]}_column")) if position in roles else ""
        mistakes.add(header.number, position, Sentence("{}{}", sentence, choice))
    return mistakes


def _best_columns(role: Role, header: Header, body: Rows, needs: Needs) -> list[int]:
    """More than one is a mistake. A column that only counts its rows gives way to any other."""
    ranks = {
        position: (_counts_rows(body, position), rank)
        for position, rank in needs.candidates(role, header.cells).items()
    }
    return [position for position, rank in ranks.items() if rank == min(ranks.values())]


def _numbers_in(body: Rows, position: int) -> list[int]:
    """Nothing, unless the column holds only small whole numbers."""
    cells = [row[position] for row in body if position < len(row) and not isinstance(row[position], Merged)]
    texts = [str(cell).strip().removesuffix(".0").strip("#.") for cell in cells if not is_blank(cell)]
    return list(map(int, texts)) if all(text.isdecimal() and len(text) < 4 for text in texts) else []


def _counts_rows(body: Rows, position: int) -> bool:
    numbers = _numbers_in(body, position)
    return len(numbers) > 1 and numbers[0] <= 1 and numbers == sorted(numbers)


def _is_shuffled(numbers: list[int]) -> bool:
    return numbers != sorted(numbers) == list(range(1, len(numbers) + 1))


def _called(position: int, cell: Cell) -> str:
    return f"Column {column_letters(position)}, {quote(cell)},"


def _ignored(position: int, cell: Cell, rival: Role | None, roles: dict[int, str]) -> str:
    column = _called(position, cell)
    if rival:
        taken = column_letters(next(at for at, name in roles.items() if name == rival.name))
        remedy = Use(f"{rival.name}_column")
        return Sentence("{} was ignored, as column {} is the {}: {} to change that.", column, taken, rival.name, remedy)
    return f"{column} is unknown and was ignored."


def _meant_by(name: str, position: int, body: Rows, needs: Needs, known: list[str], present: set[str]) -> str:
    """The column that an unknown header probably stands for, if the sheet lacks it. To ignore it would be wrong."""
    meanings = {each: each for each in known} | {alias: each for alias, each in ALIASES.items() if each in known}
    meanings |= dict.fromkeys(needs.prompts, "prompt")
    # A slip in the surest name for a role would leave that role to a less sure column.
    meanings |= {each: each for role, chosen in needs.chosen.items() for each in role.headers[0] if not chosen}
    present = present - {role.name for role in needs.chosen}
    texts = [str(row[position]) for row in body if position < len(row) and not is_blank(row[position])]
    if texts and "kind" not in present and all(kind_called(text) in (*entries(), MIXED) for text in texts):
        return "kind"
    near = nearest(re.sub(r"_?\d+$", "", name) or name, (each for each in meanings if meanings[each] not in present))
    return meanings[near].replace("_", " ") if near and texts else ""
