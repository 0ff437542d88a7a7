"""The optional parts of the install."""

from importlib.util import find_spec

from cluesmith.support.errors import PuzzleError

_MODULES = {
    "props": ("shapely", "ezdxf", "manifold3d"),
    "scan": ("cv2", "pi_heif"),
}


def installed(extra: str) -> bool:
    return all(map(find_spec, _MODULES[extra]))


def require(extra: str, job: str) -> None:
    if not installed(extra):
        raise PuzzleError(f'{job} needs the [{extra}] extra: run pip install ".[{extra}]" in the Cluesmith folder.')
