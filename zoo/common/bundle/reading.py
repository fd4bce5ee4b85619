"""Opening a bundle. A file is checked against the manifest before it is used."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic

from pydantic import ValidationError

from zoo.common.base.errors import Refused, ZooError, describe_invalid
from zoo.common.base.files import parse_json, sha256, user_path
from zoo.common.bundle.manifest import MANIFEST, TOKENIZER_FOLDER, M
from zoo.common.bundle.upgrade import deserialize
from zoo.common.text.tokenizer import FILES, Tokenizer


@dataclass(frozen=True)
class Bundle(Generic[M]):
    folder: Path
    manifest: M
    _checked: set[str] = field(default_factory=set)

    def file(self, name: str) -> Path:
        if name not in self._checked:
            if fault := self.fault(name):
                raise _damaged(self.folder, fault)
            self._checked.add(name)
        return self.folder / name

    def edited(self, name: str) -> Path:
        """A config, which people tune by hand and so may differ from the one that was exported."""
        if fault := self.unreadable(name):
            raise _damaged(self.folder, fault)
        return self.folder / name

    def unreadable(self, name: str) -> str | None:
        path = self.folder / name
        if not any(path.resolve().is_relative_to(home) for home in _homes(self.folder.resolve())):
            return f"{name} is a link that leads outside the bundle"
        return None if name in self.manifest.files and path.is_file() else f"{name} is missing"

    def fault(self, name: str) -> str | None:
        if fault := self.unreadable(name):
            return fault
        path, entry = self.folder / name, self.manifest.files[name]
        if (size := path.stat().st_size) != entry.bytes:
            fault = "is cut short" if size < entry.bytes else "has changed"
            return f"{name} {fault}: it has {size} bytes, not {entry.bytes}"
        return None if sha256(path) == entry.sha256 else f"{name} has changed since it was exported"

    def tokenizer(self) -> Tokenizer:
        for name in FILES:
            self.file(f"{TOKENIZER_FOLDER}/{name}")
        return Tokenizer.read(self.folder / TOKENIZER_FOLDER)


def open_bundle(folder: str | Path, shape: type[M]) -> Bundle[M]:
    bundle = read_bundle(folder, shape)
    if gap := next(bundle.manifest.gaps(), None):
        raise _damaged(bundle.folder, gap)
    return bundle


def read_bundle(folder: str | Path, shape: type[M]) -> Bundle[M]:
    """Whatever gaps its manifest has. `Manifest` itself reads the part that all kinds share."""
    folder = user_path(folder)
    if not (folder / MANIFEST).is_file():
        raise Refused(f"{folder} is not a bundle: it has no {MANIFEST}. Give the --output folder of a finished export.")
    try:
        return Bundle(folder, deserialize(parse_json((folder / MANIFEST).read_bytes()), shape, folder))
    except ValidationError as error:
        raise _damaged(folder, f"in {MANIFEST}, {describe_invalid(error)}") from error
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise _damaged(folder, f"{MANIFEST} cannot be read ({error!r:.100})") from error


def _homes(folder: Path) -> list[Path]:
    """Where a bundle's files may lie. In the Hub's cache, those of a snapshot are links into `blobs/`."""
    return [folder, *(above.with_name("blobs") for above in folder.parents if above.name == "snapshots")]


def _damaged(folder: Path, cause: str) -> ZooError:
    return ZooError(f"The bundle {folder} is damaged: {cause}. Copy it again, or rerun the export.")
