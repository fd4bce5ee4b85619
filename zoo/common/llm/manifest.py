"""What the manifest of a language model adds."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import ClassVar, Literal, Self

from zoo.common.base.display import Curve, Table
from zoo.common.base.encoding import Encoding
from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import BundlePath, ChunkEntry, Manifest, Name, Origin, Part, TensorEntry, Verdict
from zoo.common.graph.ops import Role
from zoo.common.llm.model.rope import RopeTables, known_to_genie, local_rope, rope_tables_of
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.model.weights import EMBEDDING, block_names
from zoo.common.recipe.schema import BasisName, Dimensions, Size, contexts_of
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.text.corpus import VALIDATION

TABLE = "embedding_table.bin"
SAMPLE_PROMPTS = ("What is the capital of France?", "Write a Python function that adds two numbers.")
LEAST_ROWS_DB = 15.0  # of a tower's rows. docs/pictures.md has the measurements
TOKEN_AXES: dict[Role | None, int] = {"keys": 3, "values": 2}
STATES: tuple[Role, ...] = "conv_state", "recurrent_state"
HELD: tuple[Role, ...] = "keys", "values", *STATES
JOINED: dict[Role, Role] = {"keys": "joined_keys", "values": "joined_values"}  # the past with a call's own tokens
FOLD_FILE = "adapters/fold.record"  # how the weights were changed, for an adapter that is added later
LAYER_TABLE = "layer_embedding_table.bin"


@dataclass(frozen=True)
class DecoderChunk(ChunkEntry):
    layers: tuple[int, int]
    embedding: bool
    head: bool
    table: BundlePath | None = None  # the embedding, where the CPU looks it up for this chunk
    table_bits: int = 16
    layer_table: BundlePath | None = None  # beside that: a row for each token, with a part for each layer

    @property
    def chunk(self) -> Chunk:
        return Chunk(*self.layers, self.embedding, self.head, self.table is not None)


@dataclass(frozen=True)
class Speculation:
    """How a model verifies the tokens that a smaller one proposes, or that lookahead guesses."""

    verify_batch: int  # the batch size at which it reads them
    length: int  # how many are proposed at a time
    agreement: float | None  # how often the two models' likeliest tokens were the same, on calibration text


@dataclass(frozen=True, kw_only=True)
class DecoderPart(Part):
    dimensions: Dimensions
    context_length: int  # the longest
    chunks: tuple[DecoderChunk, ...]
    speculation: Speculation | None = None

    @property
    def models(self) -> list["DecoderPart"]:
        """Lists this model, and then any other that runs with it."""
        return [self]

    @property
    def looks_ahead(self) -> bool:
        return self.speculation is not None and len(self.models) == 1

    @property
    def sizes(self) -> list[Size]:
        return [graph.size(self.context_length) for graph in self.graph_parameters]

    @property
    def rope_tables(self) -> RopeTables:
        return rope_tables_of(self.dimensions, self.context_length)

    def gaps(self) -> Iterator[str]:
        yield from super().gaps()
        extents = [one.chunk for one in self.chunks]
        blocks = [block for one in extents for block in ([EMBEDDING, *one.blocks] if one.table else one.blocks)]
        if blocks != block_names(self.dimensions):
            found = "; ".join(one.describe() for one in extents) or "none"
            yield f"the manifest's chunks ({found}) are not the embedding, each layer and the head, in that order"
        stated = {Size(batch, context) for batch in self.batch_sizes for context in contexts_of(self.sizes)}
        longest = max(contexts_of(self.sizes), default=0) == self.context_length
        if not longest or any({graph.size for graph in chunk.graphs} != stated for chunk in self.chunks):
            yield f"the manifest's context_length, {self.context_length}, is not that of its graphs"
        if (own := self.speculation) and not (
            own.verify_batch in self.batch_sizes and 0 < own.length < own.verify_batch
        ):
            yield f"the manifest has no graph that checks {own.length} proposed tokens"


@dataclass(frozen=True)
class AdapterEntry:
    name: Name
    source: Origin
    weights_sha256: str

    @property
    def file(self) -> str:
        """Holds the codes for each of the graphs' adapter inputs."""
        return adapter_file(self.name)


def adapter_file(name: str) -> str:
    return f"adapters/{name}.npz"


@dataclass(frozen=True)
class AdapterFigures:
    """Against PEFT's model with that adapter."""

    name: str
    tokens: int
    kl: float
    top1: float
    base_kl: float  # of the bundle with no adapter, which shows how much the adapter changes on this text

    def line(self) -> str:
        return (
            f"With the adapter {self.name}, KL from PEFT's model is {self.kl:.4f} over {self.tokens} tokens, and "
            f"{self.top1:.1%} have the same top token. Without it, KL from that model is {self.base_kl:.4f}"
        )


