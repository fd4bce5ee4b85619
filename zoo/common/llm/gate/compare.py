"""Running a bundle beside the float model: a chunk at a time, as the float model's pass goes by its end."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from zoo.common.backends.backend import Backend, Recording
from zoo.common.base.host import return_freed_memory
from zoo.common.llm.gate.coverage import runtime_queries, sparse_steps
from zoo.common.llm.gate.reference import Reference
from zoo.common.llm.manifest import DecoderChunk, encoding_of
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.weights import hidden_state_name
from zoo.common.llm.plan.sample import PIECE_TOKENS
from zoo.common.llm.run.engine import Engine
from zoo.common.llm.run.loop import Codes, KvCache, SideInputs, look_up, run_chunk
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.schedule import Step, schedule, schedule_every_graph
from zoo.common.progress import VALIDATING, Progress
from zoo.common.quantize.metrics import AGREEMENT, Errors, agreement, relative_errors
from zoo.common.quantize.rotation import BASES
from zoo.common.recipe.schema import Size

GROUP_TOKENS = 4096  # in memory together; more windows take more passes, not more memory
LOGIT_ROWS = 64
ALONE_TOKENS = 4  # at least, so that a token graph reads back the keys and values that it wrote

Windows = Sequence[Sequence[int]]


@dataclass
class Track:
    """One way of running the bundle, and how it did. Arrays end in [window, position]."""

    model: Model
    graph: NDArray[np.int64]  # which of the sizes computed each token, counted from 1; 0 where it was left out
    chain: Errors  # of each chunk's output, with the errors of the chunks before it
    agreement: NDArray[np.void]
    # By chunk and size: of the first tokens, given the float model's input.
    alone: dict[tuple[int, Size], Errors] = field(default_factory=dict)
    flowing: dict[int, Codes] = field(default_factory=dict)  # by window, what enters the next chunk


class Comparison:
    """The first model is the simulation on the CPU, and computes every token. If `sparse`, the other does few."""

    def __init__(
        self, models: Sequence[Model], reference: Reference, windows: Windows, sparse: bool, progress: Progress
    ) -> None:
        manifest, self._locate = models[0].manifest, models[0].bundle.file
        self._manifest, self._reference, self._sparse, self._progress = manifest, reference, sparse, progress
        self._numbers = {size: number for number, size in enumerate(manifest.sizes, start=1)}
        self._windows, shape = np.array(windows, np.int32), (len(windows), len(windows[0]))
        self._steps = schedule_every_graph(manifest.sizes, shape[1], manifest.dimensions.state is not None)
        # Of the states on the way, only those are kept from which a sparse backend goes on.
        kept = {step.start for step in sparse_steps(self._steps)} if sparse else ()
        self._sides = [replace(SideInputs.of(manifest, self._locate, Feed(one)), snapshots=kept) for one in windows]
        self._shared: dict[int, KvCache] = {}  # by window: the caches that later chunks read too
        self._basis = BASES[manifest.basis]
        self._first_tokens = min(shape[1], max(ALONE_TOKENS, *manifest.batch_sizes))
        self._starts: dict[int, Tensor] = {}  # by layers done: the float model's hidden state for those tokens
        self.layers: dict[int, Errors] = {}  # the same tokens' errors, simulated
        self.tracks = [
            Track(one, np.zeros(shape, np.int64), np.zeros((len(manifest.chunks), *shape)), np.zeros(shape, AGREEMENT))
            for one in models
        ]

    def run(self) -> None:
        count, length = self._windows.shape
        self._progress.begin(VALIDATING, count * len(self.tracks) * (self._manifest.dimensions.layers + 2))
        each = max(1, GROUP_TOKENS // length)
        for start in range(0, count, each):
            self._group(range(start, min(start + each, count)))

    def _group(self, numbers: range) -> None:
        *body, _ = chunks = self._manifest.chunks

        def watch(done: int, hidden: Tensor) -> None:
            if 0 in numbers:
                self._starts[done] = hidden[0, : self._first_tokens].clone()
            for index in (index for index, chunk in enumerate(body) if chunk.layers[1] == done):
                self._chunk(index, numbers, hidden)

        for track in self.tracks:
            track.flowing = {number: look_up(chunks[0], self._locate, self._windows[number]) for number in numbers}
        self._chunk(len(chunks) - 1, numbers, self._reference.run(self._windows[numbers].tolist(), watch))

    def _chunk(self, index: int, numbers: range, leaving: Tensor) -> None:
        chunk, caches = self._manifest.chunks[index], {number: dict(self._shared.get(number, {})) for number in numbers}
        for track in self.tracks:
            return_freed_memory()
            for number, wanted in zip(numbers, leaving, strict=True):
                if graphs := track.model.graphs:
                    if number == 0:
                        self._alone(track, graphs.backend, index, wanted)
                    self._chained(track, graphs.backend, index, number, wanted, caches[number])
                    self._progress.advance(VALIDATING, chunk.chunk.table + len(chunk.chunk.blocks))
                elif chunk.head:
                    self._in_runtime(track, track.model.engine, number, wanted)
            track.model.close()
        sources = self._manifest.dimensions.shared_layers
        self._shared = {number: {key: kv[key] for key in kv if key[1] in sources} for number, kv in caches.items()}
        self._starts = {done: start for done, start in self._starts.items() if done >= chunk.layers[1]}
        return_freed_memory()

    def _alone(self, track: Track, backend: Backend, index: int, leaving: Tensor) -> None:
        manifest, chunk = self._manifest, self._manifest.chunks[index]
        wanted, given = self._wanted(chunk, leaving[: self._first_tokens]), self._windows[0]
        given = look_up(chunk, self._locate, given)
        if index:
            entering = self._basis.rotate(self._starts[chunk.layers[0]])
            given = encoding_of(chunk.graphs[0].inputs[0]).quantize(entering.numpy())
        for size in manifest.sizes:
            count = min(self._first_tokens, max(size.batch, ALONE_TOKENS), size.context)
            steps = schedule([size], 0, count)
            codes = run_chunk(self._sides[0], backend, chunk, steps, given[:count], dict(self._shared.get(0, {})))
            track.alone[index, size] = relative_errors(wanted[:count], self._real(chunk, codes))

    def _chained(self, track: Track, backend: Backend, index: int, number: int, leaving: Tensor, kv: KvCache) -> None:
        """`kv` comes filled from the simulation, which so stands in for the tokens that a sparse backend leaves out."""
        chunk, simulated = self._manifest.chunks[index], self.tracks[0]
        entering, result = track.flowing[number], chunk.graphs[0].outputs[0]
        if track is simulated:
            flowing = np.empty((0 if chunk.head else len(entering), result.shape[-1]), result.dtype)
        else:
            flowing = simulated.flowing[number].copy()
        for steps in _pieces(sparse_steps(self._steps) if self._sparse and track is not simulated else self._steps):
            first = steps[0].fresh
            wanted = self._wanted(chunk, leaving[first : steps[-1].end])
            for step in steps:
                recording, fresh = Recording(backend), slice(step.fresh, step.end)
                codes = run_chunk(self._sides[number], recording, chunk, [step], entering[step.start : step.end], kv)
                codes, track.graph[number, fresh] = codes[step.fresh - step.start :], self._numbers[step.size]
                self._score(track, index, number, step.fresh, wanted[step.fresh - first : step.end - first], codes)
                if not chunk.head:
                    flowing[fresh] = codes
                if track is simulated and number == step.fresh == 0:
                    _, _, outputs = recording.calls[0]
                    for done in (layer + 1 for layer in chunk.chunk.layers):
                        inside = self._basis.unrotate(torch.tensor(outputs[hidden_state_name(done)][0, : step.end]))
                        self.layers[done] = relative_errors(self._starts[done][: step.end], inside)
            del wanted  # before the next piece's logits are made
        track.flowing[number] = flowing

    def _in_runtime(self, track: Track, engine: Engine, number: int, final: Tensor) -> None:
        sizes, head = self._manifest.sizes, self._manifest.chunks[-1]
        queries, blocks = runtime_queries(sizes, len(final), self._sparse), self._manifest.dimensions.layers + 2
        for done, seen in enumerate(queries):
            for position in seen:
                last = schedule(sizes, position if position > seen[0] else 0, position + 1)[-1]
                track.graph[number, position] = self._numbers[last.size]
            logits = engine.start().extend(Feed(self._windows[number, : seen.stop].tolist()), len(seen))
            codes = encoding_of(head.graphs[0].outputs[0]).quantize(logits)
            self._score(track, -1, number, seen[0], self._reference.logits(final[seen.start : seen.stop]), codes)
            self._progress.advance(VALIDATING, (blocks + done) // len(queries))  # these add up to `blocks`

    def _real(self, chunk: DecoderChunk, codes: Codes) -> Tensor:
        values = torch.from_numpy(encoding_of(chunk.graphs[0].outputs[0]).dequantize(codes))
        return values if chunk.head else self._basis.unrotate(values)

    def _wanted(self, chunk: DecoderChunk, leaving: Tensor) -> Tensor:
        return self._reference.logits(leaving) if chunk.head else leaving

    def _score(self, track: Track, index: int, number: int, first: int, wanted: Tensor, codes: Codes) -> None:
        chunk = self._manifest.chunks[index]
        for start in range(0, len(codes), LOGIT_ROWS):
            expected, actual = wanted[start : start + LOGIT_ROWS], self._real(chunk, codes[start : start + LOGIT_ROWS])
            rows = slice(first + start, first + start + len(actual))
            track.chain[index, number, rows] = relative_errors(expected, actual)
            if chunk.head:
                following = torch.tensor(self._windows[number, 1:][rows], dtype=torch.long)
                track.agreement[number, rows] = agreement(expected, actual, following)


def _pieces(steps: Sequence[Step]) -> Iterator[list[Step]]:
    """Steps that share one reading of the float model's head."""
    return (list(piece) for _, piece in groupby(steps, key=lambda step: step.fresh // PIECE_TOKENS))
