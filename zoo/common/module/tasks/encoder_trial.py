"""What an encoder is tried on, and what transformers makes of the same."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PIL import Image, ImageOps

from zoo.common.base.units import evenly
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tokenizer import transformers_tokenizer
from zoo.common.module.manifest import ModuleManifest, PictureInput, TextInput
from zoo.common.module.run.encoders import Encoder, TextReader
from zoo.common.module.run.pictures import read_picture
from zoo.common.module.samples.choosing import Samples
from zoo.common.module.tasks import measures, stated
from zoo.common.module.tasks.task import Pair, Trial

CALIBRATING_TEXTS, QUERY_WORDS = 48, 8


def calibrate(model: Encoder, samples: Sequence[Any]) -> None:
    if isinstance(model.input, PictureInput):
        model.outputs((view,) for path in samples for view in _views(read_picture(path)))
        return
    paired = model.manifest.kind == "reranker"
    shortest = [(text,) * (2 if paired else 1) for text in ("", "?")]  # there a token weighs most in a mean
    model.outputs([*texts_for(model, samples, CALIBRATING_TEXTS, model.most_tokens, paired), *shortest])


def texts_for(model: TextReader, passages: Sequence[str], count: int, room: int, paired: bool) -> list[tuple[str, ...]]:
    """Texts of at most `room` tokens. Of pairs, every other passage holds its query's words."""
    texts = [_of_some_length(passages, at, number) for number, at in enumerate(evenly(range(len(passages)), count))]
    if not paired:
        return [(_fitted(model, (), text, room),) for text in texts]
    queries = (" ".join(texts[number - number % 2].split()[:QUERY_WORDS]) for number in range(len(texts)))
    fitted = (_fitted(model, (), query, room // 2) for query in queries)
    return [(query, _fitted(model, (query,), text, room)) for query, text in zip(fitted, texts, strict=True)]


def as_given(steps: TextInput, texts: tuple[str, ...]) -> list[list[str]]:
    """A text or a pair as a batch of one, as sentence-transformers hands it to the tokenizer."""
    return [[text.lower() if steps.lower_case else text] for text in (steps.prefix + texts[0], *texts[1:])]


def _of_some_length(passages: Sequence[str], at: int, number: int) -> str:
    """A text that fills any graph, a paragraph, and a few words, in turn."""
    return ("\n\n".join(passages[at : at + 16]), passages[at], " ".join(passages[at].split()[:12]))[number % 3]


def _fitted(model: TextReader, before: tuple[str, ...], text: str, most: int) -> str:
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
        given = as_given(steps, item) if isinstance(steps, TextInput) else item
        result = float_model(**prepare(*given, return_tensors="pt"))
        if processing.pooling is None:
            return result.logits[0].numpy()
        rows = result.last_hidden_state[0].numpy()
        return {"cls": rows[0], "max": rows.max(0)}.get(processing.pooling, np.mean(rows, 0))  # a cosine has no scale

    def compare(model: Encoder, most: int) -> list[Pair]:
        items: Sequence[tuple[Any, ...]]
        if isinstance(steps, TextInput):
            items = texts_for(model, samples.items, most, model.most_tokens, manifest.kind == "reranker")
        else:
            items = [(read_picture(path),) for path in evenly(samples.items, most)]
        return list(zip(map(expected, items), model.outputs(items), strict=True))

    of_classes = measures.of_labels if processing.multi_label else measures.of_choices
    measure = {"embedder": measures.of_embeddings, "reranker": measures.of_scores}.get(manifest.kind, of_classes)
    return Trial(samples, compare, measure)
