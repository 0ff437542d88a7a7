"""Flags, from declared options."""

import os
import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import click
from click.core import ParameterSource

from cluesmith.cli.messages import flag
from cluesmith.model.options import Spec
from cluesmith.support.decoding import STRAY_BYTE, decoded


def typed_text(text: str) -> str:
    """An argument as it was typed, even where the locale could not decode it."""
    return decoded(os.fsencode(text)).text if STRAY_BYTE.search(text) else text


def flags_for(specs: Iterable[Spec]) -> list[click.Option]:
    return [_flag_for(spec) for spec in specs]


def _flag_for(spec: Spec) -> click.Option:
    # Values pass as text, so that the library's own check and sentence apply to every front end.
    default = "on" if spec.default is True else spec.default
    has_default = not spec.follows and default is not False and default not in (None, "", ())
    help = f"{spec.help}  [default: {default}]" if has_default else spec.help
    if spec.sort == "switch":
        names = f"{flag(spec.name)}/{flag('no_' + spec.name)}" if spec.saved else flag(spec.name)
        return click.Option([names, spec.name], is_flag=True, default=None, help=help)
    metavar = {"choice": "|".join(spec.choices), "integer": "N", "number": "X"}.get(
        spec.sort, "FILE" if spec.local or spec.sort == "picture" else "TEXT"
    )
    return click.Option([flag(spec.name), spec.name], metavar=metavar, multiple=spec.sort == "list", help=help)


def given(values: Mapping[str, Any]) -> dict[str, Any]:
    """Only the flags that were typed."""
    context = click.get_current_context()
    typed = {
        name: value
        for name, value in values.items()
        if context.get_parameter_source(name) is ParameterSource.COMMANDLINE
    }
    paths = {each.name for each in context.command.params if each.metavar == "FILE"}
    for name, value in typed.items():
        if isinstance(value, tuple):
            typed[name] = tuple(map(typed_text, value))
        elif isinstance(value, str) and name not in paths:
            typed[name] = typed_text(value)
    return typed


class GroupedCommand(click.Command):
    """A command whose help lists its flags under headings. With -h it shows only the `common` ones."""

    def __init__(
        self,
        name: str,
        sections: Mapping[str, list[click.Option]],
        params: list[click.Parameter],
        example: str,
        common: Collection[str],
        **rest: Any,
    ) -> None:
        super().__init__(name, params=[*params, *(each for flags in sections.values() for each in flags)], **rest)
        self.sections, self.example, self.common = sections, example, common

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta["wants all help"] = "--help" in args
        return super().parse_args(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Example"):
            formatter.write(f"  cluesmith {self.name} {self.example}\n")
        wants_all = ctx.meta.get("wants all help")
        common = [each for flags in self.sections.values() for each in flags if each.name in self.common]
        for heading, flags in (self.sections if wants_all else {"Common options": common}).items():
            if rows := [row for each in flags if (row := each.get_help_record(ctx))]:
                with formatter.section(heading):
                    formatter.write_dl(rows if wants_all else map(_in_brief, rows), col_max=36)
        if not wants_all:
            formatter.write_paragraph()
            formatter.write_text(f"For every option, run: cluesmith {self.name} --help")


def _in_brief(row: tuple[str, str]) -> tuple[str, str]:
    """A long list of choices goes after the help's first sentence, where it can wrap."""
    names, help = row[0], re.split(r"(?<=\.) ", row[1])[0]
    name, _, choices = names.partition(" ")
    if "|" in choices and len(names) > 24:
        return f"{name} NAME", f"{help.rstrip('.')}: {choices.replace('|', ', ')}."
    return names, help
