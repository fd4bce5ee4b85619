"""Files that appear whole or not at all, and their hashes."""

import hashlib
import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from uuid import uuid4

from zoo.common.errors import Refused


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


def read_json_object(path: Path) -> dict[str, Any]:
    """A JSON file of the user's."""
    try:
        content = json.loads(path.read_bytes())
    except ValueError as error:
        raise Refused(f"{path} is not valid JSON: {error}. Correct it, or download it again.") from error
    if not isinstance(content, dict):
        raise Refused(f"{path} must hold one JSON object. Correct it, or download it again.")
    return content
