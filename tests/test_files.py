from pathlib import Path

import pytest

from cluesmith import PuzzleError
from cluesmith.support import files, writing


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_decoding(encoding):
    assert files.decode("Café – it’s here".encode(encoding)) == "Café – it’s here"


def test_one_unwritable_file_stops_them_all(tmp_path):
    (tmp_path / "old").write_bytes(b"old")
    with pytest.raises(PuzzleError, match=r"missing.*no such file"):
        writing.write({tmp_path / "old": b"new", tmp_path / "missing" / "x": b"new"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"old": b"old"}


def test_an_interruption_between_files_puts_them_back(tmp_path, monkeypatch):
    for name in "ac":
        (tmp_path / name).write_bytes(b"old")
    replace = Path.replace

    def interrupted(self, target):
        if target.name == "c":
            raise KeyboardInterrupt
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", interrupted)
    with pytest.raises(KeyboardInterrupt):
        writing.write({tmp_path / name: b"new" for name in "abc"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old", "c": b"old"}


def test_a_private_file_stays_private(tmp_path):
    (tmp_path / "key").touch(0o600)
    before = (tmp_path / "key").stat().st_mode
    writing.write({tmp_path / "key": b"new"})
    assert (tmp_path / "key").stat().st_mode == before
