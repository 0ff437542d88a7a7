"""Whole commands beside those of another commit, in turns, so that both meet the same machine."""

import statistics
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from benchmarks.commands import COMMANDS, hunt_command
from benchmarks.measure import command, ms, table

_ROOT = Path(__file__).parent.parent
# Sites, teams, kind and runs.
_HUNTS = ((10, 12, "mixed", 5), (25, 200, "elements", 1))


def _installed(project: Path, folder: str) -> str:
    """With its own dependencies, as a user has it. Returns its Python."""
    uv, python = (sys.executable, "-m", "uv", "-q"), f"{folder}/bin/python"
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    subprocess.run([*uv, "pip", "install", "--python", python, "--compile-bytecode", project], check=True)
    return python


def _compared(arguments: tuple[object, ...], pythons: tuple[str, str], runs: int, sites: int = 0) -> list[str]:
    results: tuple[list[tuple[float, float]], ...] = ([], [])
    for _run in range(runs):
        for python, own in zip(pythons, results, strict=True):
            with TemporaryDirectory() as folder:
                words = hunt_command(folder, sites, *arguments) if sites else arguments
                own.append(command(*words, folder=folder, python=python))
    now, then = (statistics.median(seconds for seconds, _peak in own) for own in results)
    return [ms(now), ms(then), f"{now / then:.2f}", *(f"{max(peak for _s, peak in own):.0f} MB" for own in results)]


@click.command()
@click.argument("commit")
@click.option("--quick", is_flag=True, help="Leave out the largest hunt.")
def main(commit: str, quick: bool) -> None:
    with TemporaryDirectory() as earlier:
        archive = subprocess.check_output(["git", "archive", commit], cwd=_ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=earlier, check=True)
        pythons = _installed(_ROOT, f"{earlier}/now"), _installed(Path(earlier), f"{earlier}/then")
        rows = [(name, *_compared(arguments, pythons, 15)) for name, arguments in COMMANDS.items()]
        for sites, teams, kind, runs in _HUNTS[: 1 if quick else None]:
            rows.append((f"{sites * teams:,} cards, {kind}", *_compared((teams, kind), pythons, runs, sites)))
    table(f"Beside {commit}", ("Command", "Median", "Then", "Ratio", "Peak memory", "Then"), rows)


if __name__ == "__main__":
    main()
