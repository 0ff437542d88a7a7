"""Message to answer to clue, verified."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cluesmith.locale import using_language
from cluesmith.model.abilities import HasUnlikeVariants
from cluesmith.model.addresses import check_case_kept
from cluesmith.model.kind import AnyKind, Clue, verified
from cluesmith.model.look import Look, Prop
from cluesmith.model.options import recognise, specs
from cluesmith.model.puzzle import Puzzle, Recipe
from cluesmith.support.errors import PuzzleError
from cluesmith.support.sentences import Named, Sentence


def recipe_from(kind: AnyKind, message: object, values: Mapping[str, Any]) -> Recipe:
    """This is where options are checked. From here on they are typed."""
    if not isinstance(message, str):
        raise PuzzleError(f"The message must be text, not {type(message).__name__}: put it in quotes.", field="message")
    values = recognise(values, kind.all_options, f"The {kind.name} puzzle")
    if option := next((option for option in values if not kind.all_options[option].saved), None):
        raise PuzzleError(
            Sentence("{} is chosen for each file: give it when you save or render.", Named(option)), field=option
        )
    look, prop = Look.model_construct().updated(values), Prop.model_construct().updated(values)
    return Recipe(kind, message, kind.options.parse(values), kind.style().updated(values), look, prop)


def with_seed(recipe: Recipe, seed: int) -> Recipe:
    return replace(recipe, options=recipe.options.model_copy(update={"seed": seed}))


def puzzle_from(recipe: Recipe) -> Puzzle:
    """The one that its seed picks."""
    with using_language(recipe.locale):
        return _puzzle(recipe, recipe.kind.encode(_answer(recipe), recipe.options))


def variants_from(recipe: Recipe, count: int, unlike: bool = False) -> list[Puzzle]:
    """Up to so many. They are the best there are or, if `unlike`, those that look most different."""
    kind = recipe.kind
    find = kind.unlike_variants if unlike and isinstance(kind, HasUnlikeVariants) else kind.variants
    with using_language(recipe.locale):
        return [_puzzle(recipe, clue) for clue in find(_answer(recipe), recipe.options, count)]


def with_clue_of(earlier: Puzzle, recipe: Recipe) -> Puzzle | None:
    """The recipe's puzzle with that very clue, unless the recipe asks for something that the clue does not give."""
    if earlier.kind.name != recipe.kind.name or _apart_from_language(earlier) != _apart_from_language(recipe):
        return None
    # An earlier release may have prepared the same message a little differently.
    is_same_text = (earlier.message.split(), earlier.locale) == (recipe.message.split(), recipe.locale)
    if earlier.answer != recipe.prepared and not (is_same_text and recipe.kind.hides_message):
        return None
    # Some clues hold words or signs of their language.
    if earlier.locale != recipe.locale and puzzle_from(earlier.recipe).clue != puzzle_from(recipe).clue:
        return None
    parts = recipe.kind, recipe.message, recipe.options, recipe.style, recipe.look, recipe.prop
    return Puzzle(*parts, earlier.answer, earlier.clue, earlier.variant).checked()


def _apart_from_language(recipe: Recipe) -> dict[str, Any]:
    values, own = recipe.options.model_dump(exclude={"locale"}), specs(recipe.kind.options)
    return {name: value for name, value in values.items() if (own[name].follows, value) != ("locale", recipe.locale)}


def _answer(recipe: Recipe) -> str:
    if recipe.kind.hides_message:
        check_case_kept(recipe.message, recipe.prepared)
    return recipe.prepared


def _puzzle(recipe: Recipe, clue: Clue) -> Puzzle:
    kind, answer = recipe.kind, recipe.prepared
    clue = verified(kind, clue, answer)
    return Puzzle(kind, recipe.message, recipe.options, recipe.style, recipe.look, recipe.prop, answer, clue).checked()
