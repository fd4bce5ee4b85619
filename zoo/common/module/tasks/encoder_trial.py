"""What an encoder is tried on, and what transformers makes of the same."""

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from zoo.common.base.units import evenly
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tokenizer import transformers_tokenizer
from zoo.common.module.manifest import ModuleManifest, PictureInput, TextInput
from zoo.common.module.run.encoders import Encoder
from zoo.common.module.run.pictures import read_picture
from zoo.common.module.samples.choosing import Samples
from zoo.common.module.tasks import measures, stated
from zoo.common.module.tasks.task import Pair, Trial

CALIBRATING_TEXTS, QUERY_WORDS = 48, 8


def items_for(
    model: Encoder, samples: Sequence[Any], calibrating: bool, most: int = CALIBRATING_TEXTS
) -> Iterator[Any]:
    if isinstance(model.input, PictureInput):
        for picture in map(read_picture, samples if calibrating else evenly(samples, most)):
            yield from ((view,) for view in (_views(picture) if calibrating else [picture]))
        return
    texts = [_of_some_length(samples, at, number) for number, at in enumerate(evenly(range(len(samples)), most))]
    texts += ["", "?", "Hello"] if calibrating else []  # the fewer the tokens, the more each weighs in their mean
    for number, text in enumerate(texts):
        if model.manifest.kind == "reranker":  # every other passage holds its query's words
            query = " ".join(texts[number - number % 2].split()[:QUERY_WORDS])
            query = _fitted(model, (), query, model.most_tokens // 2)
            yield query, _fitted(model, (query,), text, model.most_tokens)
        else:
            yield (_fitted(model, (), text, model.most_tokens),)


def _of_some_length(passages: Sequence[str], at: int, number: int) -> str:
    """A text that fills any graph, a paragraph, and a few words, in turn."""
    return ("\n\n".join(passages[at : at + 16]), passages[at], " ".join(passages[at].split()[:12]))[number % 3]


def _fitted(model: Encoder, before: tuple[str, ...], text: str, most: int) -> str:
    while text and (count := len(model.tokens(*before, text))) > most:
        text = text[: min(len(text) * most // count, len(text) - 1)]
    return text


def _views(picture: Image.Image) -> list[Image.Image]:
    """A few pictures reach further into the ranges when they are also seen nearer, mirrored and starker."""
    nearer = ImageOps.crop(picture, min(picture.size) // 4)
    return [picture, ImageOps.mirror(nearer), ImageOps.equalize(picture).rotate(90)]


def trial(manifest: ModuleManifest, source: Source, float_model: Any, samples: Samples) -> Trial:
    processing, steps = manifest.processing, manifest.processing.input
    prepare = transformers_tokenizer(source) if isinstance(steps, TextInput) else stated.picture_processor(source)

    def expected(item: tuple[Any, ...]) -> Any:
        if isinstance(steps, TextInput):
            item = tuple([text.lower() if steps.lower_case else text] for text in (steps.prefix + item[0], *item[1:]))
        result = float_model(**prepare(*item, return_tensors="pt"))
        if processing.pooling is None:
            return result.logits[0].numpy()
        rows = result.last_hidden_state[0].numpy()
        return {"cls": rows[0], "max": rows.max(0)}.get(processing.pooling, np.mean(rows, 0))  # a cosine has no scale

    def compare(model: Encoder, most: int) -> list[Pair]:
        return [(expected(item), model.outputs([item])[0]) for item in items_for(model, samples.items, False, most)]

    of_classes = measures.of_labels if processing.multi_label else measures.of_choices
    measure = {"embedder": measures.of_embeddings, "reranker": measures.of_scores}.get(manifest.kind, of_classes)
    return Trial(samples, compare, measure)
