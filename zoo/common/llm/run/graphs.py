"""zoo's own engine: from tokens to logits through a bundle's chunks, on any backend that runs single graphs."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import groupby

import numpy as np

from zoo.common.backends.backend import RESIDENT_PARAMETERS, Backend
from zoo.common.base.errors import Refused
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import AdapterEntry, DecoderPart, LlmManifest, encoding_of
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.weights import parameter_count
from zoo.common.llm.run.engine import DecodeState, TokenLimits
from zoo.common.llm.run.loop import Codes, KvCache, SideInputs, look_up, run_chunk
from zoo.common.llm.run.sampling import Logits
from zoo.common.llm.run.schedule import Step, schedule
from zoo.common.recipe.schema import Size

SNAPSHOTS = 4  # from a sequence's start, which others may share, and as many from its end


class GraphEngine:
    def __init__(
        self, bundle: Bundle[LlmManifest], backend: Backend, low_memory: bool = False, staged: bool = False
    ) -> None:
        """`staged` frees the graphs of one batch size before it loads those of another."""
        self._manifest, self.backend, self._locate = (manifest := bundle.manifest), backend, bundle.file
        self.limits = getattr(backend, "limits", TokenLimits("zoo", manifest.context_length, manifest.context_length))
        self.before_chunk: Callable[[], None] = lambda: None
        small = sum(parameter_count(model.dimensions) for model in manifest.models) <= RESIDENT_PARAMETERS
        # The emulator needs several times a model's size, so of a large one it holds a chunk at a time.
        self.resident = len(manifest.chunks_for()) == 1 or (not low_memory and (small or not backend.slow))
        self._staged, self._loaded_size = staged, 0
        self.adapter: Mapping[str, Codes] | None = None
        self._adapter_in = cache(lambda file: dict(np.load(bundle.file(file))))
        self._verify_batch = manifest.speculation.verify_batch if manifest.speculation else 0

    def use_adapter(self, entry: AdapterEntry | None) -> None:
        self.adapter = self._adapter_in(entry.file) if entry else None

    def start(self, model: DecoderPart | None = None) -> DecodeState:
        """Starts a sequence in one of the bundle's models, by default the main one."""
        model = model or self._manifest
        return (_SnapshotState if model.dimensions.state else _GraphState)(self, model)

    def logits(
        self,
        model: DecoderPart,
        feed: Feed,
        steps: Sequence[Step],
        kv: KvCache,
        first: int = 0,
        snapshots: Container[int] | None = None,
    ) -> Logits:
        """Runs those steps, and returns the logits of their fresh tokens from the row `first` on."""
        results, side = [], replace(SideInputs.of(model, self._locate, feed), snapshots=snapshots, adapter=self.adapter)
        # The small batches of a reply that speculates take turns, and stay loaded together.
        for size, group in groupby(steps, lambda step: max(step.size.batch, self._verify_batch) if self._staged else 0):
            if size != self._loaded_size:
                self.backend.release()
            together, self._loaded_size = list(group), size
            start = min(step.start for step in together)
            own = feed[start : together[-1].end]
            flowing = look_up(model.chunks[0], self._locate, np.array(own.ids, np.int32))
            # Every batch goes through a chunk before the next chunk is loaded.
            for chunk in model.chunks:
                self.before_chunk()
                if chunk.layers[0] == 0 < chunk.layers[1] and own.spans:
                    _replace_rows(flowing, own, model)
                flowing = run_chunk(side, self.backend, chunk, together, flowing, kv)
                if not self.resident:
                    self.backend.release()
            results.append(flowing[together[0].fresh - start :])
        codes = np.concatenate(results) if len(results) > 1 else results[0]
        return encoding_of(model.chunks[-1].graphs[0].outputs[0]).dequantize(codes[first:])


def _replace_rows(embedded: Codes, feed: Feed, model: DecoderPart) -> None:
    port = next(chunk for chunk in model.chunks if chunk.layers[1]).graphs[0].inputs[0]
    if port.role != "hidden":
        raise Refused("This bundle looks tokens up inside its first graph. Export it with --embedding table.")
    for span in feed.spans:
        embedded[span.tokens] = encoding_of(port).quantize(span.rows)


