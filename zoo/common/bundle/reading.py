"""Opening a bundle. A file is checked against the manifest before it is used."""

import json
from dataclasses import dataclass, field
from pathlib import Path

from pydantic import TypeAdapter, ValidationError

from zoo.common.bundle.manifest import FORMAT_VERSION, MANIFEST, TOKENIZER_FOLDER, Manifest
from zoo.common.errors import Refused, ZooError, describe_invalid
from zoo.common.files import sha256
from zoo.common.text.tokenizer import FILES, Tokenizer


@dataclass(frozen=True)
class Bundle:
    folder: Path
    manifest: Manifest
    _checked: set[str] = field(default_factory=set)

    def file(self, name: str) -> Path:
        path, entry = self.folder / name, self.manifest.files.get(name)
        if name not in self._checked:
            if entry is None or not path.is_file():
                raise _damaged(self.folder, f"{name} is missing")
            if path.stat().st_size != entry.bytes:
                raise _damaged(self.folder, f"{name} has {path.stat().st_size} bytes, not {entry.bytes}")
            if sha256(path) != entry.sha256:
                raise _damaged(self.folder, f"{name} has changed since it was exported")
            self._checked.add(name)
        return path

    def tokenizer(self) -> Tokenizer:
        for name in FILES:
            self.file(f"{TOKENIZER_FOLDER}/{name}")
        return Tokenizer.read(self.folder / TOKENIZER_FOLDER)


def open_bundle(folder: str | Path) -> Bundle:
    folder = Path(folder).expanduser().absolute()
    if not (folder / MANIFEST).is_file():
        raise Refused(f"{folder} is not a bundle: it has no {MANIFEST}. Give the --output folder of a finished export.")
    content = (folder / MANIFEST).read_bytes()
    try:
        version = json.loads(content)["format_version"]
        if version > FORMAT_VERSION:
            raise Refused(f"{folder} has format version {version}; this zoo reads up to {FORMAT_VERSION}. Upgrade zoo.")
        return Bundle(folder, TypeAdapter(Manifest).validate_json(content))
    except ValidationError as error:
        raise _damaged(folder, f"in {MANIFEST}, {describe_invalid(error)}") from error
    except (ValueError, KeyError, TypeError) as error:
        raise _damaged(folder, f"{MANIFEST} cannot be read ({error!r:.100})") from error


def _damaged(folder: Path, cause: str) -> ZooError:
    return ZooError(f"The bundle {folder} is damaged: {cause}. Copy it again, or rerun the export.")
