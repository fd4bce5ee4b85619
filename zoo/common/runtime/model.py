"""A bundle that answers: what `zoo.load` returns."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from zoo.common.bundle.reading import open_bundle
from zoo.common.cache import Cache
from zoo.common.decoder.weights import parameter_count
from zoo.common.errors import Refused
from zoo.common.progress import Progress
from zoo.common.runtime.backend import open_backend
from zoo.common.runtime.loop import Codes, KvCache, encoding_of, run_chunk
from zoo.common.runtime.steps import schedule

# A model up to this size stays loaded, in about 2 GiB. A larger one has one chunk in memory at a time.
RESIDENT_PARAMETERS = 420_000_000


class Model:
    def __init__(
        self,
        bundle: str | Path,
        backend: str = "cpu",
        *,
        low_memory: bool = False,
        cache_dir: str | Path | None = None,
        progress: Progress | None = None,
    ) -> None:
        opened = open_bundle(bundle)
        self.manifest, self.tokenizer = opened.manifest, opened.tokenizer()
        self._resident = not low_memory and parameter_count(self.manifest.dimensions) <= RESIDENT_PARAMETERS
        self.backend = open_backend(backend, opened, self._resident, Cache.at(cache_dir), progress or Progress())

    def logits(self, token_ids: Sequence[int] | NDArray[np.integer]) -> NDArray[np.float32]:
        """[len(token_ids), vocabulary], from an empty cache."""
        tokens = self._checked(token_ids)
        return self._dequantize(self._feed(tokens, 0, {}))

    def generate(
        self,
        prompt: str,
        *,
        raw: bool = False,
        max_new_tokens: int = 256,
        temperature: float = 0.0,
        seed: int | None = None,
    ) -> "Reply":
        """Yields text as it comes. `raw` leaves out the chat template."""
        if max_new_tokens < 1:
            raise Refused(f"--max-new-tokens is {max_new_tokens}. It must be at least 1.")
        if not (math.isfinite(temperature) and temperature >= 0):
            raise Refused(f"--temperature is {temperature}. It must be 0 (always the likeliest token) or more.")
        if seed is not None and seed < 0:
            raise Refused(f"--seed is {seed}. It must be 0 or more.")
        if not prompt or any(0xD800 <= ord(character) <= 0xDFFF for character in prompt):
            raise Refused("The prompt is empty or is not valid Unicode. Give some text, in UTF-8.")
        if raw:
            tokens = self.tokenizer.opening + self.tokenizer.encode(prompt)
        else:
            tokens = self.tokenizer.encode_chat([{"role": "user", "content": prompt}], reply=True)
        return Reply(self, self._checked(tokens), max_new_tokens, temperature, seed)

    def next_logits(self, tokens: Sequence[int], done: int, kv: KvCache) -> NDArray[np.float32]:
        """The last token's logits, where `kv` already holds the first `done` tokens."""
        return self._dequantize(self._feed(tokens, done, kv)[-1])

    def close(self) -> None:
        self.backend.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _feed(self, tokens: Sequence[int], done: int, kv: KvCache) -> Codes:
        steps = schedule(self.manifest.batch_sizes, self.manifest.context_length, done, len(tokens))
        flowing: Codes = np.array(tokens[min(step.start for step in steps) :], np.int32)
        # Every batch goes through a chunk before the next chunk is loaded.
        for chunk in self.manifest.chunks:
            flowing = run_chunk(self.manifest, self.backend, chunk, steps, flowing, kv)
            if not self._resident and len(self.manifest.chunks) > 1:
                self.backend.release()
        return flowing

    def _dequantize(self, logits: Codes) -> NDArray[np.float32]:
        return encoding_of(self.manifest.chunks[-1].graphs[0].outputs[0]).dequantize(logits)

    def _checked(self, token_ids: Sequence[int] | NDArray[np.integer]) -> list[int]:
        ids, context, vocab = np.asarray(token_ids), self.manifest.context_length, self.manifest.dimensions.vocab
        if ids.ndim != 1 or not ids.size or ids.dtype.kind not in "iu":
            raise Refused(
                f"Token ids must be a flat, non-empty list of integers, not {ids.dtype} of shape {ids.shape}."
            )
        if len(ids) > context:
            raise Refused(
                f"The prompt has {len(ids)} tokens, and the bundle's context holds {context}. "
                "Shorten it, or export with a larger --context-length."
            )
        if outside := [token for token in ids.tolist() if not 0 <= token < vocab]:
            raise Refused(
                f"The token id {outside[0]} is outside the vocabulary, 0 to {vocab - 1}. Check the tokenizer."
            )
        return list(ids.tolist())


class Reply(Iterator[str]):
    """The text of an answer, piece by piece. `tokens`, `text` and `stop_reason` fill in as it is read."""

    def __init__(self, model: Model, prompt: list[int], limit: int, temperature: float, seed: int | None) -> None:
        self.prompt_tokens = prompt
        self.tokens: list[int] = []  # without the stop token
        self.text = ""
        self.stop_reason: str | None = None  # stop_token, max_new_tokens or context_full
        self._pieces = self._generate(model, limit, temperature, np.random.default_rng(seed))

    def __next__(self) -> str:
        return next(self._pieces)

    def _generate(self, model: Model, limit: int, temperature: float, random: np.random.Generator) -> Iterator[str]:
        kv: KvCache = {}
        done = 0
        while self.stop_reason is None:
            history = self.prompt_tokens + self.tokens
            logits = model.next_logits(history, done, kv)
            done = len(history)
            # Adding Gumbel noise and taking the largest is sampling from the softmax.
            token = int(np.argmax(logits + temperature * random.gumbel(size=len(logits)) if temperature else logits))
            if token in model.tokenizer.stop_tokens:
                self.stop_reason = "stop_token"
            else:
                self.tokens.append(token)
                if len(self.tokens) == limit:
                    self.stop_reason = "max_new_tokens"
                elif done == model.manifest.context_length:
                    self.stop_reason = "context_full"
            text = model.tokenizer.decode(self.tokens)
            # A character may span tokens: what is not whole yet is held back.
            whole = text if self.stop_reason else text.rstrip("\ufffd")
            if piece := whole[len(self.text) :]:
                self.text += piece
                yield piece
