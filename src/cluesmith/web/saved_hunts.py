"""Opening an earlier hunt in the workshop: its file, and what its options put in the form."""

import io
import zipfile
from typing import Any

from cluesmith.hunt.model import Hunt
from cluesmith.hunt.options import Plan
from cluesmith.hunt.saved import load_hunt_within
from cluesmith.support import files
from cluesmith.support.errors import PuzzleError
from cluesmith.support.reports import collecting_reports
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
    with collecting_reports():
        return load_hunt_within(HUNTS, data)


def options_of(hunt: Hunt) -> dict[str, Any]:
    return (
        dict(hunt._plan or {})
        | hunt._look.chosen()
        | hunt._layout.chosen()
        | ({"finale": hunt.finale} if hunt.finale else {})
    )


def teams_of(hunt: Hunt) -> dict[str, Any]:
    """As an author would have typed them."""
    names = Plan.parse({"team_names": [team.name for team in hunt.teams]}).team_names
    is_numbered = [team.name for team in hunt.teams] == Plan(teams=len(hunt.teams), locale=hunt.locale).names()
    plain_names = (
        names
        if any(mark in team.name for team in hunt.teams for mark in ',;"')
        else names.replace('","', ", ").strip('"')
    )
    return {"teams": len(hunt.teams), "team_names": "" if is_numbered else plain_names}
