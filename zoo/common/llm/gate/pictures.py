"""The gate on pictures: from each file to the logits along an answer, against transformers' processor and model."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
import transformers

from zoo.common.base.host import return_freed_memory
from zoo.common.checkpoint.source import Source
from zoo.common.checkpoint.tokenizer import transformers_tokenizer
from zoo.common.llm.gate.reference import Reference
from zoo.common.llm.manifest import LEAST_ROWS_DB, PictureFigures
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.sampling import Logits
from zoo.common.llm.vision.config import processor_settings
from zoo.common.llm.vision.samples import Exchange, smallest
from zoo.common.module.run.pictures import read_picture
from zoo.common.module.tasks.pretrained import quietly
from zoo.common.progress import PICTURES, Progress
from zoo.common.quantize.metrics import agreement, relative_errors, sqnr_db
from zoo.common.quantize.rotation import BASES
from zoo.common.recipe import Tower

FEWEST_ROWS = 8  # that are judged, where the context ends before the answer starts
_CLASSES = {"idefics3": "Idefics3", "gemma3": "Gemma3"}


@dataclass(frozen=True)
class _Read:
    """What the bundle made of one exchange."""

    exchange: Exchange
    tower: Tower
    text: str
    feed: Feed
    rows: slice
    logits: Logits


def judge_pictures(
    model: Model, reference: Reference, source: Source, exchanges: Sequence[Exchange], progress: Progress
) -> tuple[PictureFigures | None, list[str]]:
    """Returns the figures and the failures. One picture has all its tiles, unless the backend is slow."""
    tower, limits = model.manifest.dimensions.tower, model.manifest.thresholds
    assert tower
    exchanges = exchanges[-1:] if model.backend.slow else exchanges
    towers = [*[smallest(tower)] * (len(exchanges) - 1), smallest(tower) if model.backend.slow else tower]
    progress.begin(PICTURES, 2 * len(exchanges))
    with model:
        reads = [_read(model, exchange, own, progress) for exchange, own in zip(exchanges, towers, strict=True)]
    return_freed_memory()
    tokenizer, scores, errors = transformers_tokenizer(source), [], []
    port = model.manifest.chunks[0].graphs[0].inputs[0]  # which clips what it was not calibrated for
    for read in reads:
        given = _processed(read, source, tokenizer)
        if given["input_ids"][0].tolist() != list(read.feed.ids):
            return None, ["the bundle gives a picture other tokens than the checkpoint's processor does"]
        entering, final = reference.read_pictures(given)
        wanted, following = reference.logits(final[read.rows]), given["input_ids"][0, 1:][read.rows]
        scores.append(agreement(wanted, torch.from_numpy(read.logits), following))
        for span in read.feed.spans:
            rows = BASES[model.manifest.basis].unrotate(torch.from_numpy(port.real(port.codes(span.rows))))
            errors.append(relative_errors(entering[span.tokens], rows))
        progress.advance(PICTURES)
    found = np.concatenate(scores)
    kl, top1, rows_db = float(found["kl"].mean()), float(found["same_top1"].mean()), sqnr_db(np.concatenate(errors))
    failures = []
    if not rows_db >= LEAST_ROWS_DB:
        failures.append(
            f"the vision tower's rows reach the decoder with an SQNR of {rows_db:.1f} dB, under {LEAST_ROWS_DB:g}"
        )
    if not kl <= limits.max_kl:
        failures.append(f"on answers about pictures, KL {kl:.3g} is over {limits.max_kl:.3g}")
    return PictureFigures(len(reads), len(found), kl, top1, rows_db, model.backend.ran_on), failures


def _read(model: Model, exchange: Exchange, tower: Tower, progress: Progress) -> _Read:
    asked, whole = (exchange.prompt(model.tokenizer, tower, answered) for answered in (False, True))
    feed = model.feed_of(whole)
    end = min(len(feed) - 1, model.limits.total)
    first = min(len(asked.tokens) - 1, end - FEWEST_ROWS)
    logits = model.engine.start().extend(feed[:end], end - first)
    progress.advance(PICTURES)
    return _Read(exchange, tower, whole.text, feed, slice(first, end), logits)


def _processed(read: _Read, source: Source, tokenizer: Any) -> dict[str, torch.Tensor]:
    """The checkpoint's own settings, in transformers' own classes. Only the largest size is the bundle's."""
    tower, name = read.tower, _CLASSES.get(read.tower.design, "Qwen2VL")
    settings = {key: value for key, value in processor_settings(source).items() if not key.endswith("_pixels")}
    if tower.longest_edge:
        settings["size"] = {"longest_edge": tower.longest_edge}
    elif not tower.side:
        most = tower.rows * (tower.patch * tower.merge) ** 2
        settings["size"] = {"shortest_edge": min(tower.least_pixels, most), "longest_edge": most}
    more = {
        "idefics3": lambda: {"image_seq_len": tower.rows},
        "gemma3": lambda: {"image_seq_length": tower.rows},
    }.get(tower.design, lambda: {"video_processor": transformers.Qwen2VLVideoProcessor()})
    with quietly():
        images = getattr(transformers, f"{name}ImageProcessorPil").from_dict(settings)
        processor = getattr(transformers, f"{name}Processor")(image_processor=images, tokenizer=tokenizer, **more())
        picture = read_picture(read.exchange.picture)
        return dict(processor(text=[read.text], images=[[picture]], add_special_tokens=False, return_tensors="pt"))
