"""Variants that look different at a glance, so that a neighbour's sheet is no help."""

from collections import Counter
from contextlib import suppress
from itertools import islice

from cluesmith.kinds.elements.board import Key, Text
from cluesmith.kinds.elements.clue import ElementClue, Part, Tile
from cluesmith.kinds.elements.encode import clue_of, part_of, plan
from cluesmith.kinds.elements.options import ElementOptions
from cluesmith.kinds.elements.parts import STEP_BUDGET, Stretch
from cluesmith.kinds.elements.search import Search, cost
from cluesmith.kinds.elements.tiling import Tilings
from cluesmith.kinds.elements.variants import keys_by_cost, rank, variants
from cluesmith.support.budget import Budget, OutOfSteps
from cluesmith.support.chance import Chance

# A key may be this much longer than the best.
_EXTRA_RULES = 1
# How many letters are tiled in all, in trying keys. A long text gets fewer tries for each variant.
_LETTER_BUDGET = 40_000
_MOST_TRIES = 60


def unlike_variants(answer: str, options: ElementOptions, count: int) -> list[ElementClue]:
    """The best clues that differ enough; then each time the one that shares fewest tiles with those before it."""
    plain = variants(answer, options, count)
    chance = Chance("unlike", options.seed)
    text, stretches = plan(answer, options, Chance(options.seed))
    tries = max(1, min(_MOST_TRIES, _LETTER_BUDGET // (count * len(text.letters))))
    keys = [_keys(text, stretch, Budget(STEP_BUDGET // 8 // len(stretches))) for stretch in stretches]
    found = {_tiles(plain[0].parts): plain[0]}
    for clue in plain:
        if not clue.variant and all(_is_half_new(_tiles(clue.parts), other) for other in found):
            found[_tiles(clue.parts)] = clue
    seen = [Counter(tile for clue in found.values() for tile in clue.parts[n].tiles) for n in range(len(stretches))]
    for _ in range(len(plain) - len(found)):
        parts = [
            _most_unlike(text, stretch, chance.shuffled(own_keys)[:tries], own_seen, chance)
            for stretch, own_keys, own_seen in zip(stretches, keys, seen, strict=True)
        ]
        for own_seen, part in zip(seen, parts, strict=True):
            own_seen.update(part.tiles)
        is_by_choice = all(stretch.minimal for stretch in stretches) and not all(part.minimal for part in parts)
        found.setdefault(_tiles(parts), clue_of(parts, answer, options, is_by_choice))
    # Where that came up with the same tiles twice, any others will do.
    for clue in plain:
        if len(found) < len(plain):
            found.setdefault(_tiles(clue.parts), clue)
    return sorted(found.values(), key=lambda clue: rank(list(clue.parts)))


def _tiles(parts: list[Part] | tuple[Part, ...]) -> tuple[Tile, ...]:
    return tuple(tile for part in parts for tile in part.tiles)


def _is_half_new(tiles: tuple[Tile, ...], other: tuple[Tile, ...]) -> bool:
    return 2 * (Counter(tiles) - Counter(other)).total() >= len(tiles)


def _keys(text: Text, stretch: Stretch, budget: Budget) -> list[Key]:
    found = [stretch.key]
    longest = len(stretch.key) + _EXTRA_RULES
    # There is a group of keys for each number of rules and of substitutions among them.
    groups = sum(rules + 1 for rules in range(len(stretch.key), longest + 1))
    with suppress(OutOfSteps):
        for keys in islice(keys_by_cost(Search(text, stretch.start, stretch.end, budget), stretch.key, 20), groups):
            found += keys
    return found


def _most_unlike(text: Text, stretch: Stretch, keys: list[Key], seen: Counter[Tile], chance: Chance) -> Part:
    letters = text.letters[stretch.start : stretch.end]
    parts = [
        part_of(Tilings(letters, text.stock, key, chance, seen).best(), key, minimal=False)
        for key in (stretch.key, *keys)
    ]
    part = min(parts, key=lambda part: (sum(seen[tile] for tile in part.tiles) / len(part.tiles), rank([part])))
    is_best = stretch.minimal and (part.rule_count, len(part.substitute)) == cost(stretch.key)
    return part.model_copy(update={"minimal": is_best})
