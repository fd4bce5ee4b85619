"""What an export needs of another's program that runs a whole bundle."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zoo.common.base.files import parse_json
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.schema import Dimensions, Size
from zoo.common.text.tokenizer import Tokenizer

Content = bytes | Callable[[Path], None]  # a large file writes itself


@dataclass(frozen=True)
class BundleSpec:
    """What is known of a bundle before it is cut into chunks."""

    dims: Dimensions
    sizes: Sequence[Size]
    table: bool
    drafted: bool
    chips: Sequence[Chip]
    weight_sharing: bool
    toolchain: str


@dataclass(frozen=True)
class Folder:
    """A chip's folder, with its binaries made."""

    bundle: Bundle[LlmManifest]
    chip: str
    tokenizer: Tokenizer

    @property
    def manifest(self) -> LlmManifest:
        return self.bundle.manifest


@dataclass(frozen=True)
class Runtime:
    name: str
    refusals: Callable[[BundleSpec], Iterable[str]]  # what it cannot do, each with the remedy
    notes: Callable[[BundleSpec], Iterable[str]]  # what it does otherwise than zoo's own loop
    check_tokenizer: Callable[[Tokenizer, Dimensions], object]  # raises `Refused`
    file_names: Callable[[BundleSpec, int], Sequence[str]]  # in a chip's folder, given the number of chunks
    files: Callable[[Folder], Mapping[str, Content]]
    usage: Callable[[Folder], str]  # its part of the folder's README
    contradictions: Callable[[Folder], Iterable[str]]


def json_bytes(content: Any) -> bytes:
    return json.dumps(content, indent=2).encode()


def listing(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in dict.fromkeys(names))


def unlisted(folder: Folder, names: Iterable[str]) -> Iterator[str]:
    files = (f"{folder.chip}/{name}" for name in names)
    return (f"the manifest has no hash for {file}" for file in files if file not in folder.manifest.files)


def differing_keys(folder: Folder, name: str, wanted: bytes, keys: Iterable[str]) -> Iterator[str]:
    """People tune configs by hand, so only the `keys` that the graphs decide must be as they were written."""
    if folder.bundle.unreadable(file := f"{folder.chip}/{name}"):
        return
    try:
        config, written = parse_json(folder.bundle.edited(file).read_bytes()), json.loads(wanted)
    except ValueError as error:
        yield f"{file} is not valid JSON: {error}"
        return
    for key in keys:
        if (found := _at(config, key)) != (expected := _at(written, key)):
            yield f"{file} sets {key} to {json.dumps(found):.300}, and the graphs need {json.dumps(expected):.300}"


def _at(config: Any, key: str) -> Any:
    try:
        for part in key.split("."):
            config = config[int(part) if part.isdecimal() else part]
    except (LookupError, TypeError):
        return None
    return sorted(map(str, config)) if key.endswith("ctx-bins") and isinstance(config, list) else config
