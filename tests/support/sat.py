"""The element key as a SAT problem. It shares no code or data with the search that it checks."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product

import periodictable
from pysat.card import ITotalizer
from pysat.formula import IDPool
from pysat.solvers import Solver

SYMBOLS = {e.number: e.symbol.upper() for e in periodictable.elements if e.number > 0}
# A letter and what it becomes; "" crosses it out.
Rule = tuple[str, str]


@cache
def spellings(reverse: bool = True, highest: int = 118) -> dict[str, int]:
    """Each spelling with a tile that has it, forwards if possible."""
    forwards = {symbol: number for number, symbol in SYMBOLS.items() if number <= highest}
    return {symbol[::-1]: -number for symbol, number in forwards.items() if reverse} | forwards


def best_key(
    text: str, tiles: Iterable[str] = (), substitute: bool = True, cross_out: bool = True
) -> dict[str, str] | None:
    """The key with the fewest rules, then substitutions. Anything but a capital is passed over."""
    pool, present = IDPool(), {letter for letter in text if letter.isalpha()}
    ways = _ways(text, present, tiles or spellings(), substitute, cross_out)
    rules = sorted({rule for needs in ways.values() for need in needs for rule in need})
    with Solver(name="glucose4") as solver:
        for first, second in combinations(rules, 2):
            if first[0] == second[0]:
                solver.add_clause([-pool.id(first), -pool.id(second)])
        for piece, needs in ways.items():
            solver.add_clause([-pool.id(piece), *(pool.id(need) for need in needs)])
            solver.append_formula([[-pool.id(need), pool.id(rule)] for need in needs for rule in need])
        solver.append_formula(_path(text, ways, pool))
        if not solver.solve():
            return None
        model, top = set(solver.get_model()), pool.top
        for counted in (rules, [rule for rule in rules if rule[1]]):
            literals = [pool.id(rule) for rule in counted]
            if not literals:
                continue
            most = len(model.intersection(literals))
            with ITotalizer(literals, ubound=most, top_id=top) as total:
                solver.append_formula(total.cnf.clauses)
                while most and solver.solve([-total.rhs[most - 1]]):
                    model = set(solver.get_model())
                    most = len(model.intersection(literals))
                solver.append_formula([[-in_batches] for in_batches in total.rhs[most : most + 1]])
                top = total.top_id
        return dict(rule for rule in rules if pool.id(rule) in model)


def _ways(
    text: str, present: set[str], tiles: Iterable[str], substitute: bool, cross_out: bool
) -> dict[str, list[frozenset[Rule]]]:
    """For each letter or pair of letters in the text, the sets of rules under which a tile yields it."""
    fates = sorted(present) * substitute + [""] * cross_out
    ways = defaultdict(list)
    for tile in tiles:
        for result in product(*([letter] if letter in present else fates for letter in tile)):
            if (piece := "".join(result)) and piece in text:
                ways[piece].append(frozenset((a, b) for a, b in zip(tile, result, strict=True) if a != b))
    return ways


def _path(text: str, pieces: Iterable[str], pool: IDPool) -> Iterator[list[int]]:
    """From each position that the spelling reaches, it goes on by some piece."""
    yield [pool.id(0)]
    for at, letter in enumerate(text):
        if not letter.isalpha():
            yield [-pool.id(at), pool.id(at + 1)]
            continue
        here = sorted({text[at], text[at : at + 2]}.intersection(pieces))
        yield [-pool.id(at), *(pool.id((at, piece)) for piece in here)]
        for piece in here:
            yield [-pool.id((at, piece)), pool.id(piece)]
            yield [-pool.id((at, piece)), pool.id(at + len(piece))]


def play(tiles: Iterable[int | str], rules: Iterable[Rule]) -> str:
    """As a player would: write out the symbols, then apply the rules one after another."""
    text = "".join(tile if isinstance(tile, str) else SYMBOLS[abs(tile)][:: 1 if tile > 0 else -1] for tile in tiles)
    for letter, result in rules:
        text = text.replace(letter, result)
    return text


def some_tiles(text: str, key: dict[str, str]) -> list[int | str]:
    """Any spelling of the text under a key that allows one."""
    pieces: dict[str, int | str] = {play([tile], key.items()): tile for tile in spellings().values()}
    pieces |= {mark: mark for mark in text if not mark.isalpha()}
    ways: dict[int, list[int | str]] = {0: []}
    for at in range(len(text)):
        for piece in {text[at], text[at : at + 2]} & pieces.keys() if at in ways else ():
            ways[at + len(piece)] = [*ways[at], pieces[piece]]
    return ways[len(text)]
