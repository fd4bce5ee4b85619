"""manifest.json: what a bundle holds, how it was made, and what was proved about it where."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from numpy.typing import NDArray
from pydantic import AfterValidator, StringConstraints

from zoo.common.base.display import Curve, Table
from zoo.common.base.encoding import Encoding
from zoo.common.bundle.speed import PartSpeeds, Speed
from zoo.common.graph.ops import Role
from zoo.common.recipe.schema import Graph, Size

MANIFEST, REPORT, README = "manifest.json", "report.html", "README.md"
TOKENIZER_FOLDER = "tokenizer"
IR_FILES = ("openvino/window.xml", "openvino/window.bin")
MAIN = "main"  # the role of the model that a bundle is for
UNCOMPILED = "cpu"  # ends the name of whatever runs the graphs themselves on this host

Status = Literal["passed", "failed", "unvalidated"]


def _inside(name: str) -> str:
    if PurePosixPath(name).is_absolute() or ".." in name.split("/") or set(name) & set("\\:"):
        raise ValueError("a path must stay inside the bundle")
    return name


BundlePath = Annotated[str, AfterValidator(_inside)]
# These become file names and words of a command, here and on a phone.
Name = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_][A-Za-z0-9_.-]*$")]


@dataclass(frozen=True)
class FileEntry:
    sha256: str
    bytes: int


@dataclass(frozen=True)
class Origin:
    name: str
    revision: str | None


@dataclass(frozen=True)
class SourceEntry:
    name: str  # a Hub id, or a folder's name without its path
    revision: str | None
    weights_sha256: str  # with the adapter's, if there is one
    adapter: Origin | None = None


@dataclass(frozen=True)
class TensorEntry:
    name: Name
    shape: tuple[int, ...]
    dtype: str
    encoding: Encoding | None
    role: Role | None = None
    layer: int | None = None
    local: bool = False

    def real(self, codes: NDArray[Any]) -> NDArray[Any]:
        return self.encoding.dequantize(codes) if self.encoding else codes

    def codes(self, values: NDArray[Any]) -> NDArray[Any]:
        return self.encoding.quantize(values) if self.encoding else values.astype(self.dtype, copy=False)


@dataclass(frozen=True)
class GraphEntry:
    name: Name
    file: BundlePath
    batch_size: int
    inputs: tuple[TensorEntry, ...]
    outputs: tuple[TensorEntry, ...]
    context_length: int = 0

    @property
    def size(self) -> Size:
        return Size(self.batch_size, self.context_length)


@dataclass(frozen=True)
class ChunkEntry:
    title: str
    weight_file: BundlePath
    graphs: tuple[GraphEntry, ...]
    # On the device, by the plan: in all, and apart from the binary.
    estimated_bytes: int
    buffer_bytes: int

    def graph(self, size: Size) -> GraphEntry:
        return next(graph for graph in self.graphs if graph.size == size)


def graphs_in(chunks: Iterable[ChunkEntry]) -> list[tuple[ChunkEntry, GraphEntry]]:
    return [(chunk, graph) for chunk in chunks for graph in chunk.graphs]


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
    sha256: str | None = None  # of the file as the compiler wrote it
    # For each graph that ran inside the compiler: its worst output against its CPU twin.
    emulator_sqnr_db: dict[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class TargetEntry:
    name: Name
    soc_model: int
    arch: Name
    vtcm_mb: int
    weight_sharing: bool
    binaries: tuple[BinaryEntry, ...]
    toolchain: str
    qairt: str | None  # the compiler's version; a runtime must be at least as new


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """Each kind of model adds its own figures."""

    passed: bool
    failures: tuple[str, ...]
    backend: str
    ran_on: str
    text: str  # the name of what it was tried on
    text_sha256: str = ""
    partial: bool = False  # too little was tried to pass the bundle, though it would be enough to fail it
    caveat: str | None = None
    contradictions: tuple[str, ...] = ()  # those of the failures that were found without running anything

    OWN_INPUTS: ClassVar[tuple[str, ...]] = ()  # the names of zoo's own

    def for_manifest(self) -> Self:
        """Without anything of the user's, since the manifest and the report travel with the bundle."""
        return self if self.text in self.OWN_INPUTS else replace(self, text="your own input")

    @property
    def compiled(self) -> bool:
        """Whether binaries ran, and not the graphs that they were made from."""
        return not self.backend.endswith(UNCOMPILED)

    @property
    def outcome(self) -> Status:
        return "failed" if not self.passed else "unvalidated" if self.partial else "passed"

    @property
    def extent(self) -> tuple[int, ...]:
        """How much was tried, in each respect that counts."""
        raise NotImplementedError

    def figures(self) -> list[str]:
        raise NotImplementedError

    def details(self) -> list[Table | Curve]:
        raise NotImplementedError


