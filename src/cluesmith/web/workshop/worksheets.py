"""A worksheet in the workshop."""

from fastapi.responses import Response

from cluesmith.model.sheet_options import Reading
from cluesmith.model.worksheet import Worksheet
from cluesmith.render.print.worksheet.pages import first_pages
from cluesmith.service import worksheets as service
from cluesmith.sheets.mixing import options_for
from cluesmith.sheets.written import recipe_cells, with_header
from cluesmith.support.errors import PuzzleError, quote
from cluesmith.support.reports import notify
from cluesmith.web.limits import WORKSHEETS, check_painting
from cluesmith.web.replies import attachment
from cluesmith.web.workshop.drafts import Object, TableJob
from cluesmith.web.workshop.fields import fields_in, labels_for, typed_for, values_in
from cluesmith.web.workshop.images import page_images, pdf_images
from cluesmith.web.workshop.tables import picture_reader, sheet_of, table_with
from cluesmith.worksheet.amending import rows_in
from cluesmith.worksheet.options import Plan, option_groups
from cluesmith.worksheet.reading import needs_of

FIELDS = [field for field in fields_in(option_groups()) if field.name not in Reading.model_fields]
NEEDS = needs_of(Reading())
_LABELS = labels_for(FIELDS)
# By the name of each download, its format and its options.
_DOWNLOADS = {"worksheet.pdf": ("pdf", {}), "key.pdf": ("pdf", {"sheet": "key"}), "worksheet.json": ("json", {})}


def draft_of(worksheet: Worksheet) -> Object:
    rows, difficulty = [], Plan.parse(worksheet.plan).difficulty
    for prompt, puzzle in rows_in(worksheet):
        usual = {**options_for(puzzle.kind.name, difficulty, ()), **worksheet.plan, "seed": puzzle.options.seed}
        rows.append({"prompt": prompt, **dict(recipe_cells(puzzle, usual))})
    return table_with(*with_header(rows), NEEDS) | {"options": typed_for(worksheet.options, FIELDS)}


def _worksheet_of(job: TableJob) -> Worksheet:
    earlier = None if job.earlier is None else service.open_worksheet(job.earlier, WORKSHEETS)
    # The page shows all options that hold, so none is carried over.
    printed = Worksheet(earlier.versions, plan={"seed": earlier.plan.get("seed", 0)}) if earlier else None
    options = {"seed": 0} | values_in(job.draft.options, FIELDS)
    worksheet = service.make(sheet_of(job.draft), options, WORKSHEETS, picture_reader(job.draft), printed)
    check_painting(worksheet.puzzles)
    notify(*worksheet.notices)
    return worksheet


def download(job: TableJob) -> Response:
    if job.want not in _DOWNLOADS:
        raise PuzzleError(f"A worksheet has no download called {quote(job.want)}: choose one from the list.")
    with _LABELS.listening() as remarks:
        return attachment(job.want, service.render(_worksheet_of(job), *_DOWNLOADS[job.want]), remarks())


def preview(job: TableJob) -> Object:
    with _LABELS.listening() as remarks:
        worksheet = _worksheet_of(job)
        if job.want == "key.pdf":
            images = pdf_images(service.render(worksheet, *_DOWNLOADS["key.pdf"]), "Answer key")
        else:
            images = page_images("png", first_pages(worksheet), "Worksheet")
        proof = worksheet.proof.capitalize()
        return {"images": images, "proof": proof, "minutes": worksheet.minutes, "remarks": remarks()}
