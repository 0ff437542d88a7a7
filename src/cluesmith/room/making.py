"""From a sheet of locks to a room, finding all that is wrong with it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cluesmith.kinds import FOR_LOCKS, RIDDLE, kind_named
from cluesmith.locale import using_language
from cluesmith.model.combinations import Combination, combination_in
from cluesmith.model.look import Look, clean_text
from cluesmith.model.making import variants_from, with_clue_of
from cluesmith.model.options import nearest, recognise
from cluesmith.model.pictures import ReadPicture
from cluesmith.model.puzzle import Puzzle
from cluesmith.model.room import INSIDE_LIMIT, NAME_LIMIT, PIECE_LIMIT, PRINTING, TEXT_LIMIT, Room, Station
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.room import proof
from cluesmith.room.locks import check_lock
from cluesmith.room.options import Plan, RoomReading, all_options
from cluesmith.room.reading import rows_of
from cluesmith.sheets.mistakes import Mistakes
from cluesmith.sheets.mixing import Turn, usual_kind
from cluesmith.sheets.row_puzzles import Usual, options_for_all, options_of_row, trial_puzzle
from cluesmith.sheets.sheet import Row
from cluesmith.support.errors import PuzzleError, quote

_VARIANTS_TO_TRY = 8
# Columns of a hunt that mean nothing where the lock alone checks an answer.
UNUSED = ("solution", "code", "blanks")


def room_from(
    source: bytes | list[Any], options: Mapping[str, Any], earlier: Room | None, read_picture: ReadPicture
) -> Room:
    """A station of the `earlier` room keeps its clue, if that still fits."""
    options = recognise(options, all_options(), "A room")
    plan = Plan.parse(options)
    usual_kind(plan)
    usual = Usual(plan, plan.seed, options_for_all(options), read_picture)
    empty = Room(()).restyled({name: value for name, value in options.items() if name in PRINTING})
    check_characters({name: getattr(empty.look, name) for name in ("title", "flavor", "footer")}, empty.look.font)
    rows, mistakes = rows_of(source, RoomReading.parse(options))
    printed = {station.name: station.puzzle for station in earlier.stations} if earlier else {}
    with using_language(plan.locale):
        stations = _Checker(usual, empty.look, mistakes, printed).stations(rows)
        room = replace(empty, stations=stations, plan=plan.model_dump(exclude_defaults=True) | dict(usual.options))
        proof.prove(room)
    return room


def _seen_in(name: str, row: Row) -> dict[str, str]:
    cells = {"station": name} | {column: row.texts[column] for column in ("riddle", "inside")}
    return cells | {column: str(row.options.get(column, ""))[:2000] for column in ("title", "flavor", "hint")}


class _Checker:
    def __init__(self, usual: Usual, look: Look, mistakes: Mistakes, printed: Mapping[str, Puzzle]) -> None:
        self.usual, self.look, self.mistakes, self.printed = usual, look, mistakes, printed
        # By station.
        self.rows: dict[str, Row] = {}
        self.combinations: dict[str, Combination] = {}

    def stations(self, rows: list[Row]) -> tuple[Station, ...]:
        for row in rows:
            self._note_the_lock(row)
        needs = {name: self._needs(row) for name, row in self.rows.items()}
        puzzles = {name: self._puzzle(name) for name in self.combinations}
        insides = {name: self._text(row, "inside", INSIDE_LIMIT) for name, row in self.rows.items()}
        stations = [
            Station(name, self.combinations[name], needs[name], insides[name], puzzle)
            for name, puzzle in puzzles.items()
            if puzzle
        ]
        # A row that has no puzzle may still tell too much.
        others = (
            fault
            for name, row in self.rows.items()
            for fault in proof.leaks_in(name, _seen_in(name, row), self.combinations)
            if not puzzles.get(name)
        )
        for name, column, sentence in (*proof.dead_ends(needs), *proof.leaks(stations, self.combinations), *others):
            self.mistakes.add(self.rows[name].number, column, sentence)
        for _option, name, sentence in proof.leaks_in_heading(self.look, self.combinations):
            self.mistakes.add(self.rows[name].number, "combination", sentence)
        self.mistakes.refuse()
        return tuple(stations)

    def _text(self, row: Row, column: str, limit: int) -> str:
        with self.mistakes.checking(row.number, column):
            if len(text := " ".join(clean_text(row.texts[column]).split())) > limit:
                raise PuzzleError(f"This has {len(text):,} characters and the limit is {limit}: shorten it.")
            check_characters({column: text}, self.look.font)
            return text
        return ""

    def _note_the_lock(self, row: Row) -> None:
        name = self._text(row, "station", NAME_LIMIT)
        twin = next((each for each in self.rows if each.casefold() == name.casefold()), None)
        if not name or twin or ";" in name:
            fault = (
                f"is also that of row {self.rows[twin].number}" if twin else "has a semicolon" if name else "is empty"
            )
            self.mistakes.add(row.number, "station", f"The station's name {fault}: give each box a name of its own.")
            name = f"Row {row.number}"
        self.rows[name] = row
        with self.mistakes.checking(row.number, "combination"):
            combination = combination_in(row.texts["combination"])
            if twin := next((each for each, other in self.combinations.items() if other == combination), None):
                raise PuzzleError(f"{quote(twin)} has this combination too, so one card would open both: change one.")
            self.combinations[name] = combination
        if row.texts["lock"].strip() and name in self.combinations:
            with self.mistakes.checking(row.number, "lock"):
                check_lock(row.texts["lock"], self.combinations[name])

    def _needs(self, row: Row) -> tuple[str, ...]:
        """Under the stations' own names. Commas serve too, unless they are part of one."""
        names, found = {name.casefold(): name for name in self.rows}, []
        for piece in (" ".join(each.split()) for each in re.split("[;；\n]", row.texts["needs"][:2000])):
            is_whole = piece.casefold() in names
            for wanted in [piece] if is_whole else filter(None, re.split(r" ?(?:[,+&]| and ) ?", piece)):
                if wanted.casefold() in names:
                    found.append(names[wanted.casefold()])
                elif wanted.casefold() not in ("-", "–", "—", "none", "nothing", "start"):
                    near = nearest(wanted.casefold(), names)
                    remedy = f"did you mean {quote(names[near])}?" if near else "name one from the column of stations."
                    self.mistakes.add(row.number, "needs", f"There is no station called {quote(wanted)}: {remedy}")
        if len(needs := tuple(dict.fromkeys(found))) > PIECE_LIMIT:
            self.mistakes.add(
                row.number, "needs", f"A card is cut into at most {PIECE_LIMIT} pieces: name fewer stations."
            )
        return needs

    def _puzzle(self, name: str) -> Puzzle | None:
        row, combination, mistakes = self.rows[name], self.combinations[name], self.mistakes
        riddle, given = row.texts["riddle"].strip(), dict(row.options)
        for column in [column for column in UNUSED if given.pop(column, None) is not None]:
            mistakes.warn(row.number, column, "a room has no use for this, so it was ignored.")
        if riddle or not self.usual.mix.kind:
            given.setdefault("kind", RIDDLE if riddle else self._suited_kind(name))
        turn = Turn(list(self.rows).index(name))
        chosen = options_of_row(row.number, turn, combination.shown, given, self.usual, mistakes)
        if bool(riddle) == kind_named(chosen.kind).hides_message:
            sentence = (
                'Only the plain kind prints a riddle: clear the kind, or put these words in a column "flavor".'
                if riddle
                else 'A plain card needs its question: write it in a column "riddle".'
            )
            mistakes.add(row.number, "riddle" if riddle else "kind", sentence)
            return None
        for column, text in {"riddle": riddle, "flavor": chosen.options.get("flavor", "")}.items():
            if len(str(text)) > TEXT_LIMIT or str(text).count("\n") > 11:
                mistakes.add(
                    row.number, column, f"This must fit a card: keep it to {TEXT_LIMIT} characters and 12 lines."
                )
        chosen.options.update({"solution": combination.shown} if riddle else {"lock": True})
        puzzle = trial_puzzle(
            row.number,
            riddle or combination.shown,
            chosen,
            self.look.font,
            mistakes,
            "riddle" if riddle else "combination",
        )
        if puzzle and name in self.printed:
            puzzle = with_clue_of(self.printed[name], puzzle.recipe) or puzzle
        return puzzle and self._discreet(puzzle)

    def _suited_kind(self, name: str) -> str:
        """Stations with like locks take those kinds in turn."""
        kinds = FOR_LOCKS[self.combinations[name].type]
        alike = [each for each, combination in self.combinations.items() if FOR_LOCKS[combination.type] == kinds]
        return kinds[(self.usual.seed + alike.index(name)) % len(kinds)]

    def _discreet(self, puzzle: Puzzle) -> Puzzle:
        """By chance, a card may show the word that opens another lock."""
        if not proof.shown_on(puzzle, self.combinations):
            return puzzle
        others = variants_from(puzzle.recipe, _VARIANTS_TO_TRY)
        return next((each for each in others if not proof.shown_on(each, self.combinations)), puzzle)
