"""What an export needs of another's program that runs a whole bundle."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from zoo.common.backends.backend import BackendOptions, Runner
from zoo.common.base.errors import Refused
from zoo.common.base.files import parse_json
from zoo.common.bundle.reading import Bundle
from zoo.common.graph.ops import Port
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.model.signature import Chunk
from zoo.common.recipe.chips import Chip
from zoo.common.recipe.schema import Dimensions, Size
from zoo.common.text.tokenizer import Tokenizer

Content = bytes | Callable[[Path], None]  # a large file writes itself
Opener = Callable[[Bundle[LlmManifest], BackendOptions], Runner]


@dataclass(frozen=True)
class BundleSpec:
    """What is known of a bundle before it is cut into chunks."""

    dims: Dimensions
    sizes: Sequence[Size]
    table: bool
    speculation: str | None  # "draft" or "lookahead", as the option is called
    chips: Sequence[Chip]
    weight_sharing: bool
    toolchain: str
    adapters: Sequence[str] = ()  # their names


@dataclass(frozen=True)
class Folder:
    """A chip's folder, with its binaries made."""

    bundle: Bundle[LlmManifest]
    chip: str
    tokenizer: Tokenizer

    @property
    def manifest(self) -> LlmManifest:
        return self.bundle.manifest


@dataclass(frozen=True, kw_only=True)
class OwnPorts:
    """For a runtime that needs a second set of graphs, over the same weights.

    It looks the embedding up itself, and takes the head as a chunk of its own. Its engines are called NAME and
    NAME-cpu.
    """

    signature: Callable[[Dimensions, Chunk, Size, Sequence[Size]], tuple[list[Port], list[Port]]]  # given all sizes
    inner_size: Callable[[Size, Sequence[Size]], Size]  # of the usual graph that lies between those ports
    folder: str  # of its binaries, inside a chip's
    embedding_bytes: Callable[[Dimensions], int]


@dataclass(frozen=True, kw_only=True)
class Runtime:
    name: str
    title: str
    file_names: Callable[[BundleSpec, int], Sequence[str]]  # in a chip's folder, given the number of chunks
    files: Callable[[Folder], Mapping[str, Content]]
    usage: Callable[[Folder], str]  # its part of the folder's README
    refusals: Callable[[BundleSpec], Iterable[str]] = lambda spec: ()  # what it cannot do, each with the remedy
    notes: Callable[[BundleSpec], Iterable[str]] = lambda spec: ()  # what it does otherwise than zoo's own loop
    check_tokenizer: Callable[[Tokenizer, Dimensions], object] = lambda tokenizer, dims: None  # raises `Refused`
    contradictions: Callable[[Folder], Iterable[str]] = lambda folder: ()  # between its files and the manifest
    ports: OwnPorts | None = None
    engines: Mapping[str, Opener] = field(default_factory=dict)  # by the names that --backend takes

    def lacking_ports(self, manifest: LlmManifest) -> Iterator[str]:
        part = manifest.part_for(self.name)
        for chunk, graph in ((one, graph) for one in part.chunks for graph in one.graphs) if part else ():
            assert self.ports
            inputs, outputs = self.ports.signature(manifest.dimensions, chunk.chunk, graph.size, manifest.sizes)
            found = {(port.name, port.shape, port.dtype) for port in graph.inputs + graph.outputs}
            for port in (port for port in inputs + outputs if (port.name, port.shape, port.dtype) not in found):
                yield f"{graph.name} lacks {port.name} as {port.dtype} {list(port.shape)}, which {self.title} needs"


def unusual_layers(dims: Dimensions) -> str | None:
    """Names what a model has beyond attention over a cache of each layer's own."""
    if dims.state:
        return "layers that keep a state"
    if dims.lora:
        return "inputs for adapters"
    return "Gemma 4's layers" if dims.layer_scalars else None


def usable_runtimes(wanted: Sequence[Runtime], spec: BundleSpec, named: bool) -> tuple[list[Runtime], list[str]]:
    """Returns those that can run the bundle, and notes. One that cannot is refused if the user `named` it."""
    refusals = [" ".join(runtime.refusals(spec)) for runtime in wanted]
    if named and any(refusals):
        raise Refused(" ".join(filter(None, refusals)))
    usable = [runtime for runtime, refusal in zip(wanted, refusals, strict=True) if not refusal]
    notes = [left_out(runtime, refusal) for runtime, refusal in zip(wanted, refusals, strict=True) if refusal]
    return usable, notes + [note for runtime in usable for note in runtime.notes(spec)]


def left_out(runtime: Runtime, refusal: str) -> str:
    return f"{runtime.title}'s files are left out, so the binaries are for an app of your own. {refusal}"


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
