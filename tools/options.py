"""Writes docs/options.md from the options' declarations, by way of the command line that they make."""

import re
from collections.abc import Iterable
from pathlib import Path

import click

from cluesmith.cli import COMMANDS, main
from cluesmith.kinds import BUILT_IN

PAGE = Path(__file__).parent.parent / "docs/options.md"
_START = """# Every option

```sh
cluesmith maze "Look behind the mirror" --difficulty hard --title "The Attic" -o maze.pdf
```

Here `--difficulty` is the maze's own option, and `--title` is one that every puzzle has. In Python, `--max-number 36`
is `max_number=36`. In a sheet, a puzzle's option is a column.

`python -m tools.options` writes this page from the program itself.
"""
Row = tuple[str, str]


def rows_of(name: str) -> list[Row]:
    context = click.Context(main)
    options = (each for each in main.get_command(context, name).params if isinstance(each, click.Option))
    return [row for option in options if (row := option.get_help_record(context))]


def _section(heading: str, rows: Iterable[Row]) -> str:
    lines = []
    for flags, help in rows:
        flag, choices = flags.rsplit(" ", 1) if "|" in flags else (flags, "")
        help = re.sub(r"\s+\[default: (.*?)\]", r" The default is `\1`.", help)
        help = re.sub(r"\s+\[.*\]$", "", help)
        choosing = f" Choose from {', '.join(f'`{each}`' for each in choices.split('|'))}." if choices else ""
        lines.append(f"| `{flag}` | {help.replace('|', ', ')}{choosing} |\n")
    return f"\n## {heading}\n\n| Flag | Effect |\n| --- | --- |\n{''.join(lines)}" if lines else ""


def page() -> str:
    rows = {name: rows_of(name) for name in (*BUILT_IN, *COMMANDS)}
    shared = [row for row in rows["glyph"] if all(row in rows[kind] for kind in BUILT_IN)]
    machines = [row for row in rows["glyph"] if row in rows["pigpen"] and row not in shared]
    sections = [_section("Every puzzle", shared), _section("Cutting and 3D printing", machines)]
    for name, own in rows.items():
        # `render` takes the options of whatever it is given.
        known = [*shared, *machines] if name in BUILT_IN else own if name == "render" else []
        sections.append(_section(name, (row for row in own if row not in known)))
    return _START + "".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), "utf-8")
