"""What the manifest of a language model adds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from zoo.common.bundle.manifest import ChunkEntry, Manifest, Verdict
from zoo.common.decoder.signature import Chunk
from zoo.common.decoder.weights import block_names
from zoo.common.display import Curve, Table
from zoo.common.recipe import Dimensions
from zoo.common.recipe.thresholds import Thresholds


@dataclass(frozen=True)
class DecoderChunk(ChunkEntry):
    layers: tuple[int, int]
    embedding: bool
    head: bool

    @property
    def chunk(self) -> Chunk:
        return Chunk(*self.layers, self.embedding, self.head)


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

    @property
    def extent(self) -> tuple[int, ...]:
        return self.tokens, self.window_length or self.tokens // self.windows

    def figures(self) -> list[str]:
        simulated = f" ({self.simulated_kl:.4f} simulated on the CPU)" if self.backend != "cpu" else ""
        return [
            f"KL {self.kl:.4f}{simulated}, top-1 agreement {self.top1:.1%}, perplexity {self.perplexity:.2f} against "
            f"{self.float_perplexity:.2f} in float, over {self.tokens} tokens of {self.text}"
        ]

    def details(self) -> list[Table | Curve]:
        columns = {"Alone": "alone_sqnr_db", "In the chain": "sqnr_db"}
        if self.backend != "cpu":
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
    context_length: int
    calibration_sha256: str
    thresholds: Thresholds
    chunks: tuple[DecoderChunk, ...]
    validations: tuple[LlmVerdict, ...] = ()

    def gaps(self) -> Iterator[str]:
        yield from super().gaps()
        if [block for chunk in self.chunks for block in chunk.chunk.blocks] != block_names(self.dimensions):
            found = "; ".join(chunk.chunk.describe() for chunk in self.chunks) or "none"
            yield f"the manifest's chunks ({found}) are not the embedding, each layer and the head, in that order"
