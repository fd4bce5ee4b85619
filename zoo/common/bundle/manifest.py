"""manifest.json: what a bundle holds, how it was made, and what was proved about it where."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from numpy.typing import NDArray
from pydantic import AfterValidator, StringConstraints

from zoo.common.base.display import Curve, Table
from zoo.common.base.encoding import Encoding
from zoo.common.base.records import adapter_of
from zoo.common.base.units import show_size
from zoo.common.graph.ops import Role
from zoo.common.recipe.schema import Graph, Size

FORMAT_VERSION = 4  # the newest. A bundle states the oldest that reads it rightly
MANIFEST, REPORT, README = "manifest.json", "report.html", "README.md"
TOKENIZER_FOLDER = "tokenizer"
IR_FILES = ("openvino/window.xml", "openvino/window.bin")
UNCOMPILED = "cpu"  # ends the name of whatever runs the graphs themselves on this host

Status = Literal["passed", "failed", "unvalidated"]


@dataclass(frozen=True)
class GraphSpeed:
    """One call, through all the chunks."""

    batch_size: int
    context_length: int
    microseconds: int
    read_bytes: int
    spill_bytes: int


@dataclass(frozen=True)
class DraftedSpeed:
    """A reply with a draft, within one context length."""

    context_length: int
    draft_microseconds: int  # of a token
    decode_tokens_per_second: float
    speedup: float  # over the model alone
    pays_from: float | None  # the least agreement at which some length gains, if any does


@dataclass(frozen=True)
class DraftSpeed:
    name: str
    agreement: float  # how often its likeliest token is the model's
    measured: bool  # or else that is assumed
    length: int  # that the speeds are for
    best_length: int
    contexts: tuple[DraftedSpeed, ...]

    def lines(self) -> list[str]:
        how = "as measured on the CPU" if self.measured else "which is assumed and not measured"
        best = "the best length" if self.length == self.best_length else f"where {self.best_length} would be best"
        lines = [
            f"With the draft {self.name} proposing {self.length} at a time, {best}, and agreeing on "
            f"{self.agreement:.0%} of tokens, {how}:"
        ]
        for one in self.contexts:
            pays = "It cannot pay." if one.pays_from is None else f"It pays from {one.pays_from:.0%}."
            lines.append(
                f"  At context {one.context_length}, {one.decode_tokens_per_second:,.1f} tokens a second: "
                f"{one.speedup:.2f} times the speed without it. {pays}"
            )
        return lines


@dataclass(frozen=True)
class Speed:
    """The compiler's estimate for one chip. It is never shown without saying that it is one."""

    soc: str  # the chip that was asked for; the spills are its own
    estimated_for: str  # the chip that was simulated
    graphs: tuple[GraphSpeed, ...]  # largest batch first, and then longest context
    prompt_tokens_per_second: float  # at the longest context
    decode_tokens_per_second: float
    caveat: str
    draft: DraftSpeed | None = field(default=None, kw_only=True)

    def headline(self) -> str:
        longest, *shorter = (graph for graph in self.graphs if graph.batch_size == self.graphs[-1].batch_size)
        within = ", ".join(f"{1e6 / graph.microseconds:,.1f} within {graph.context_length}" for graph in shorter)
        return (
            f"By the compiler's estimate for {self.estimated_for}: {self.prompt_tokens_per_second:,.0f} tokens a "
            f"second for a prompt, and {self.decode_tokens_per_second:,.1f} for a reply"
            + (f" at context {longest.context_length}; {within}." if shorter else ".")
        )

    def table(self) -> Table:
        headings = ["Batch size", "Context", f"Estimate for {self.estimated_for}", "Read", f"Spilt on {self.soc}"]
        rows = [
            [
                str(graph.batch_size),
                str(graph.context_length),
                show_microseconds(graph.microseconds),
                *map(show_size, (graph.read_bytes, graph.spill_bytes)),
            ]
            for graph in self.graphs
        ]
        return Table(headings, rows)


def show_microseconds(microseconds: int) -> str:
    return f"{microseconds / 1000:.{3 if microseconds < 1000 else 2}f} ms"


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
class Manifest:
    format_version: int = 1
    kind: str
    name: str
    source: SourceEntry
    options: dict[str, Any]
    tools: dict[str, str]
    graph_parameters: tuple[Graph, ...]
    notes: tuple[str, ...]
    chunks: tuple[ChunkEntry, ...]
    targets: tuple[TargetEntry, ...]
    files: dict[BundlePath, FileEntry]
    skipped: dict[str, str]  # each stage that did not run, and why
    thresholds: Any  # of the class that its kind names
    status: Status = "unvalidated"
    validations: tuple[Verdict, ...] = ()
    estimates: tuple[Speed, ...] = ()  # for each chip
    binary_checks: tuple[str, ...] = ()  # what the export has shown of the binaries, in sentences

    @property
    def batch_sizes(self) -> list[int]:
        return list(dict.fromkeys(graph.batch_size for graph in self.graph_parameters))

    @property
    def models(self) -> list[Self]:
        """This one, and any other that shares its files and targets."""
        return [self]

    @property
    def all_chunks(self) -> list[ChunkEntry]:
        return [chunk for model in self.models for chunk in model.chunks]

    @property
    def folders(self) -> dict[str, TargetEntry]:
        """Those that are deployed, each with its binaries."""
        return {target.name: target for target in self.targets}

    @property
    def chips(self) -> list[str]:
        return list(dict.fromkeys(target.name for target in self.folders.values()))

    def parameters_of(self, graph: GraphEntry) -> Graph:
        chunks = (zip(chunk.graphs, one.graph_parameters, strict=True) for one in self.models for chunk in one.chunks)
        return next(parameters for chunk in chunks for entry, parameters in chunk if entry == graph)

    def upgraded(self) -> Self:
        """With what an older zoo left out filled in."""
        return self

    def gaps(self) -> Iterator[str]:
        """What is missing or out of place, so that no backend could run the model."""
        if not self.chunks or not self.graph_parameters:
            yield "the manifest lists no chunks, or no batch sizes"
        for chunk in self.chunks:
            found = sorted(graph.batch_size for graph in chunk.graphs if graph.inputs and graph.outputs)
            if found != sorted(graph.batch_size for graph in self.graph_parameters):
                yield f"the manifest's chunk of {chunk.title} lacks one graph for each batch size"


M = TypeVar("M", bound=Manifest)


def serialize(manifest: Manifest) -> bytes:
    return adapter_of(type(manifest)).dump_json(manifest, indent=1)
