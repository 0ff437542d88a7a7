"""A room in the workshop."""

from fastapi.responses import Response

from cluesmith.model.room import Room
from cluesmith.room.options import Plan, RoomReading, option_groups
from cluesmith.room.reading import needs_of
from cluesmith.service import rooms as service
from cluesmith.sheets.mixing import options_for
from cluesmith.sheets.written import recipe_cells, with_header
from cluesmith.support.reports import notify
from cluesmith.web.downloads import room_download
from cluesmith.web.workshop.drafts import Object, TableJob
from cluesmith.web.workshop.fields import fields_in, labels_for, typed_for, values_in
from cluesmith.web.workshop.images import pdf_images
from cluesmith.web.workshop.tables import picture_reader, sheet_of, table_with

FIELDS = [field for field in fields_in(option_groups()) if field.name not in RoomReading.model_fields]
NEEDS = needs_of(RoomReading())
_LABELS = labels_for(FIELDS)


def draft_of(room: Room) -> Object:
    rows, difficulty = [], Plan.parse(room.plan).difficulty
    for name, _combination, needs, inside, puzzle in room.stations:
        cells = dict(recipe_cells(puzzle, {**options_for(puzzle.kind.name, difficulty, ()), **room.plan}))
        riddle = {} if puzzle.kind.hides_message else {"riddle": puzzle.message}
        own = {column: text for column, text in cells.items() if column not in ("message", "lock", "solution")}
        place = {"station": name, "combination": puzzle.solution.shown, "needs": "; ".join(needs), "inside": inside}
        rows.append(place | riddle | own)
    return table_with(*with_header(rows), NEEDS) | {"options": typed_for(room.options, FIELDS)}


def _room_of(job: TableJob) -> Room:
    earlier = None if job.earlier is None else service.open_room(job.earlier)
    room = service.make(sheet_of(job.draft), values_in(job.draft.options, FIELDS), picture_reader(job.draft), earlier)
    notify(*room.notices)
    return room


def download(job: TableJob) -> Response:
    with _LABELS.listening() as remarks:
        return room_download(_room_of(job), job.want, remarks)


def preview(job: TableJob) -> Object:
    with _LABELS.listening() as remarks:
        room = _room_of(job)
        if job.want == "host.pdf":
            images = pdf_images(service.file(room, job.want), "For the host")
        else:
            images = pdf_images(service.first_cards(room), "Cards")
        proof, *rest = service.summary(room)
        return {"images": images, "proof": proof, "time": "".join(rest), "remarks": remarks()}
