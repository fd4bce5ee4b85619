"""Files of a bundle that its user has changed: naming the change, and keeping the file."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from zoo.common.base.files import parse_json, sha256
from zoo.common.bundle.manifest import FileEntry

EDITED = "was edited"
EDITS_SHOWN = 3


def file_entry(path: Path) -> FileEntry:
    return FileEntry(sha256(path), path.stat().st_size)


def set_aside(path: Path, entry: FileEntry) -> Path | None:
    """Renames a file that is no longer what was exported, and returns its new path."""
    if not path.is_file() or (found := file_entry(path)) == entry:
        return None
    return path.rename(path.with_name(f"{path.name}.edited-{found.sha256[:8]}"))


def kept_note(kept: Path, folder: Path) -> str:
    name = kept.relative_to(folder).as_posix()
    return f"{name.rpartition('.')[0]} had changed since it was exported. That version is kept as {name}."


def describe_edit(path: Path, entry: FileEntry, original: bytes | None) -> str | None:
    """What was changed in a config, if it is still JSON and `original` is what the export wrote."""
    if original is None or hashlib.sha256(original).hexdigest() != entry.sha256:
        return None
    with suppress(ValueError):
        edits = list(_edits(json.loads(original), parse_json(path.read_bytes()), ""))
        more = f"; and {len(edits) - EDITS_SHOWN} more" if len(edits) > EDITS_SHOWN else ""
        return f"{EDITED}: {'; '.join(edits[:EDITS_SHOWN]) or 'only its layout differs'}{more}"
    return None


def _edits(old: Any, new: Any, key: str) -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        for name in old | new:
            yield from _edits(old.get(name), new.get(name), f"{key}.{name}" if key else name)
    elif old != new:
        yield f"{key:.100} is {json.dumps(new):.60}, and was exported as {json.dumps(old):.60}"
