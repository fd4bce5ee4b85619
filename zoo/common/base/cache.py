"""Finished work, kept between runs under a key made of everything that it depends on."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from pydantic import ValidationError

from zoo.common.base.files import folder_size, sha256, user_path, write_atomically
from zoo.common.base.records import adapter_of

T = TypeVar("T")

# Only these are ever listed or cleared, so a cache folder may hold other things.
FOLDER_KINDS = ("quantized", "measured", "tokenizers", "unshared", "hub", "trials", "samples", "pictures")
NOTE_KINDS = (
    "hashes",
    "receipts",
    "verdicts",
    "cuts",
    "speeds",
    "agreements",
    "failures",
    "calibrations",
    "tables",
    "spreads",
)
_KEY = "[0-9a-f]" * 32 + "*"
_SEAL = "seal.json"


def default_root() -> Path:
    return Path(os.environ.get("ZOO_CACHE") or Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "zoo")


@dataclass(frozen=True)
class Entry:
    kind: str
    key: str
    label: str
    bytes: int


@dataclass(frozen=True)
class Cache:
    root: Path

    @classmethod
    def at(cls, root: str | Path | None = None) -> "Cache":
        return cls(user_path(root or default_root()))

    def recall(self, kind: str, key: str, shape: type[T]) -> T | None:
        return read_record(self.root / kind / f"{key}.json", shape)

    def remember(self, kind: str, key: str, value: Any) -> None:
        with self._lock(self.root / kind):  # so that a partial file can only be a killed writer's
            for leftover in (self.root / kind).glob(".*.partial"):
                leftover.unlink()
            write_record(self.root / kind / f"{key}.json", value)

    def log_file(self, key: str) -> Path:
        return self.root / "logs" / f"{key}.zoo.log"

    @contextmanager
    def folder(self, kind: str, key: str, label: str) -> Iterator[Path]:
        """A folder for one piece of work. A second process that wants the same waits, and then finds it done."""
        folder = self.root / kind / key
        with self._lock(folder):
            write_atomically(folder / "label", label)
            for leftover in folder.rglob("*.partial"):
                leftover.unlink()
            yield folder

    def entries(self) -> list[Entry]:
        return [
            Entry(kind, label.parent.name, label.read_text("utf-8", "replace"), folder_size(label.parent))
            for kind in FOLDER_KINDS
            for label in sorted((self.root / kind).glob(f"{_KEY}/label"))
        ]

    def clear(self) -> list[Entry]:
        """Removes all that no export is using, and returns what it removed."""
        removed = []
        for entry in self.entries():
            folder = self.root / entry.kind / entry.key
            try:
                with self._lock(folder).acquire(blocking=False):
                    shutil.rmtree(folder)
            except Timeout:
                continue
            removed.append(entry)
        for pattern in (f"logs/{_KEY}.zoo.log", *(f"{kind}/{_KEY}.json" for kind in NOTE_KINDS)):
            for note in self.root.glob(pattern):
                note.unlink()
        return removed

    def _lock(self, folder: Path) -> FileLock:
        folder.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(folder.with_suffix(".lock"))


def read_record(path: Path, shape: type[T]) -> T | None:
    """None for a record that is missing or damaged: either way the work is done again."""
    try:
        return adapter_of(shape).validate_json(path.read_bytes())
    except (FileNotFoundError, ValidationError):
        return None


def seal(folder: Path, names: Iterable[str]) -> None:
    """Vouches for files that are now whole. A power cut can still leave them empty, cut or zeroed."""
    write_record(folder / _SEAL, {name: sha256(folder / name) for name in names})


def is_sealed(folder: Path) -> bool:
    hashes = read_record(folder / _SEAL, dict[str, str])
    return hashes is not None and all(
        (folder / name).is_file() and sha256(folder / name) == wanted for name, wanted in hashes.items()
    )


def write_record(path: Path, value: Any) -> None:
    write_atomically(path, adapter_of(type(value)).dump_json(value))
