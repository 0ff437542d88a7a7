"""The author's JSON file."""

from cluesmith.core.record import Record, to_json


def write_json(record: Record, warnings: list[str]) -> bytes:
    return to_json(record.data()).encode()