class _GraphState(DecodeState):
    """The mask hides whatever the cache has past the tokens held, so rewinding costs nothing."""

    def __init__(self, engine: GraphEngine, model: DecoderPart) -> None:
        super().__init__()
        self._engine, self._model, self._kv = engine, model, KvCache()
        self._adapter = engine.adapter  # that made the cache
        # How many tokens came in whole batches from the start. On a CPU, any other cut moves the last bits.
        self._in_whole_batches = 0

    def copy_for(self, feed: Feed) -> DecodeState | None:
        shared, batch = self.shared_with(feed), max(self._model.batch_sizes)
        usable = shared if self._engine.backend.compiled else min(shared, self._in_whole_batches) // batch * batch
        if not usable:
            return None
        own = copy(self)
        own._kv = {key: codes.copy() for key, codes in self._kv.items()}
        own.rewind(usable)
        return own

    def rewind(self, position: int) -> int:
        self._in_whole_batches = min(self._in_whole_batches, position)
        return super().rewind(position)

    def _note(self, steps: Sequence[Step]) -> None:
        batch = max(self._model.batch_sizes)
        for step in steps:
            if step.start == step.fresh == step.end - batch == self._in_whole_batches and step.start % batch == 0:
                self._in_whole_batches = step.end

    def shared_with(self, feed: Feed) -> int:
        self._forget_other_weights()
        return super().shared_with(feed)

    def _forget_other_weights(self) -> None:
        if self._adapter is not self._engine.adapter:
            self._adapter = self._engine.adapter
            self.rewind(0)

    def _read(self, whole: Feed, rows: int) -> Logits:
        self._forget_other_weights()
        steps = schedule(usual_sizes(self._model), len(self.held), len(whole), whole.last_seen())
        logits = self._engine.logits(self._model, whole, steps, self._kv, -rows)
        self._note(steps)
        return logits

    def verify(self, feed: Feed) -> Iterator[Logits]:
        # The HTP's integers give a row the same logits in any batch. A CPU's floats do not, and would turn near ties.
        if not (self._engine.backend.compiled and self._model.speculation and self._adapter is self._engine.adapter):
            return super().verify(feed)
        done, whole = len(self.held), self.held + feed
        size = Size(self._model.speculation.verify_batch, context_at(self._model, done))
        rows = self._engine.logits(self._model, whole, schedule([size], done, len(whole)), self._kv)
        self.held = whole
        return iter(rows)


class _SnapshotState(_GraphState):
    """A state cannot be rewound. So copies are kept from the ends of some batches, and it goes back to one of those."""

    def __init__(self, engine: GraphEngine, model: DecoderPart) -> None:
        super().__init__(engine, model)
        self._snapshots: list[int] = []

    def _read(self, whole: Feed, rows: int) -> Logits:
        self._forget_other_weights()
        steps = schedule(self._model.sizes, len(self.held), len(whole), has_state=True)
        ends = [*self._snapshots, *(step.end for step in steps if step.size.batch > 1)]
        kept = sorted({*ends[:SNAPSHOTS], *ends[-SNAPSHOTS:]})
        # The present state stays until the end, in case the call is interrupted.
        logits = self._engine.logits(
            self._model, whole, steps, self._kv, -rows, {*kept, *self._snapshots, len(self.held)}
        )
        self._snapshots = kept
        self._note(steps)
        self._kv = {key: codes for key, codes in self._kv.items() if not key[2:] or key[2] in (*kept, len(whole))}
        return logits

    def shared_with(self, feed: Feed) -> int:
        return self._reachable(super().shared_with(feed))

    def rewind(self, position: int) -> int:
        position = self._reachable(position)
        self._snapshots = [kept for kept in self._snapshots if kept <= position]
        return super().rewind(position)

    def _reachable(self, position: int) -> int:
        return max(kept for kept in (0, *self._snapshots, len(self.held)) if kept <= position)


def usual_sizes(model: DecoderPart) -> list[Size]:
    """Leaves out a batch that is there only for verifying, so that a prompt is read as it would be without it."""
    ends = min(model.batch_sizes), max(model.batch_sizes)
    spare = model.speculation.verify_batch if model.speculation and model.speculation.verify_batch not in ends else 0
    return [size for size in model.sizes if size.batch != spare]


def context_at(model: DecoderPart, position: int) -> int:
    """Returns the context length of the graph that would take that token alone."""
    return schedule(model.sizes, position, position + 1)[0].size.context
