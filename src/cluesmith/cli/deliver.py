"""Where a puzzle goes: files, standard output or the terminal."""

import os
import shutil
import sys
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from cluesmith import outputs
from cluesmith.core.kind import Screen
from cluesmith.core.look import check_usable
from cluesmith.core.record import Record, presentation_specs, to_json
from cluesmith.core.text import is_control
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError


def output_flags() -> list[click.Option]:
    endings = ", ".join(outputs.FORMATS)
    return [
        click.Option(
            ["-o", "--output"],
            metavar="FILE",
            multiple=True,
            help=f"Write a file; repeat for more. Its extension picks the format: {endings}.",
        ),
        click.Option(["--hints"], metavar="FILE", help="Write the hint cards, as a PDF."),
        click.Option(["--key"], metavar="FILE", help="Write the answer key, as a PDF."),
        click.Option(["--json", "as_json"], is_flag=True, help="Print the JSON file."),
    ]


@dataclass(frozen=True)
class Wanted:
    # Each file with its format and, for --hints and --key, its sheet.
    paths: list[tuple[Path, str, dict[str, str]]]
    as_json: bool

    @classmethod
    def take(cls, values: dict[str, Any]) -> "Wanted":
        """Remove the output flags from `values`."""
        paths = [(Path(path), outputs.format_of(path), dict[str, str]()) for path in values.pop("output")]
        for sheet in ("hints", "key"):
            if (path := values.pop(sheet)) is not None:
                if not path.lower().endswith(".pdf"):
                    raise PuzzleError(f"--{sheet} writes a PDF, not {files.named(path)}: end the name in .pdf.")
                paths.append((Path(path), "pdf", {"sheet": sheet}))
        seen = set()
        for path, _, _ in paths:
            if (real := os.path.normcase(os.path.realpath(path))) in seen:
                raise PuzzleError(f"Two outputs would be written to {files.named(path)}: give each its own name.")
            seen.add(real)
        return cls(paths, values.pop("as_json"))


def deliver(records: Sequence[Record], typed: Mapping[str, Any], wanted: Wanted, numbered: bool = False) -> None:
    """`typed` holds the presentation flags that were given. With `numbered`, file names get -1, -2..."""
    first = records[0]
    names = [outputs.output_of(first.shown(sheet), format) for _, format, sheet in wanted.paths]
    names += ["json"] * wanted.as_json
    check_usable(typed, presentation_specs(first.kind), names or ["terminal"])
    tell("Notice", (notice for record in records for notice in record.notices))

    contents, warnings = {}, []
    for number, record in enumerate(records, 1):
        for path, format, sheet in wanted.paths:
            target = path.with_stem(f"{path.stem}-{number:0{len(str(len(records)))}}") if numbered else path
            contents[target], more = outputs.render(record.shown(sheet), format)
            warnings += more
    files.write(contents)
    tell("Warning", warnings)

    if wanted.as_json:
        click.echo(to_json([record.data() for record in records] if numbered else first.data()).encode(), nl=False)
    elif contents:
        click.echo(f"Answer: {printable(first.answer)}\nWrote {', '.join(map(click.format_filename, contents))}")
    else:
        for number, record in enumerate(records, 1):
            click.echo(f"Variant {number}\n\n" * numbered + _shown(record) + "\n" * (number < len(records)))


def tell(label: str, sentences: Iterable[str]) -> None:
    for sentence in dict.fromkeys(sentences):
        click.echo(f"{label}: {printable(sentence)}", err=True)


def printable(text: str) -> str:
    """A UTF-8 glyph may hold control characters, which a terminal would obey."""
    return "".join(repr(c)[1:-1] if is_control(c) else c for c in text)


def _shown(record: Record) -> str:
    unicode = (getattr(sys.stdout, "encoding", None) or "").lower().startswith("utf")
    screen = Screen(shutil.get_terminal_size().columns, unicode)
    puzzle = record.kind.show(record.clue, record.answer, record.look.solved, screen)
    return f"{puzzle}\n\nAnswer: {printable(record.answer)}\nEffort: {record.effort}"