@dataclass(frozen=True)
class ChunkError:
    """SQNR of a chunk's output against the float model's, in dB. "Simulated" is the same graph on the CPU."""

    title: str
    layers: tuple[int, int]
    sqnr_db: float | None  # in the whole chain, errors of earlier chunks included; None where Genie hides it
    simulated_sqnr_db: float
    alone_sqnr_db: float | None  # given the float model's input
    simulated_alone_sqnr_db: float


@dataclass(frozen=True)
class Stretch:
    """Positions [start, end) of the context, in all windows."""

    start: int
    end: int
    tokens: int
    kl: float
    top1: float


@dataclass(frozen=True)
class Sample:
    prompt: str
    answer: str
    float_answer: str


@dataclass(frozen=True)
class PictureFigures:
    """From pixels to the logits along an answer about each picture."""

    pictures: int
    tokens: int
    kl: float
    top1: float
    rows_sqnr_db: float  # of the tower's rows as the decoder takes them, against the float model's
    ran_on: str

    def line(self, limits: Thresholds) -> str:
        pictures = "one picture" if self.pictures == 1 else f"{self.pictures} pictures"
        return (
            f"On {self.tokens} tokens of answers about {pictures}, KL is {self.kl:.4f} (at most "
            f"{limits.max_kl:g} passes) and {self.top1:.1%} have the same top token. The tower's rows have an SQNR of "
            f"{self.rows_sqnr_db:.1f} dB (at least {LEAST_ROWS_DB:g} passes). That ran on {self.ran_on}"
        )


@dataclass(frozen=True, kw_only=True)
class LlmVerdict(Verdict):
    windows: int
    tokens: int
    kl: float
    simulated_kl: float
    top1: float
    perplexity: float
    float_perplexity: float
    thresholds: Thresholds
    chunks: tuple[ChunkError, ...]
    culprits: tuple[int, ...]  # chunks, counted from 1
    layer_sqnr_db: tuple[float, ...]  # after each layer, simulated
    samples: tuple[Sample, ...] = ()
    window_length: int = 0
    stretches: tuple[Stretch, ...] = ()
    own_max_kl: bool = False  # the user chose the thresholds, with --max-kl
    pictures: PictureFigures | None = None
    adapters: tuple[AdapterFigures, ...] = ()

    OWN_INPUTS: ClassVar[tuple[str, ...]] = (VALIDATION.name,)

    def for_manifest(self) -> Self:
        samples = tuple(sample for sample in self.samples if sample.prompt in SAMPLE_PROMPTS)
        return replace(super().for_manifest(), samples=samples)

    @property
    def extent(self) -> tuple[int, ...]:
        return self.tokens, self.window_length or self.tokens // self.windows, len(self.adapters)

    @property
    def missed_thresholds(self) -> bool:
        limits, ratio = self.thresholds, self.perplexity / self.float_perplexity
        kl = max(self.kl, self.pictures.kl if self.pictures else 0, *(adapter.kl for adapter in self.adapters))
        return kl > limits.max_kl or self.top1 < limits.min_top1 or ratio > limits.max_perplexity_ratio

    def figures(self) -> list[str]:
        limits, whose = self.thresholds, ", by your own --max-kl" if self.own_max_kl else ""
        simulated = f"; the CPU has {self.simulated_kl:.4f}" if self.compiled else ""
        return [
            f"KL divergence from the float model: {self.kl:.4f} (at most {limits.max_kl:g} passes{whose}{simulated})",
            f"Same top token: {self.top1:.1%} (at least {limits.min_top1:.0%} passes)",
            f"Perplexity: {self.perplexity:.2f} against {self.float_perplexity:.2f} in float, which is "
            f"{self.perplexity / self.float_perplexity:.3f} times (at most {limits.max_perplexity_ratio:g} passes)",
            f"Measured over {self.tokens} tokens of {self.text}",
            *([self.pictures.line(limits)] if self.pictures else []),
            *(adapter.line() for adapter in self.adapters),
        ]

    def details(self) -> list[Table | Curve]:
        columns = {"Alone": "alone_sqnr_db", "In the chain": "sqnr_db"}
        if self.compiled:
            columns = {"Alone, simulated": "simulated_alone_sqnr_db", f"Alone, {self.backend}": "alone_sqnr_db"}
            columns |= {"Chain, simulated": "simulated_sqnr_db", f"Chain, {self.backend}": "sqnr_db"}
        rows = [
            [
                f"{number}: {chunk.title}" + (" (culprit)" if number in self.culprits else ""),
                *("hidden" if (db := getattr(chunk, field)) is None else f"{db:.1f}" for field in columns.values()),
            ]
            for number, chunk in enumerate(self.chunks, start=1)
        ]
        samples = [[sample.prompt, sample.answer, sample.float_answer] for sample in self.samples]
        stretches = [
            [f"{s.start} to {s.end - 1}", str(s.tokens), f"{s.kl:.4f}", f"{s.top1:.1%}"] for s in self.stretches
        ]
        return [
            Table(["Positions", "Tokens", "KL", "Same top token"], stretches, "Along the context"),
            Table(["Chunk", *columns], rows, "SQNR against the float model, in dB; higher is closer"),
            Curve("Error by layer, simulated", "Layer", "SQNR, dB", list(enumerate(self.layer_sqnr_db))),
            Table(["Prompt", "This bundle", "The float model"], samples, "The start of some answers"),
        ]


