"""manifest.json: what a bundle holds, how it was made, and what was proved about it where."""

from dataclasses import dataclass, replace
from pathlib import PurePosixPath
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, TypeAdapter

from zoo.common.decoder.signature import Chunk
from zoo.common.encoding import Encoding
from zoo.common.recipe import Dimensions, Graph
from zoo.common.recipe.thresholds import Thresholds

FORMAT_VERSION = 1
MANIFEST = "manifest.json"
TOKENIZER_FOLDER = "tokenizer"


def _inside(name: str) -> str:
    if PurePosixPath(name).is_absolute() or ".." in name.split("/") or set(name) & set("\\:"):
        raise ValueError("a path must stay inside the bundle")
    return name


BundlePath = Annotated[str, AfterValidator(_inside)]


@dataclass(frozen=True)
class FileEntry:
    sha256: str
    bytes: int


@dataclass(frozen=True)
class SourceEntry:
    name: str  # a Hub id, or a folder's name without its path
    revision: str | None
    weights_sha256: str


@dataclass(frozen=True)
class TensorEntry:
    name: str
    shape: tuple[int, ...]
    dtype: str
    encoding: Encoding | None


@dataclass(frozen=True)
class GraphEntry:
    name: str
    file: BundlePath
    batch_size: int
    inputs: tuple[TensorEntry, ...]
    outputs: tuple[TensorEntry, ...]


@dataclass(frozen=True)
class ChunkEntry:
    layers: tuple[int, int]
    embedding: bool
    head: bool
    weight_file: BundlePath
    graphs: tuple[GraphEntry, ...]

    @property
    def chunk(self) -> Chunk:
        return Chunk(*self.layers, self.embedding, self.head)

    def graph(self, batch_size: int) -> GraphEntry:
        return next(graph for graph in self.graphs if graph.batch_size == batch_size)


@dataclass(frozen=True)
class BinaryEntry:
    file: BundlePath
    graphs: dict[str, str]  # each graph's name, and its name inside the binary
    bytes: int
    planned_bytes: int
    scratch_bytes: int
    planned_scratch_bytes: int
    compile_seconds: float
    compile_peak_bytes: int
    planned_compile_peak_bytes: int


@dataclass(frozen=True)
class TargetEntry:
    name: str
    soc_model: int
    arch: str
    vtcm_mb: int
    weight_sharing: bool
    binaries: tuple[BinaryEntry, ...]


@dataclass(frozen=True)
class ChunkError:
    layers: tuple[int, int]
    sqnr_db: float  # of the chunk's output, errors of earlier chunks included


@dataclass(frozen=True)
class Verdict:
    passed: bool
    failures: tuple[str, ...]
    backend: str
    ran_on: str
    text: str
    windows: int
    tokens: int
    kl: float
    top1: float
    perplexity: float
    float_perplexity: float
    thresholds: Thresholds
    chunks: tuple[ChunkError, ...]
    caveat: str | None = None


@dataclass(frozen=True)
class Manifest:
    format_version: int
    kind: Literal["llm"]
    name: str
    source: SourceEntry
    options: dict[str, Any]
    tools: dict[str, str]
    dimensions: Dimensions
    context_length: int
    graph_parameters: tuple[Graph, ...]
    calibration_sha256: str
    thresholds: Thresholds
    notes: tuple[str, ...]
    chunks: tuple[ChunkEntry, ...]
    targets: tuple[TargetEntry, ...]
    files: dict[BundlePath, FileEntry]
    skipped: dict[str, str]  # each stage that did not run, and why
    status: Literal["passed", "failed", "unvalidated"] = "unvalidated"
    validations: tuple[Verdict, ...] = ()

    @property
    def batch_sizes(self) -> list[int]:
        return [graph.batch_size for graph in self.graph_parameters]


def with_verdict(manifest: Manifest, verdict: Verdict) -> Manifest:
    """The latest verdict of each backend and text is kept, and any failure among them marks the bundle."""
    earlier = [old for old in manifest.validations if (old.backend, old.text) != (verdict.backend, verdict.text)]
    verdicts = (*earlier, verdict)
    return replace(manifest, validations=verdicts, status="passed" if all(v.passed for v in verdicts) else "failed")


def serialize(manifest: Manifest) -> bytes:
    return TypeAdapter(Manifest).dump_json(manifest, indent=1)
