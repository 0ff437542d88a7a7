"""The routes that the page calls. They change with the page, and are no part of the documented API."""

from fastapi import APIRouter, Request
from fastapi.responses import Response

from cluesmith.web.queues import HEAVY, QUICK, SLOW, queued
from cluesmith.web.workshop import hunts, lists, opening, puzzles, rooms, solving, words, worksheets
from cluesmith.web.workshop.drafts import Form, HuntJob, Object, Pasted, PuzzleJob, TableJob, Upload
from cluesmith.web.workshop.setup import setup

router = APIRouter(prefix="/workshop", include_in_schema=False)


@router.get("/setup")
async def get_setup(request: Request) -> Object:
    return await queued(request, QUICK, setup)


@router.post("/puzzle/preview")
async def preview_puzzle(job: PuzzleJob, request: Request) -> Object:
    return await queued(request, puzzles.lane_for(job), puzzles.preview, job)


@router.post("/puzzle/download")
async def download_puzzle(job: PuzzleJob, request: Request) -> Response:
    return await queued(request, HEAVY, puzzles.download, job)


@router.post("/hunt/preview")
async def preview_hunt(job: HuntJob, request: Request) -> Object:
    return await queued(request, SLOW, hunts.preview, job)


@router.post("/hunt/download")
async def download_hunt(job: HuntJob, request: Request) -> Response:
    return await queued(request, HEAVY, hunts.download, job)


@router.post("/worksheet/preview")
async def preview_worksheet(job: TableJob, request: Request) -> Object:
    return await queued(request, SLOW, worksheets.preview, job)


@router.post("/worksheet/download")
async def download_worksheet(job: TableJob, request: Request) -> Response:
    return await queued(request, HEAVY, worksheets.download, job)


@router.post("/room/preview")
async def preview_room(job: TableJob, request: Request) -> Object:
    return await queued(request, SLOW, rooms.preview, job)


@router.post("/room/download")
async def download_room(job: TableJob, request: Request) -> Response:
    return await queued(request, HEAVY, rooms.download, job)


@router.post("/open")
async def open_file(upload: Upload, request: Request) -> Object:
    return await queued(request, SLOW, opening.open_file, upload)


@router.post("/paste")
async def paste(pasted: Pasted, request: Request) -> Object:
    return await queued(request, QUICK, opening.paste, pasted)


@router.post("/list")
async def open_list(form: Form, request: Request) -> Object:
    return await queued(request, SLOW, lists.list_in_file, form)


@router.post("/tags/preview")
async def preview_tags(form: Form, request: Request) -> Object:
    return await queued(request, SLOW, lists.preview_tags, form)


@router.post("/tags/download")
async def download_tags(form: Form, request: Request) -> Response:
    return await queued(request, HEAVY, lists.download_tags, form)


@router.post("/words")
async def find_words(form: Form, request: Request) -> Object:
    return await queued(request, SLOW, words.search, form)


@router.post("/spelling")
async def spell_word(form: Form, request: Request) -> Object:
    return await queued(request, SLOW, words.spelled, form)


@router.post("/solve")
async def solve(form: Form, request: Request) -> Object:
    return await queued(request, HEAVY if form.file else QUICK, solving.solve, form)
