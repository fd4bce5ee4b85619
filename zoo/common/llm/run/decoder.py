"""From tokens to logits through a bundle's chunks, for the model and for its draft."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends.backend import RESIDENT_PARAMETERS, Backend
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import DecoderPart, LlmManifest, encoding_of
from zoo.common.llm.model.weights import parameter_count
from zoo.common.llm.run.loop import Codes, KvCache, Memory, Step, look_up, run_chunk, schedule
from zoo.common.recipe.schema import Size


class Decoder:
    def __init__(
        self,
        bundle: Bundle[LlmManifest],
        backend: Backend,
        low_memory: bool,
        staged: bool,
        before_chunk: Callable[[], None] = lambda: None,
    ) -> None:
        """`staged` frees the graphs of one batch size before it loads those of another."""
        manifest, self.backend, self._locate = bundle.manifest, backend, bundle.file
        small = sum(parameter_count(model.dimensions) for model in manifest.models) <= RESIDENT_PARAMETERS
        # The emulator needs several times a model's size, so of a large one it holds a chunk at a time.
        self._resident = len(manifest.chunks_for()) == 1 or (not low_memory and (small or not backend.slow))
        self._staged, self._loaded_size, self._before_chunk = staged, 0, before_chunk
        self._checking = manifest.speculation.verify_batch if manifest.speculation else 0

    def logits(
        self, model: DecoderPart, tokens: Sequence[int], steps: Sequence[Step], kv: KvCache, first: int = 0
    ) -> NDArray[np.float32]:
        """Of the steps' fresh tokens, from the row `first` on."""
        results = []
        # The small batches of a reply with a draft take turns, and stay loaded together.
        for size, group in groupby(steps, key=lambda step: max(step.size.batch, self._checking) * self._staged):
            if size != self._loaded_size:
                self.backend.release()
            together, self._loaded_size = list(group), size
            start = min(step.start for step in together)
            flowing: Codes = look_up(
                model.chunks[0], self._locate, np.array(tokens[start : together[-1].end], np.int32)
            )
            # Every batch goes through a chunk before the next chunk is loaded.
            for chunk in model.chunks:
                self._before_chunk()
                flowing = run_chunk(model.rope_tables, self.backend, chunk, together, flowing, kv)
                if not self._resident:
                    self.backend.release()
            results.append(flowing[together[0].fresh - start :])
        codes = np.concatenate(results) if len(results) > 1 else results[0]
        return encoding_of(model.chunks[-1].graphs[0].outputs[0]).dequantize(codes[first:])

    def next_logits(self, model: DecoderPart, tokens: Sequence[int], done: int, kv: KvCache) -> NDArray[np.float32]:
        steps = schedule(usual_sizes(model), done, len(tokens))
        last: NDArray[np.float32] = self.logits(model, tokens, steps, kv, -1)[0]
        return last

    def checked(self, model: DecoderPart, proposed: list[int], memory: Memory) -> Iterator[NDArray[np.float32]]:
        """The logits after each token that `memory` does not hold, as `next_logits` would give them one by one."""
        done = len(memory.tokens)
        if self.backend.compiled:
            size = Size(self._checking, context_at(model, done))
            rows = self.logits(model, proposed, schedule([size], done, len(proposed)), memory.kv)
            memory.tokens += proposed[done:]
            yield from rows
            return
        # The HTP's integers give a row the same logits in any batch. A CPU's floats do not, and would turn near ties.
        for position in range(done, len(proposed)):
            row = self.next_logits(model, proposed[: position + 1], position, memory.kv)
            memory.tokens.append(proposed[position])
            yield row


def usual_sizes(model: DecoderPart) -> list[Size]:
    """Without a batch that is there only for checking, so that a prompt is read as it would be with no draft."""
    ends = min(model.batch_sizes), max(model.batch_sizes)
    spare = model.speculation.verify_batch if model.speculation and model.speculation.verify_batch not in ends else 0
    return [size for size in model.sizes if size.batch != spare]


def context_at(model: DecoderPart, position: int) -> int:
    """Of the graph that would take that token alone."""
    return schedule(model.sizes, position, position + 1)[0].size.context
