"""The library as strangers may use it: no files of the server, and no job that takes minutes."""

from collections.abc import Mapping
from typing import Any

from cluesmith import outputs
from cluesmith.core.kind import AnyKind
from cluesmith.core.options import Spec
from cluesmith.core.record import Record, all_specs
from cluesmith.kinds import kind_named
from cluesmith.outputs.picture.writers import picture, pixels
from cluesmith.puzzle import making
from cluesmith.support.errors import PuzzleError

PIXEL_LIMIT = 10_000_000
VARIANT_LIMIT = 40
# Variants times the message's length.
VARIANT_CHARACTERS = 4000


def web_specs(kind: AnyKind) -> dict[str, Spec]:
    return {name: spec for name, spec in all_specs(kind).items() if not spec.local}


def refuse_local(kind: AnyKind, values: Mapping[str, Any]) -> None:
    for name, spec in all_specs(kind).items():
        if spec.local and name in values:
            raise PuzzleError(f"{spec.flag} names a file, so it works only on the command line: drop it.", field=name)


def create(name: str, message: str, values: Mapping[str, Any], count: int | None = None) -> list[Record]:
    refuse_local(kind_named(name), values)
    most = min(VARIANT_LIMIT, VARIANT_CHARACTERS // max(1, len(message)))
    if isinstance(count, int) and count > max(most, 1):
        raise PuzzleError(
            f"The workshop makes at most {most} variants of this message: ask for fewer, or use the command line.",
            field="variants",
        )
    return making.create_variants(name, message, values, count)


def render(record: Record, format: str) -> outputs.Rendered:
    if format == "png":
        width, height = pixels(picture(record, []), record.look.length)
        if width * height > PIXEL_LIMIT:
            raise PuzzleError(
                f"The workshop makes PNGs of up to {PIXEL_LIMIT // 10**6} megapixels: "
                "give a smaller size, or take the SVG.",
                field="size",
            )
    return outputs.render(record, format)
