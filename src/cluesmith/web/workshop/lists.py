"""Lists of words and of names in the workshop: reading their files, and name tags."""

import re

from fastapi.responses import Response

from cluesmith.model.options import specs
from cluesmith.model.pictures import bytes_of
from cluesmith.model.sheet_options import Reading
from cluesmith.model.word_lists import as_one_text
from cluesmith.service import tags
from cluesmith.service.word_files import words_and_prompts
from cluesmith.sheets.names import names_in
from cluesmith.web.limits import WORKSHEETS
from cluesmith.web.replies import attachment
from cluesmith.web.workshop import opening
from cluesmith.web.workshop.drafts import Form, Object
from cluesmith.web.workshop.fields import fields_in, labels_for, values_in
from cluesmith.web.workshop.images import image

TAG_FIELDS = fields_in({"Tags": specs(tags.TagOptions)})


def list_in_file(form: Form) -> Object:
    """As the text for its field."""
    with labels_for(opening.FIELDS).listening() as remarks:
        data, reading = bytes_of(form.file), Reading.parse(values_in(form.options, opening.FIELDS))
        if form.options.get("field") == "names":
            return {"text": "\n".join(names_in(data, reading, WORKSHEETS)), "remarks": remarks()}
        return {"text": as_one_text(words_and_prompts(data, reading, WORKSHEETS)), "remarks": remarks()}


def _names(form: Form) -> list[str]:
    return [name.strip() for name in re.split("[\n,;]", form.options.get("names", "")) if name.strip()]


def preview_tags(form: Form) -> Object:
    with labels_for(TAG_FIELDS).listening() as remarks:
        page = tags.first_page(_names(form), values_in(form.options, TAG_FIELDS))
        return {
            "images": [image("png", page, "The first page of tags")],
            "count": len(_names(form)),
            "remarks": remarks(),
        }


def download_tags(form: Form) -> Response:
    with labels_for(TAG_FIELDS).listening() as remarks:
        format = form.options.get("format", "pdf")
        data = tags.render(_names(form), format, values_in(form.options, TAG_FIELDS))
        return attachment(f"tags.{format}", data, remarks())
