"""The manifest of a headless decoder, and what `zoo.load` returns for it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.backends.backend import Backend, Loaded
from zoo.common.base.errors import Refused
from zoo.common.bundle.reading import Bundle
from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.run.model import Model
from zoo.common.module.manifest import ModuleVerdict, Processing
from zoo.common.module.run.encoders import Embeds, Reranks, TextReader
from zoo.common.recipe.thresholds import Limits

SCORE = "score.npy"  # a reranker's one row of weights, which the host applies
# What each token weighs, given their count.
POOLINGS: dict[str, Callable[[int], NDArray[Any]]] = {
    "lasttoken": lambda count: np.arange(count) == count - 1,
    "mean": np.ones,
    "weightedmean": lambda count: np.arange(1, count + 1),
}


@dataclass(frozen=True, kw_only=True)
class HeadlessManifest(LlmManifest):
    kind: str  # type: ignore[assignment]
    processing: Processing
    thresholds: Limits  # type: ignore[assignment]
    validations: tuple[ModuleVerdict, ...] = ()  # type: ignore[assignment]

    def features(self) -> set[str]:
        return {"static modules"}


def pooled(rows: NDArray[Any], pooling: str | None) -> NDArray[np.float32]:
    return np.asarray(np.average(rows, 0, POOLINGS[pooling or "lasttoken"](len(rows))), np.float32)


class HeadlessDecoder(TextReader, Loaded):
    def __init__(self, bundle: Bundle[Any], backend: Backend, low_memory: bool = False, staged: bool = False) -> None:
        self.manifest, self.backend, self._decoder = (
            bundle.manifest,
            backend,
            Model(bundle, backend, low_memory, staged),
        )
        self.input, self.tokenizer = self.manifest.processing.input, self._decoder.tokenizer.backend
        self.most_tokens = self.manifest.context_length
        self._score = np.load(bundle.file(SCORE)) if SCORE in self.manifest.files else None

    def outputs(self, items: Iterable[tuple[Any, ...]]) -> NDArray[np.float32]:
        """A row for each text or pair of texts. No text runs unless all of them fit."""
        texts = [self.fitting_tokens(number, texts).ids for number, texts in enumerate(items, 1)]
        if not all(texts):
            raise Refused(
                f"Text {texts.index([]) + 1} is empty, and this model adds no token of its own. Leave it out."
            )
        rows = [pooled(self._decoder.logits(ids), self.manifest.processing.pooling) for ids in texts]
        hidden = np.array(rows, np.float32).reshape(-1, self.manifest.dimensions.hidden)
        return hidden if self._score is None else hidden @ self._score.T


class DecoderEmbedder(HeadlessDecoder, Embeds):
    pass


class DecoderReranker(HeadlessDecoder, Reranks):
    pass
