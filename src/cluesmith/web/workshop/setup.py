"""All that the page needs to know before it can draw an editor."""

from pathlib import Path

from cluesmith.kinds import entries, kind_named
from cluesmith.model.lexicon import LANGUAGES
from cluesmith.room.making import UNUSED
from cluesmith.support.extras import installed
from cluesmith.web.downloads import downloads_for
from cluesmith.web.workshop import hunts, lists, opening, rooms, solving, words, worksheets
from cluesmith.web.workshop.drafts import Object
from cluesmith.web.workshop.examples import examples
from cluesmith.web.workshop.fields import label_of, puzzle_fields
from cluesmith.web.workshop.tables import column_choices
from cluesmith.worksheet.checking import UNPRINTED

_SAMPLES = Path(__file__).parent.parent / "static/samples"


def setup() -> Object:
    fields = {
        "puzzle": puzzle_fields(),
        "hunt": hunts.FIELDS,
        "room": rooms.FIELDS,
        "worksheet": worksheets.FIELDS,
        "words": words.FIELDS,
        "tags": lists.TAG_FIELDS,
        "reading": opening.FIELDS,
    }
    return {
        "kinds": [_kind(name, entry.summary) for name, entry in entries().items()],
        "fields": {page: [field.described() for field in own] for page, own in fields.items()},
        "columns": {
            "hunt": column_choices(hunts.NEEDS),
            "room": column_choices(rooms.NEEDS, UNUSED),
            "worksheet": column_choices(worksheets.NEEDS, UNPRINTED),
        },
        "solveLabels": solving.LABELS.labels,
        "wordLists": sorted(LANGUAGES.items(), key=lambda each: each[1]),
        "extras": [extra for extra in ("props", "scan") if installed(extra)],
        "samples": sorted(path.stem for path in _SAMPLES.glob("*.webp")),
        "examples": examples(),
    }


def _kind(name: str, summary: str) -> Object:
    kind = kind_named(name)
    downloads = [{"file": each.file, "label": each.label, "group": each.group} for each in downloads_for(kind)]
    return {
        "name": name,
        "label": label_of(name),
        "summary": summary,
        "example": kind.example,
        "takesWords": kind.takes_words,
        "downloads": downloads,
    }
