"""Options are declared once, as pydantic fields; flags, form fields and sheet columns come from them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Self, Union, get_args, get_origin

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError
from pydantic.fields import FieldInfo

from cluesmith.locale.languages import language_named, locales
from cluesmith.support.errors import PuzzleError, quote, sentence_of
from cluesmith.support.sentences import Named, Sentence

Sort = Literal["switch", "integer", "number", "choice", "text", "list", "picture"]


def option(
    default: Any,
    help: str,
    *,
    label: str = "",
    placeholder: str = "",
    common: bool = False,
    saved: bool = True,
    local: bool = False,
    for_machines: bool = True,
    for_all_rows: bool = False,
    sort: Sort | None = None,
    follows: str = "",
    **bounds: Any,
) -> Any:
    """Declare an option.

    `common` options stay in view on the form. One that is not `saved` stays out of the JSON file;
    a `local` one names a file, so the web never sees it. A style that is not `for_machines` is left out of props.
    A kind's option that is `for_all_rows` can be given once for a whole worksheet. `sort` overrides what its type says.
    One that `follows` another option takes that one's value unless it is given.
    """
    notes: dict[str, Any] = {
        "placeholder": placeholder,
        "common": common,
        "saved": saved and not local,
        "local": local,
        "for_machines": for_machines,
        "for_all_rows": for_all_rows,
        "sort": sort,
        "follows": follows,
    }
    return Field(default, title=label or None, description=help, json_schema_extra=notes, **bounds)


# Its choices are the languages that are installed.
Locale = Annotated[
    str, BeforeValidator(lambda code: language_named(code.lower() if isinstance(code, str) else code).code)
]


def locale_option() -> Any:
    return option(
        "en",
        "The language of the message, and of all that players and staff read.",
        label="Language",
        common=True,
        sort="choice",
    )


class Options(BaseModel):
    # Building a validator takes milliseconds, so each waits until it is used.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)

    @classmethod
    def parse(cls, values: Mapping[str, Any]) -> Self:
        """The options of this model among `values`, checked."""
        own = specs(cls)
        try:
            return cls.model_validate({name: value for name, value in values.items() if name in own})
        except ValidationError as error:
            fault = error.errors()[0]
            name = str(fault["loc"][0]) if fault["loc"] else None
            cause = fault.get("ctx", {}).get("error")
            if isinstance(cause, PuzzleError):
                # Its frames hold whatever was refused, in a circle through pydantic that Python cannot collect.
                cause.__traceback__ = cause.__context__ = None
                raise PuzzleError(sentence_of(cause), field=cause.field or name) from None
            sentence = Sentence(
                "{} cannot be {}: give {}.", Named(str(name)), quote(fault["input"]), own[str(name)].expects
            )
            raise PuzzleError(sentence, field=name) from None

    def updated(self, values: Mapping[str, Any]) -> Self:
        """With its options among `values` changed. The rest stay unset, so that they follow later defaults."""
        if specs(type(self)).keys().isdisjoint(values):
            return self
        return self.parse({**self.model_dump(exclude_unset=True), **values})

    def chosen(self) -> dict[str, Any]:
        """What was set and is kept in a JSON file."""
        kept = {name for name in self.model_fields_set if specs(type(self))[name].saved}
        return self.model_dump(mode="json", include=kept, exclude_none=True) if kept else {}


@dataclass(frozen=True)
class Spec:
    """One option, as a front end needs to know it."""

    name: str
    label: str
    help: str
    sort: Sort
    default: Any
    choices: tuple[str, ...]
    minimum: float | None
    maximum: float | None
    longest: int | None
    placeholder: str
    common: bool
    saved: bool
    local: bool
    for_machines: bool
    for_all_rows: bool
    follows: str

    @property
    def expects(self) -> str:
        span = "" if self.minimum is None else f" from {self.minimum:,} to {self.maximum:,}"
        return {
            "switch": "yes or no",
            "integer": f"a whole number{span}",
            "number": f"a number{span}",
            "choice": f"one of {', '.join(self.choices)}",
            "text": f"text of at most {self.longest:,} characters" if self.longest else "text",
            "picture": "a PNG, JPEG or SVG file",
            "list": f"a list of at most {self.longest} texts",
        }[self.sort]


def specs(model: type[Options]) -> dict[str, Spec]:
    return _specs(model)


@cache
def _specs(model: type[Options]) -> dict[str, Spec]:
    return {name: _spec(name, field) for name, field in model.model_fields.items()}


def _spec(name: str, field: FieldInfo) -> Spec:
    annotation: Any = field.annotation
    if get_origin(annotation) in (Union, UnionType):
        annotation = next(member for member in get_args(annotation) if member is not NoneType)
    if get_origin(annotation) is Annotated:
        annotation = get_args(annotation)[0]
    sorts: dict[Any, Sort] = {
        bool: "switch",
        int: "integer",
        float: "number",
        Literal: "choice",
        tuple: "list",
    }
    notes: Any = field.json_schema_extra
    sort = notes["sort"] or sorts.get(get_origin(annotation) or annotation, "text")

    def bound(attribute: str) -> Any:
        return next((getattr(rule, attribute) for rule in field.metadata if hasattr(rule, attribute)), None)

    return Spec(
        name=name,
        label=field.title or name.replace("_", " ").capitalize(),
        help=field.description or "",
        default=field.default,
        choices=locales() if name == "locale" else get_args(annotation) if sort == "choice" else (),
        minimum=bound("ge"),
        maximum=bound("le"),
        longest=bound("max_length"),
        **notes | {"sort": sort},
    )


def recognise(values: Mapping[str, Any], known: Mapping[str, Spec], owner: str) -> dict[str, Any]:
    """The values under their own names: `no_reverse=True` is `reverse=False`, as on the command line."""
    found = {}
    for name, value in values.items():
        opposite = known.get(name.removeprefix("no_"))
        if name in known:
            found[name] = value
        elif opposite and opposite.sort == "switch":
            if not isinstance(value, bool) or opposite.name in values:
                raise PuzzleError(f"{name} takes true or false, and not together with {opposite.name}: give one.")
            found[opposite.name] = not value
        else:
            near = nearest(name, known)
            remedy = f"did you mean {near}?" if near else f"it takes {', '.join(known)}."
            raise PuzzleError(f"{owner} has no option {quote(name)}: {remedy}")
    return found


def nearest(name: str, names: Iterable[str]) -> str | None:
    """Only if the name is a likely misspelling of it.

    >>> [nearest(each, ["flavor", "hint", "ink", "reverse"]) for each in ("flavr", "hnit", "link", "address")]
    ['flavor', 'hint', None, None]
    """
    from difflib import get_close_matches

    alike = [each for each in names if each[0] == name[:1]]
    swapped = [each for each in alike if sorted(each) == sorted(name[:100])]
    mistyped = [each for each in alike if len(each) == len(name) > 3 and sum(map(str.__ne__, each, name)) == 1]
    return next(iter(swapped + mistyped + get_close_matches(name[:100], alike, 1, 0.8)), None)
