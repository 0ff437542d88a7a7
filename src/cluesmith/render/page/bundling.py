"""A players' page is one file, so its ES modules are joined into one script.

They use only `import { a, b } from "…";` and `export` before a declaration, and no string runs over two lines.
"""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

SCRIPTS = Path(__file__).parent / "scripts"
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function|const|class) (\w+))", re.MULTILINE)
# Indentation and comments, which a phone need not fetch.
_SPARE = re.compile(r"^\s*(//.*\n|/\*\*(?s:.*?)\*/\s*)?", re.MULTILINE)


def bundle(main: Path, tools: Mapping[str, Path]) -> str:
    """It calls the main module's `start` with each kind's `tool`, by the kind's name."""
    sources: dict[Path, str] = {}
    for path in (main, *tools.values()):
        _gather(path.resolve(), sources)
    by_kind = ",".join(f"{json.dumps(kind)}:{_name(path)}.tool" for kind, path in tools.items())
    return "\n".join(['"use strict";const modules = {};', *sources.values(), f"{_name(main)}.start({{{by_kind}}});"])


def _gather(path: Path, sources: dict[Path, str]) -> None:
    """After all that it imports."""
    if path not in sources:
        source, imported = _linked(path)
        for each in imported:
            _gather(each, sources)
        sources[path] = source


@cache
def _linked(path: Path) -> tuple[str, list[Path]]:
    def found(address: str) -> Path:
        shared = address.removeprefix("cluesmith/")
        return (path.parent / address if shared == address else SCRIPTS / shared).resolve()

    source = path.read_text("utf-8")
    imported, exported = [found(address) for _names, address in _IMPORT.findall(source)], _EXPORT.findall(source)
    body = _IMPORT.sub(lambda line: f"const {line[1]} = {_name(found(line[2]))};", _EXPORT.sub("", source))
    return f"{_name(path)} = (() => {{\n{_SPARE.sub('', body)}return {{ {', '.join(exported)} }};\n}})();", imported


def _name(path: Path) -> str:
    """Without the path of this machine."""
    return f'modules["{path.parent.name}/{path.name}"]'
