"""Embedders, rerankers and classifiers: one call of one graph for each text or picture."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL.Image import Image
from tokenizers import Tokenizer

from zoo.common.backends.backend import Backend
from zoo.common.base.encoding import Arrays
from zoo.common.base.errors import Refused
from zoo.common.bundle.manifest import GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.module.manifest import TOKENIZER, ModuleManifest, PictureInput, Processing, TextInput
from zoo.common.module.run.hosted import Hosted
from zoo.common.module.run.pictures import pixels, read_picture

Item = str | Path | Image


class TextReader:
    input: Any  # a TextInput, unless the model takes pictures
    tokenizer: Any
    most_tokens: int

    def tokens(self, *texts: Any) -> Any:
        """Of a text or a pair, with the special ones."""
        for text in texts:
            if not isinstance(text, str):
                raise Refused(f"This model takes text, and was given {text!r:.60}.")
        given = [self.input.prefix + texts[0], *texts[1:]]
        try:
            return self.tokenizer.encode(*(text.lower() if self.input.lower_case else text for text in given))
        except (TypeError, UnicodeError) as error:
            raise Refused(f"The text {texts[-1]!a:.60} is not valid Unicode. Read its file as UTF-8.") from error

    def fitting_tokens(self, number: int, texts: tuple[Any, ...]) -> Any:
        if len(tokens := self.tokens(*texts)) > self.most_tokens:
            raise Refused(
                f"Text {number} makes {len(tokens)} tokens, and this bundle takes {self.most_tokens}. Split it into "
                "shorter passages, or export with a larger --context-length if the model has one."
            )
        return tokens


class Encoder(TextReader, Hosted):
    def __init__(self, bundle: Bundle[ModuleManifest], backend: Backend) -> None:
        super().__init__(bundle, backend)
        self.input, (self._chunk,) = self.manifest.processing.input, self.manifest.chunks
        self.most_tokens = self._chunk.graphs[-1].context_length
        if isinstance(self.input, TextInput):
            self.tokenizer = Tokenizer.from_file(str(bundle.file(TOKENIZER)))

    def outputs(self, items: Iterable[tuple[Item, ...]]) -> NDArray[np.float32]:
        """The graph's row for each picture, text or pair of texts. No text runs unless all of them fit."""
        if isinstance(steps := self.input, PictureInput):
            calls: Iterable[tuple[GraphEntry, Arrays]] = (self._picture_call(picture, steps) for (picture,) in items)
        else:
            calls = [self._text_call(self.fitting_tokens(number, texts)) for number, texts in enumerate(items, 1)]
        (port,) = self._chunk.graphs[0].outputs
        rows = [self.call(self._chunk, *call)[port.name] for call in calls]
        return np.array(rows, np.float32).reshape(-1, port.shape[-1])

    def _picture_call(self, item: Item, steps: PictureInput) -> tuple[GraphEntry, Arrays]:
        (graph,), picture = self._chunk.graphs, item.convert("RGB") if isinstance(item, Image) else read_picture(item)
        return graph, {port.name: pixels(picture, steps, port.shape) for port in graph.inputs}

    def _text_call(self, tokens: Any) -> tuple[GraphEntry, Arrays]:
        graph = next(one for one in self._chunk.graphs if one.context_length >= len(tokens))
        padding = 0, graph.context_length - len(tokens)
        types = tokens.type_ids if self.manifest.kind == "reranker" else [0] * len(tokens)
        return graph, {
            "input_ids": np.pad(tokens.ids, padding, constant_values=self.input.pad_token)[None],
            "token_type_ids": np.pad(types, padding)[None],
            "position_ids": np.arange(graph.context_length)[None],
            "attention_mask": np.pad(tokens.attention_mask, padding)[None],
        }


class Embeds:
    """For an encoder or a headless decoder, whose `outputs` gives a row for each item."""

    manifest: Any
    outputs: Callable[..., NDArray[np.float32]]

    def embed(self, texts: Iterable[Item] | Item) -> NDArray[np.float32]:
        """[texts, width], pooled and normalized as the checkpoint says. A vision model takes pictures' paths."""
        return normalized(self.outputs((one,) for one in several(texts)), self.manifest.processing)


class Reranks:
    outputs: Callable[..., NDArray[np.float32]]

    def rerank(self, query: str, passages: Iterable[str] | str) -> NDArray[np.float32]:
        """A logit for each passage, in their order. The higher, the better it answers the query."""
        return self.outputs((query, passage) for passage in several(passages))[:, 0]


class Embedder(Encoder, Embeds):
    pass


class Reranker(Encoder, Reranks):
    pass


class Classifier(Encoder):
    def classify(self, item: Item) -> dict[str, float]:
        """Each label's probability for a text or a picture's path, likeliest first."""
        processing, (logits,) = self.manifest.processing, self.outputs([(item,)]).astype(np.float64)
        totals = np.logaddexp(0, logits) if processing.multi_label else np.logaddexp.reduce(logits)
        probabilities = np.exp(logits - totals)
        return {processing.labels[at]: float(probabilities[at]) for at in np.argsort(-logits, kind="stable")}


def normalized(rows: NDArray[np.float32], processing: Processing) -> NDArray[np.float32]:
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-12)) if processing.normalize else rows


def several(items: Iterable[Item] | Item) -> Iterable[Item]:
    return [items] if isinstance(items, Item) else items
