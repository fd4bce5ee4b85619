"""What the manifest of a language model adds."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Literal, Self

from zoo.common.base.display import Curve, Table
from zoo.common.base.encoding import Encoding
from zoo.common.bundle.manifest import (
    BundlePath,
    ChunkEntry,
    GraphEntry,
    Manifest,
    SourceEntry,
    TargetEntry,
    TensorEntry,
    Verdict,
)
from zoo.common.graph.ops import Role
from zoo.common.llm.model.rope import RopeTables, rope_tables_of
from zoo.common.llm.model.signature import Chunk
from zoo.common.llm.model.weights import EMBEDDING, block_names
from zoo.common.recipe.schema import BasisName, Dimensions, Graph, Size, contexts_of
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.text.corpus import VALIDATION

TABLE = "embedding_table.bin"
DRAFT_PREFIX = "draft_"  # of the names of its graphs and files
POWERSERVE = "powerserve"  # a runtime, and the folder that it has inside a chip's
SAMPLE_PROMPTS = ("What is the capital of France?", "Write a Python function that adds two numbers.")
TOKEN_AXES: dict[Role | None, int] = {"keys": 3, "values": 2}

_ROLES: dict[str, Role] = {"input_ids": "tokens", "hidden_state": "hidden", "logits": "logits", "attention": "mask"}
_ROLES |= {"position_ids_cos": "cos", "position_ids_sin": "sin", "past_key": "keys", "past_value": "values"}


@dataclass(frozen=True)
class DecoderChunk(ChunkEntry):
    layers: tuple[int, int]
    embedding: bool
    head: bool
    table: BundlePath | None = None  # the embedding, where the CPU looks it up for this chunk

    @property
    def chunk(self) -> Chunk:
        return Chunk(*self.layers, self.embedding, self.head, self.table is not None)


@dataclass(frozen=True)
class Draft:
    """A small model that proposes tokens. It has the model's sizes, and its binaries are among the model's."""

    name: str
    source: SourceEntry
    dimensions: Dimensions
    options: dict[str, Any]
    graph_parameters: tuple[Graph, ...]
    chunks: tuple[DecoderChunk, ...]
    checking_batch: int  # the batch size at which the model reads its proposals
    length: int  # how many it makes at a time
    agreement: float | None  # how often its likeliest token was the model's, on calibration text


@dataclass(frozen=True)
class PowerServeGraphs:
    """The same chunks over the same weight files, with PowerServe's ports. It looks the embedding up itself."""

    chunks: tuple[DecoderChunk, ...]
    targets: tuple[TargetEntry, ...]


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

    OWN_INPUTS: ClassVar[tuple[str, ...]] = (VALIDATION.name,)

    def for_manifest(self) -> Self:
        samples = tuple(sample for sample in self.samples if sample.prompt in SAMPLE_PROMPTS)
        return replace(super().for_manifest(), samples=samples)

    @property
    def extent(self) -> tuple[int, ...]:
        return self.tokens, self.window_length or self.tokens // self.windows

    def figures(self) -> list[str]:
        limits, whose = self.thresholds, ", by your own --max-kl" if self.own_max_kl else ""
        simulated = f"; the CPU has {self.simulated_kl:.4f}" if self.compiled else ""
        return [
            f"KL divergence from the float model: {self.kl:.4f} (at most {limits.max_kl:g} passes{whose}{simulated})",
            f"Same top token: {self.top1:.1%} (at least {limits.min_top1:.0%} passes)",
            f"Perplexity: {self.perplexity:.2f} against {self.float_perplexity:.2f} in float, which is "
            f"{self.perplexity / self.float_perplexity:.3f} times (at most {limits.max_perplexity_ratio:g} passes)",
            f"Measured over {self.tokens} tokens of {self.text}",
        ]

    def details(self) -> list[Table | Curve]:
        columns = {"Alone": "alone_sqnr_db", "In the chain": "sqnr_db"}
        if self.compiled:
            columns = {"Alone, simulated": "simulated_alone_sqnr_db", f"Alone, {self.backend}": "alone_sqnr_db"}
            columns |= {"Chain, simulated": "simulated_sqnr_db", f"Chain, {self.backend}": "sqnr_db"}
        rows = [
            [
                f"{number}: {chunk.title}" + " (culprit)" * (number in self.culprits),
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
class LlmManifest(Manifest):
    kind: Literal["llm"] = "llm"
    dimensions: Dimensions
    context_length: int  # the longest
    calibration_sha256: str
    thresholds: Thresholds
    chunks: tuple[DecoderChunk, ...]
    validations: tuple[LlmVerdict, ...] = ()
    basis: BasisName = "hadamard"
    draft: Draft | None = None
    powerserve: PowerServeGraphs | None = None

    @property
    def runtimes(self) -> list[str]:
        return list(self.options.get("runtimes", ["genie"]))

    @property
    def folders(self) -> dict[str, TargetEntry]:
        own = self.powerserve.targets if self.powerserve else ()
        return super().folders | {f"{target.name}/{POWERSERVE}": target for target in own}

    def as_powerserve(self) -> Self:
        assert self.powerserve
        return replace(self, chunks=self.powerserve.chunks, targets=self.powerserve.targets, powerserve=None)

    @property
    def models(self) -> list[Self]:
        if self.draft is None:
            return [self]
        own = ("name", "source", "dimensions", "options", "graph_parameters", "chunks")
        return [self, replace(self, draft=None, **{name: getattr(self.draft, name) for name in own})]

    @property
    def sizes(self) -> list[Size]:
        return [graph.size(self.context_length) for graph in self.graph_parameters]

    @property
    def rope_tables(self) -> RopeTables:
        return rope_tables_of(self.dimensions, self.context_length)

    def upgraded(self) -> Self:
        def whole(graph: GraphEntry) -> GraphEntry:
            inputs, outputs = (tuple(map(_with_role, side)) for side in (graph.inputs, graph.outputs))
            return replace(
                graph, inputs=inputs, outputs=outputs, context_length=graph.context_length or self.context_length
            )

        return replace(self, chunks=tuple(replace(one, graphs=tuple(map(whole, one.graphs))) for one in self.chunks))

    def gaps(self) -> Iterator[str]:
        yield from super().gaps()
        blocks = [block for one in self.chunks for block in (*[EMBEDDING] * one.chunk.table, *one.chunk.blocks)]
        if blocks != block_names(self.dimensions):
            found = "; ".join(chunk.chunk.describe() for chunk in self.chunks) or "none"
            yield f"the manifest's chunks ({found}) are not the embedding, each layer and the head, in that order"
        stated = {Size(batch, context) for batch in self.batch_sizes for context in contexts_of(self.sizes)}
        longest = max(contexts_of(self.sizes), default=0) == self.context_length
        if not longest or any({graph.size for graph in chunk.graphs} != stated for chunk in self.chunks):
            yield f"the manifest's context_length, {self.context_length}, is not that of its graphs"
        if self.powerserve:
            kept = [(one.weight_file, [graph.size for graph in one.graphs]) for one in self.powerserve.chunks]
            if kept != [(one.weight_file, self.sizes) for one in self.chunks if not one.embedding]:
                yield "the manifest's graphs for PowerServe are not one for each chunk and size"
        if draft := self.draft:
            drafting = self.models[1]
            yield from (f"in the draft, {gap}" for gap in drafting.gaps())
            if (drafting.sizes, draft.dimensions.vocab) != (self.sizes, self.dimensions.vocab):
                yield "the manifest's draft has other sizes or another vocabulary than the model"
            if draft.checking_batch not in self.batch_sizes or not 1 <= draft.length < draft.checking_batch:
                yield f"the manifest has no graph that checks {draft.length} tokens of the draft"


def encoding_of(tensor: TensorEntry) -> Encoding:
    assert tensor.encoding is not None, f"{tensor.name} is not quantized"
    return tensor.encoding


def _with_role(tensor: TensorEntry) -> TensorEntry:
    """Older manifests tell a port's role only by its name."""
    role = next((role for start, role in _ROLES.items() if tensor.name.startswith(start)), None)
    layer = re.fullmatch(r"past_\w+_(\d+)_\w+", tensor.name)
    return tensor if tensor.role else replace(tensor, role=role, layer=int(layer[1]) if layer else None)