@dataclass(frozen=True, kw_only=True)
class Part:
    """One model of a bundle; or the same weights again, in graphs that have one runtime's own ports."""

    role: str = MAIN
    runtime: str | None = None
    name: str
    source: SourceEntry
    options: dict[str, Any]
    graph_parameters: tuple[Graph, ...]
    chunks: tuple[ChunkEntry, ...]
    targets: tuple[TargetEntry, ...]  # a further model has none: its binaries lie among the main part's

    @property
    def batch_sizes(self) -> list[int]:
        return list(dict.fromkeys(graph.batch_size for graph in self.graph_parameters))

    def gaps(self) -> Iterator[str]:
        """Yields what is missing or out of place, so that no backend could run the model."""
        if not self.chunks or not self.graph_parameters:
            yield "the manifest lists no chunks, or no batch sizes"
        for chunk in self.chunks:
            found = sorted(graph.batch_size for graph in chunk.graphs if graph.inputs and graph.outputs)
            if found != sorted(graph.batch_size for graph in self.graph_parameters):
                yield f"the manifest's chunk of {chunk.title} lacks one graph for each batch size"


@dataclass(frozen=True, kw_only=True)
class Manifest(Part):
    """The main part, the other parts, and what holds for the whole bundle."""

    format_version: int = 1  # the oldest that reads the bundle rightly
    kind: str
    parts: tuple[Part, ...] = ()
    tools: dict[str, str]
    notes: tuple[str, ...]
    files: dict[BundlePath, FileEntry]
    skipped: dict[str, str]  # each stage that did not run, and why
    thresholds: Any  # of the class that its kind names
    status: Status = "unvalidated"
    validations: tuple[Verdict, ...] = ()
    estimates: tuple[Speed | PartSpeeds, ...] = ()  # for each chip
    binary_checks: tuple[str, ...] = ()  # what the export has shown of the binaries, in sentences

    @property
    def all_parts(self) -> list[Part]:
        return [self, *self.parts]

    def chunks_for(self, runtime: str | None = None) -> list[ChunkEntry]:
        """Returns every model's chunks that have this runtime's ports, or else the usual ports."""
        return [chunk for part in self.all_parts if part.runtime == runtime for chunk in part.chunks]

    @property
    def folders(self) -> dict[str, TargetEntry]:
        """The folders that are deployed, each with its binaries."""
        parts = self.all_parts
        return {"/".join(filter(None, (one.name, part.runtime))): one for part in parts for one in part.targets}

    @property
    def chips(self) -> list[str]:
        return list(dict.fromkeys(target.name for target in self.folders.values()))

    def parameters_of(self, graph: GraphEntry) -> Graph:
        chunks = ((part, chunk) for part in self.all_parts for chunk in part.chunks if graph in chunk.graphs)
        return next(part.graph_parameters[chunk.graphs.index(graph)] for part, chunk in chunks)

    def features(self) -> set[str]:
        """Names what the bundle has that the first format's readers would misread."""
        return set()


M = TypeVar("M", bound=Manifest)
