"""Where a puzzle goes: files, standard output or the terminal."""

import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import click

from cluesmith.cli.messages import printable, reporting, tell
from cluesmith.model.puzzle import Puzzle
from cluesmith.render import outputs
from cluesmith.service import puzzles as service
from cluesmith.store.puzzles import puzzle_data
from cluesmith.support import files, writing
from cluesmith.support.errors import PuzzleError
from cluesmith.support.json_files import to_json
from cluesmith.support.threads import two_at_a_time


def output_flags() -> list[click.Option]:
    endings = ", ".join(outputs.MEDIA_TYPES)
    return [
        click.Option(
            ["-o", "--output"],
            metavar="FILE",
            multiple=True,
            help=f"Write a file; repeat for more. Its extension picks the format: {endings}.",
        ),
        click.Option(["--hints"], metavar="FILE", help="Write the hint cards, as a PDF."),
        click.Option(["--key"], metavar="FILE", help="Write the answer key, as a PDF."),
        click.Option(["--stones"], metavar="FILE", help="For a glyph, write three teaching stones, numbered from -1."),
        click.Option(["--json", "as_json"], is_flag=True, help="Print the JSON file."),
    ]


class File(NamedTuple):
    path: Path
    format: str
    # For --hints, --key and --stones, the options that pick what it holds.
    own_options: dict[str, Any]


@dataclass(frozen=True)
class WantedFiles:
    files: list[File]
    as_json: bool

    @classmethod
    def take(cls, values: dict[str, Any]) -> "WantedFiles":
        """Remove the output flags from `values`."""
        wanted = [File(Path(path), outputs.format_of(path), {}) for path in values.pop("output")]
        for sheet in ("hints", "key"):
            if (path := values.pop(sheet)) is not None:
                if not path.lower().endswith(".pdf"):
                    raise PuzzleError(f"--{sheet} writes a PDF, not {files.named(path)}: end the name in .pdf.")
                wanted.append(File(Path(path), "pdf", {"sheet": sheet}))
        if (path := values.pop("stones", None)) is not None:
            format = outputs.format_of(path)
            picture = {"bare": True} if format == "pdf" else {}
            wanted += [File(_with_number(Path(path), n, 3), format, picture | {"teaching_stone": n}) for n in (1, 2, 3)]
        seen = set()
        for file in wanted:
            if (real := os.path.realpath(file.path)) in seen:
                raise writing.same_file(file.path)
            seen.add(real)
        return cls(wanted, values.pop("as_json"))


def write_or_show(
    puzzles: Sequence[Puzzle],
    typed: Mapping[str, Any],
    wanted: WantedFiles,
    numbered: bool = False,
    combined: bool = False,
) -> None:
    """`typed` holds the presentation flags that were given. With `numbered`, file names get -1, -2...

    With `combined`, each PDF holds all the puzzles instead.
    """
    kind, styled = puzzles[0].kind, puzzles[0].restyled(typed)
    file_outputs = [outputs.output_for(styled.restyled(file.own_options), file.format) for file in wanted.files]
    every_output = [*file_outputs, outputs.OUTPUTS["json"]] if wanted.as_json else file_outputs
    outputs.check_usable(kind, typed, every_output or [outputs.OUTPUTS["terminal"]])
    # Few outputs print a solution, but none may give it away.
    puzzles = [puzzle.restyled({"solution": styled.look.solution} if "solution" in typed else {}) for puzzle in puzzles]
    tell("Notice", (notice for puzzle in puzzles for notice in puzzle.notices))

    jobs: dict[Path, Callable[[], bytes]] = {}
    with reporting():
        for file, output in zip(wanted.files, file_outputs, strict=True):
            options = {name: value for name, value in typed.items() if output.uses(kind, name)} | file.own_options
            if combined and file.format == "pdf" and "teaching_stone" not in options:
                jobs[file.path] = partial(service.combine, puzzles, options)
                continue
            for number, puzzle in enumerate(puzzles, 1):
                path = _with_number(file.path, number, len(puzzles)) if numbered else file.path
                jobs[path] = partial(service.render, puzzle, file.format, options)
        # Two painted pictures at once would need twice the memory.
        each_of = two_at_a_time if styled.look.material == "ink" else map
        contents = dict(zip(jobs, each_of(lambda job: job(), list(jobs.values())), strict=True))
        writing.write(contents)

    if wanted.as_json:
        saved = [puzzle_data(puzzle.restyled(typed)) for puzzle in puzzles]
        click.echo(to_json(saved if numbered else saved[0]).encode(), nl=False)
    elif contents:
        if styled.solution.shown:
            click.echo(f"Answer: {printable(styled.solution.shown)}")
        for number, puzzle in enumerate(puzzles, 1):
            if key := puzzle.restyled(typed).key_to_give:
                click.echo(f"Key{f' to variant {number}' if numbered else ''}: {key}")
        click.echo(f"Wrote {', '.join(map(click.format_filename, contents))}")
    else:
        views = [_terminal_view(puzzle.restyled(typed)) for puzzle in puzzles]
        click.echo("\n\n".join(f"Variant {n}\n\n{view}" for n, view in enumerate(views, 1)) if numbered else views[0])


def _with_number(path: Path, number: int, count: int) -> Path:
    """
    >>> _with_number(Path("clue.pdf"), 3, 12).name
    'clue-03.pdf'
    """
    return path.with_stem(f"{path.stem}-{number:0{len(str(count))}}")


def _terminal_view(puzzle: Puzzle) -> str:
    view = outputs.OUTPUTS["terminal"].write(puzzle).decode()
    if not (answer := printable(puzzle.solution.shown)):
        return view
    work = [f"Effort: {puzzle.effort_in_words}", f"Time: {puzzle.time_in_words}"] if puzzle.time_in_words else []
    return "\n".join([view, "", f"Answer: {answer}", *work])
