"""A single puzzle in the workshop."""

from fastapi.responses import Response

from cluesmith.drawing.themes import is_light
from cluesmith.kinds import kind_named
from cluesmith.locale import using_language
from cluesmith.model.blocks import Rules
from cluesmith.model.kind import SEED_LIMIT
from cluesmith.model.making import recipe_from, with_clue_of
from cluesmith.model.puzzle import Puzzle
from cluesmith.render.picture.writers import write_svg
from cluesmith.render.print.puzzle.sheets import pages
from cluesmith.render.typeset.fonts import check_characters
from cluesmith.render.warnings import own_words, spoiler_warnings
from cluesmith.service import puzzles as service
from cluesmith.store.puzzles import options_data, puzzle_data
from cluesmith.support.reports import notify, warn
from cluesmith.web import limits
from cluesmith.web.downloads import files_for
from cluesmith.web.queues import QUICK, SLOW, Lane
from cluesmith.web.replies import attachment
from cluesmith.web.workshop.drafts import Object, PuzzleDraft, PuzzleJob
from cluesmith.web.workshop.fields import labels_for, puzzle_fields, typed_for, values_in, whole_number
from cluesmith.web.workshop.images import image, page_images

# Across a painted ground.
_PREVIEW_PIXELS = 640
_USUAL_LENGTH = 150
_SHEETS = {"handout": "Handout", "hints": "Hint cards", "key": "Answer key"}


def lane_for(job: PuzzleJob) -> Lane:
    """Whatever takes long or much memory gets a process of its own."""
    draft = job.draft
    words = draft.options.get(f"{draft.kind}.words", "")
    lengths = len(draft.message), len(words), *(len(str(file.get("message"))) for file in _files(job))
    is_usual = max(lengths) <= _USUAL_LENGTH and draft.variants.strip() in ("", "1")
    return QUICK if is_usual and job.want != "pages" else SLOW


def draft_of(puzzle: Puzzle) -> Object:
    options = typed_for(options_data(puzzle), puzzle_fields(puzzle.kind.name))
    return {"kind": puzzle.kind.name, "message": puzzle.message, "options": options, "saved": puzzle_data(puzzle)}


def _files(job: PuzzleJob) -> list[Object]:
    """Those whose very clue is kept if it still fits."""
    return [file for file in (job.earlier, job.draft.saved) if file]


def _puzzles_of(job: PuzzleJob) -> list[Puzzle]:
    draft = job.draft
    values, count = values_in(draft.options, puzzle_fields(draft.kind)), whole_number(draft.variants, "variants")
    # The page hides these unless there is something to weather.
    if not values.keys() & {"theme", "backdrop"}:
        values = {name: value for name, value in values.items() if name not in ("shape", "wear", "texture_seed")}
    for file in _files(job) if count == 1 else ():
        recipe = recipe_from(kind_named(draft.kind), draft.message, values)
        if kept := with_clue_of(service.open_puzzle(file), recipe):
            return [kept]
    return limits.make(draft.kind, draft.message, values, None if count == 1 else count)


def download(job: PuzzleJob) -> Response:
    with labels_for(puzzle_fields(job.draft.kind)).listening() as remarks:
        return attachment(*files_for(_puzzles_of(job), job.want, job.draft.combine), remarks())


def preview(job: PuzzleJob) -> Object:
    with labels_for(puzzle_fields(job.draft.kind)).listening() as remarks:
        puzzles = _puzzles_of(job)
        number = min(job.variant, len(puzzles))
        puzzle = puzzles[number - 1]
        if job.another:
            return {"seed": _another_seed(job.draft, puzzle, number), "remarks": remarks()}
        notify(*puzzle.notices)
        # So that what cannot be printed is known now, and not at the download.
        check_characters(own_words(puzzle, "title", "flavor", "footer", "sample", "hint", "solution"), None)
        warn(*spoiler_warnings(puzzle, "title", "flavor", "hint"))
        check_characters(puzzle.own_text if puzzle.kind.takes_words else {}, None)
        facts = {"effort": f"{puzzle.effort_in_words}; {puzzle.time_in_words}" if puzzle.kind.hides_message else ""}
        with using_language(puzzle.locale):
            return facts | {
                "images": _images(puzzle, job.want),
                "ground": _ground(puzzle),
                "variant": [number, len(puzzles)],
                "answer": puzzle.solution.shown,
                "key": puzzle.key_to_give,
                "others": puzzle.solution.others,
                "text": puzzle.as_text,
                "rules": _rules(puzzle),
                "remarks": remarks(),
            }


def _another_seed(draft: PuzzleDraft, first: Puzzle, number: int) -> str | None:
    """One that makes a difference."""
    if first.kind.varied_by is None:
        warn("This kind has only one puzzle for a message: for a different one, change the wording.")
        return None
    for step in range(1, 2 + min(20, 2000 // (1 + len(first.message) + len(first.own_text.get("words", ""))))):
        seed = str((first.options.seed + step) % (SEED_LIMIT + 1))
        tried = draft.model_copy(update={"options": draft.options | {f"{draft.kind}.seed": seed}})
        if _puzzles_of(PuzzleJob(draft=tried))[:number][-1].clue != first.clue:
            return seed
    warn("This is the only puzzle that was found: for a different one, change the options or the wording.")
    return None


def _images(puzzle: Puzzle, view: str) -> list[Object]:
    if view == "pages":
        sheets = {name: pages([puzzle.restyled({"sheet": sheet})], "png") for sheet, name in _SHEETS.items()}
        return [each for name, images in sheets.items() for each in page_images("png", images, name)]
    picture = write_svg(puzzle.restyled({"solved": view == "solution"}), _PREVIEW_PIXELS)
    return [image("svg", picture, "The solution" if view == "solution" else "The puzzle")]


def _ground(puzzle: Puzzle) -> str:
    """What a clear picture must lie on to be seen."""
    colours = puzzle.look.colours
    return "" if not colours.transparent else "on-dark" if is_light(colours.ink) else "on-light"


def _rules(puzzle: Puzzle) -> str:
    """What players need besides a bare picture."""
    guide = puzzle.guide
    steps, blocks = guide.steps(guide.devices()), guide.puzzle(is_taught=False)
    lines = [f"{n}. {step.lead} {step.text}".replace(".  ", ". ") for n, step in enumerate(steps, 1)]
    keys = [f"{block.title}: {'; '.join(block.lines)}" for block in blocks if isinstance(block, Rules)]
    return "\n".join([*lines, *keys])
