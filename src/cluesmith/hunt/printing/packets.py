"""A hunt's files: cards, a cover for each team, the staff's sheets and the JSON."""

from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from cluesmith.core.guide import Block, Figure, Heading, Steps, Text
from cluesmith.core.record import Record, to_json
from cluesmith.hunt.model import Card, Hunt
from cluesmith.hunt.printing.binding import Progress, batches, bound
from cluesmith.hunt.printing.cards import cards_pdf, piles, size_warnings
from cluesmith.hunt.spoilers import spoilers
from cluesmith.outputs.assistance import sample
from cluesmith.outputs.cautions import own_words
from cluesmith.outputs.print.document import Document
from cluesmith.outputs.typeset import check_characters
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.support.phrases import listing

_BATCH_LOOKUPS = 14


def packets(hunt: Hunt, warnings: list[str], progress: Progress = lambda _: None) -> dict[str, bytes]:
    look = hunt.look
    own = {"title": look.title, "flavor": look.flavor, "sample": look.sample}
    check_characters(own | {"team_names": " ".join(team.name for team in hunt.teams)}, look.font)
    for card in hunt.teams[0].cards:
        check_characters(own_words(card.puzzle, "title", "flavor", "caption"), look.font)
    warnings += spoilers(hunt)
    contents = {}
    for name, writer, share in (
        ("cards.pdf", cards_pdf, 0.55),
        ("players.pdf", _players, 0.3),
        ("staff.pdf", _staff, 0.15),
    ):
        contents[name] = writer(hunt, warnings, partial(_scaled, progress, share))
    return contents | {"hunt.json": to_json(hunt.data()).encode()}


def _scaled(progress: Progress, share: float, done: float) -> None:
    progress(share * done)


def print_warnings(hunt: Hunt) -> list[str]:
    """What printing would warn of, without the wait."""
    return spoilers(hunt) + size_warnings(hunt)


def save(contents: dict[str, bytes], folder: Path) -> None:
    """Only these files are touched, and a failure leaves the folder as it was."""
    new = [each for each in (folder, *folder.parents) if not each.exists()]
    try:
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError):
            raise PuzzleError(f"Cannot make the folder {files.named(folder)}: choose another with -o.") from None
        files.write({folder / name: data for name, data in contents.items()})
    except BaseException:
        for each in new:
            if each.is_dir() and not any(each.iterdir()):
                each.rmdir()
        raise


def _by_kind(hunt: Hunt) -> Iterable[dict[str, Record]]:
    """For each kind: its sites in the sheet's order, each with one of the puzzles that lead there."""
    groups: dict[str, dict[str, Record]] = {}
    for card in sorted(hunt.teams[0].cards, key=lambda card: hunt.sites.index(card.leads_to)):
        groups.setdefault(card.puzzle.name, {})[card.leads_to] = card.puzzle
    return groups.values()


def _possible(records: Iterable[Record]) -> frozenset[str]:
    return frozenset(device for record in records for device in record.guide.possible_devices())


def _players(hunt: Hunt, warnings: list[str], progress: Progress) -> bytes:
    document = Document(hunt.look, f"{hunt.title}: team covers")
    answers = [card.puzzle.answer for card in hunt.teams[0].cards]
    teaching: list[Block] = []
    lookups = []
    for puzzles in _by_kind(hunt):
        first, *_ = records = puzzles.values()
        if hunt.look.assist == "full":
            method = first.guide.method(_possible(records), answers)
            teaching += [Heading(f"How to solve {first.kind.title.lower()}"), Steps(method.steps)]
            # As on a handout, a figure's example goes with its look-up sheet.
            later = isinstance(first.guide.puzzle(workspace=False)[0], Figure)
            teaching += () if later else method.example
            lookups.append(document.blocks([*(method.example if later else ()), *method.lookup]))
        elif hunt.look.assist == "sample":
            used = (card.puzzle.guide.devices() for _, card in hunt.cards() if card.puzzle.name == first.name)
            teaching += sample(first.shown({"sample": hunt.look.sample}), frozenset().union(*used), answers, warnings)
    content: dict[str, Any] = {
        "heading": hunt.title,
        "flavor": hunt.look.flavor,
        "count": len(hunt.sites),
        "teaching": document.blocks(teaching),
        "lookups": lookups,
    }
    groups = batches((team.name for team in hunt.teams), lambda _: max(1, len(lookups)) / _BATCH_LOOKUPS)
    return bound(
        list(groups), lambda names: document.typeset("players", content | {"teams": names})[0], document.title, progress
    )


def _staff(hunt: Hunt, warnings: list[str], progress: Progress) -> bytes:
    document = Document(hunt.look.model_copy(update={"large_print": False}), f"{hunt.title}: staff sheets")
    general: list[Block] = []
    for puzzles in _by_kind(hunt):
        first, *_ = records = puzzles.values()
        general += [Heading(f"Hints for {first.kind.title.lower()}"), *_nudges(puzzles)]
        general.append(Steps(first.guide.method(_possible(records), []).steps))
    content: dict[str, Any] = {
        "heading": hunt.title,
        "finish": hunt.sites[-1],
        "routes": [
            {"team": team.name, "stops": [(card.code, card.leads_to) for card in team.cards]} for team in hunt.teams
        ],
        "piles": [
            {"label": pile.label, "site": pile.site, "cards": [(card.code, team.name) for team, card in pile.cards]}
            for pile in piles(hunt)
        ],
        "general": document.blocks(general),
        "answers": sorted(
            (card.code, team.name, card.hidden_at or "the start", card.leads_to, card.puzzle.answer, _own_hints(card))
            for team, card in hunt.cards()
        ),
    }
    return bound([content], lambda whole: document.typeset("staff", whole)[0], document.title, progress)


def _nudges(puzzles: dict[str, Record]) -> list[Text]:
    """Where the options give one kind several, each says which cards it is for."""
    sites: dict[str, list[str]] = {}
    for site, record in puzzles.items():
        sites.setdefault(_words(record.guide.hints()[0].blocks), []).append(site)
    return [
        Text(f"A nudge{f' for the cards to {listing(names)}' * (len(sites) > 1)}: {nudge}")
        for nudge, names in sites.items()
    ]


def _own_hints(card: Card) -> list[str]:
    """The author's, then those that are about this very card."""
    return [*card.puzzle.look.hint, *(_words(hint.blocks) for hint in card.puzzle.guide.hints() if hint.particular)]


def _words(blocks: Iterable[Block]) -> str:
    return " ".join(block.text for block in blocks if isinstance(block, Text))