@dataclass(frozen=True, kw_only=True)
class LlmManifest(DecoderPart, Manifest):
    kind: Literal["llm"] = "llm"
    parts: tuple[DecoderPart, ...] = ()
    calibration_sha256: str
    thresholds: Thresholds
    validations: tuple[LlmVerdict, ...] = ()
    basis: BasisName = "hadamard"
    vision: Part | None = None  # the graphs of the dimensions' tower
    adapters: tuple[AdapterEntry, ...] = ()

    @property
    def all_parts(self) -> list[Part]:
        return [*super().all_parts, *([self.vision] if self.vision else [])]

    @property
    def runtimes(self) -> list[str]:
        return list(self.options.get("runtimes", ["genie"]))

    @property
    def models(self) -> list[DecoderPart]:
        return [self, *(part for part in self.parts if part.runtime is None)]

    def adapter(self, name: str) -> AdapterEntry:
        if found := next((adapter for adapter in self.adapters if adapter.name == name), None):
            return found
        names = ", ".join(adapter.name for adapter in self.adapters)
        remedy = f"Choose {names}." if names else "Export it with --adapters."
        raise Refused(f"This bundle has no adapter called {name!r:.100}. {remedy}")

    def part_for(self, runtime: str) -> DecoderPart | None:
        return next((part for part in self.parts if part.runtime == runtime), None)

    def features(self) -> set[str]:
        dims, context = self.dimensions, self.context_length
        windowed = (dims.shortest_window or context) < context
        present = {
            "another basis": self.basis != LlmManifest.basis,
            "other inputs": self.chunks[0].table or windowed or local_rope(dims) or not known_to_genie(dims.rope),
            "other layers": dims.norms != "before" or dims.logit_cap or any(not layer.rope for layer in dims.pattern),
            "several contexts": len(contexts_of(self.sizes)) > 1,
            "speculation": self.speculation,
            "lookahead": self.looks_ahead,
            "adapters": dims.lora,
            "a vision tower": self.vision,
            "other mixers": any(model.dimensions.state or model.dimensions.layer_scalars for model in self.models),
            "an 8-bit table": any(model.chunks[0].table_bits == 8 for model in self.models),
            "a runtime's own graphs": any(part.runtime for part in self.parts),
        }
        return {name for name, found in present.items() if found}

    def gaps(self) -> Iterator[str]:
        yield from super().gaps()
        if bool(self.vision) != bool(self.dimensions.tower):
            yield "the manifest has a tower's graphs or its dimensions, but not both"
        yield from self.vision.gaps() if self.vision else ()
        for part in (part for part in self.parts if part.runtime):
            kept = [(one.weight_file, [graph.size for graph in one.graphs]) for one in part.chunks]
            if kept != [(one.weight_file, self.sizes) for one in self.chunks if not one.embedding]:
                yield f"the manifest's graphs for {part.runtime} are not one for each chunk and size"
        for part in self.models[1:]:
            yield from (f"in the {part.role}, {gap}" for gap in part.gaps())
            if (part.sizes, part.dimensions.vocab) != (self.sizes, self.dimensions.vocab):
                yield f"the manifest's {part.role} has other sizes or another vocabulary than the model"


def encoding_of(tensor: TensorEntry) -> Encoding:
    assert tensor.encoding is not None, f"{tensor.name} is not quantized"
    return tensor.encoding


def lora_inputs(chunks: Iterable[DecoderChunk]) -> list[TensorEntry]:
    return [port for chunk in chunks for port in chunk.graphs[0].inputs if port.role == "lora"]
