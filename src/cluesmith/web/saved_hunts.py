"""Opening an earlier hunt in the workshop: its file, and what its options put in the form."""

import io
import zipfile
from typing import Any

from cluesmith.hunt.teams import TeamOptions
from cluesmith.locale import using_language
from cluesmith.model.hunt import Hunt
from cluesmith.service import hunts
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.support.json_files import parse_json
from cluesmith.web.limits import HUNTS

_SAVED_LIMIT = 6 * files.MEGABYTE


def saved_hunt(data: bytes) -> Hunt:
    """From its JSON file, or from the zip that holds that."""
    if data.startswith(b"PK"):
        try:
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                entry = next(each for each in archive.infolist() if each.filename.rpartition("/")[2] == "hunt.json")
                if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile
                data = archive.open(entry).read(_SAVED_LIMIT + 1)
        except Exception:  # A damaged archive can fail in many ways.
            raise PuzzleError("This file holds no hunt.json: choose that, or the zip that it came in.") from None
    files.check_size(len(data), _SAVED_LIMIT, "The saved hunt")
    return hunts.open_hunt(parse_json(data), HUNTS)


def options_of(hunt: Hunt) -> dict[str, Any]:
    return hunt.event.plan.model_dump(exclude_defaults=True) | hunt.look.chosen() | hunt.layout.chosen()


def teams_of(hunt: Hunt) -> dict[str, Any]:
    """As an author would have typed them."""
    names = [team.name for team in hunt.teams]
    with using_language(hunt.locale):
        is_numbered = names == TeamOptions(teams=len(names)).names()
    typed = (
        TeamOptions.parse({"team_names": names}).team_names if set(',;"') & set("".join(names)) else ", ".join(names)
    )
    return {"teams": len(names), "team_names": "" if is_numbered else typed}
