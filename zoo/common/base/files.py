"""Files that appear whole or not at all, and their hashes."""

import hashlib
import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from zoo.common.base.errors import Refused
from zoo.common.base.units import MIB, show_size

MAX_JSON_BYTES, MAX_DEPTH = 256 * MIB, 64


def user_path(given: str | Path) -> Path:
    """The libraries below, and the manifest, can hold only names that are UTF-8."""
    path = Path(os.path.expanduser(given)).absolute()  # noqa: PTH111  (Path's own raises for an unknown ~name)
    if re.search("[\0\ud800-\udfff]", str(path)):
        raise Refused(f"The path {str(path)!a} is not UTF-8 text. Rename it.")
    return path


@contextmanager
def appearing(target: Path) -> Iterator[Path]:
    """A path to write to, which takes the place of `target` if the block ends well."""
    target.parent.mkdir(parents=True, exist_ok=True)
    partial = target.with_name(f".{target.name}.{uuid4().hex[:8]}.partial")
    try:
        yield partial
        os.replace(partial, target)
    finally:
        partial.unlink(missing_ok=True)


def write_atomically(target: Path, content: bytes | str) -> None:
    with appearing(target) as partial:
        partial.write_bytes(content.encode() if isinstance(content, str) else content)


def sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def folder_size(folder: Path) -> int:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file())


def parse_json(content: bytes) -> Any:
    """Raises ValueError, also for nesting so deep that any later walk of it would overflow the stack."""
    with suppress(RecursionError):
        level = [value := json.loads(content)]
        for _ in range(MAX_DEPTH + 1):
            if not (nested := [item for item in level if isinstance(item, dict | list)]):
                return value
            level = [inner for item in nested for inner in (item.values() if isinstance(item, dict) else item)]
    raise ValueError(f"it is nested more than {MAX_DEPTH} deep")


def read_json_object(path: Path) -> dict[str, Any]:
    """A JSON file of the user's."""
    if path.stat().st_size > MAX_JSON_BYTES:
        raise Refused(f"{path} is over {show_size(MAX_JSON_BYTES)}, as no config or tokenizer is. Download it again.")
    try:
        content = parse_json(path.read_bytes())
    except ValueError as error:
        raise Refused(f"{path} is not valid JSON: {error}. Correct it, or download it again.") from error
    if not isinstance(content, dict):
        raise Refused(f"{path} must hold one JSON object. Correct it, or download it again.")
    return content
