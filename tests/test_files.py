import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from cluesmith import PuzzleError, make
from cluesmith.support import writing
from cluesmith.support.decoding import decode, decoded


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_decoding(encoding):
    assert decoded("Café – it’s here".encode(encoding)) == ("Café – it’s here", encoding == "cp1252")


@pytest.mark.parametrize("text", ["„Fuß“ und „GRÖßE“", "«ÉTÉ» à Noël…", "SÃO JOÃO “IRMÔ", "PÅ “Å”"])
def test_windows_text_is_not_taken_for_damaged_utf8(text):
    assert decoded(text.encode("cp1252")).text == text


def test_a_text_that_is_not_unicode_or_has_a_stray_byte():
    assert decode(b"the caf\xe9") == "the café"
    with pytest.raises(PuzzleError, match="stray byte"):
        decode("café\n".encode() + b"it\x92s")
    with pytest.raises(PuzzleError, match="Line 2 has a byte"):
        decode("café\n".encode() + b"it\x92s", "utf-8")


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


def test_a_failure_while_swapping_names_its_own_file(tmp_path, monkeypatch):
    replace = Path.replace

    def locked(self, target):
        if target.name == "first":
            raise PermissionError(13, "Permission denied")
        return replace(self, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(PuzzleError, match=r'first" \(permission denied.*close it'):
        writing.write({tmp_path / "first": b"new", tmp_path / "last": b"new"})
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signal")
def test_a_request_to_stop_leaves_no_temporary_file(tmp_path):
    (tmp_path / "a.svg").write_bytes(b"old")
    script = (
        "import os, signal, cluesmith; os.fsync = lambda _: signal.raise_signal(signal.SIGTERM); "
        "cluesmith.make('glyph', 'Hi').save('a.svg')"
    )
    assert subprocess.run([sys.executable, "-c", script], cwd=tmp_path, check=False).returncode == -signal.SIGTERM
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a.svg": b"old"}


def test_two_names_for_one_file_on_a_disk_that_ignores_case(tmp_path, monkeypatch):
    def exists(self):
        return self.parent.is_dir() and self.name.lower() in [each.name.lower() for each in self.parent.iterdir()]

    monkeypatch.setattr(Path, "exists", exists)
    with pytest.raises(PuzzleError, match="its own name"):
        writing.write({tmp_path / "A.pdf": b"handout", tmp_path / "a.pdf": b"key"})
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "linux", reason="Other disks usually ignore case")
def test_names_that_differ_only_in_case_get_a_warning_elsewhere(tmp_path):
    with pytest.warns(UserWarning, match="differ only in case"):
        writing.write({tmp_path / "A.pdf": b"handout", tmp_path / "a.pdf": b"key"})
    assert (tmp_path / "A.pdf").read_bytes() == b"handout"


@pytest.mark.parametrize(
    "command",
    [
        "glyph Hi --backdrop map.jpg -o map.jpg",
        "glyph Hi --backdrop map.jpg -o link.jpg",
        "plain Hi --picture ./map.jpg -o a.pdf -o map.jpg",
        "render a.json --title New -o a.json",
        "worksheet words.json -o words.json",
    ],
)
def test_no_output_takes_the_place_of_an_input(run, command):
    Image.new("RGB", (40, 40), "grey").save("map.jpg")
    os.link("map.jpg", "link.jpg")
    Path("words.json").write_text("Bacon")
    run("morse", "E", "-o", "a.json")
    before = {path: path.read_bytes() for path in Path().iterdir()}
    assert "one of the inputs" in run(*command.split(), status=1).stderr
    assert {path: path.read_bytes() for path in Path().iterdir()} == before


def test_nor_in_the_library(tmp_path):
    Image.new("RGB", (40, 40), "grey").save(path := tmp_path / "map.jpg")
    with pytest.raises(PuzzleError, match="one of the inputs"):
        make("glyph", "Hi", backdrop=path).save(path)
    with pytest.raises(PuzzleError, match="one of the inputs"):
        make("glyph", "Hi").save(path, backdrop=path)


@pytest.mark.parametrize(
    "command", ["plain Hi --picture empty", "glyph Hi --backdrop empty", "morse E --logo empty", "words empty"]
)
def test_an_empty_file_is_an_error(run, command):
    Path("empty").touch()
    assert "is empty" in run(*command.split(), *([] if "words" in command else ["-o", "a.pdf"]), status=1).stderr
