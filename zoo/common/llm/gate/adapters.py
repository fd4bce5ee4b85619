"""The gate's trial of an adapter that is switched at run time, against PEFT's own model."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from zoo.common.llm.gate.reference import Reference
from zoo.common.llm.gate.verdict import disagreements
from zoo.common.llm.manifest import AdapterFigures
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.model.switchable import Switchable
from zoo.common.llm.model.tensors import Tensors
from zoo.common.llm.run.model import Model
from zoo.common.quantize.metrics import agreement

WINDOWS, TOKENS, SLOW_TOKENS, REPLY_TOKENS = 4, 256, 32, 4


def judge_adapter(
    model: Model, adapter: Switchable, config_file: Path, tensors: Tensors, windows: Sequence[Sequence[int]]
) -> tuple[AdapterFigures, list[str]]:
    """Returns the figures and the failures. The graphs are the base's, so a short trial is enough."""
    length = min(len(windows[0]), model.limits.prompt, SLOW_TOKENS if model.backend.slow else TOKENS)
    text = np.concatenate(windows)
    texts = text[: len(text) // length * length].reshape(-1, length)[: 1 if model.backend.slow else WINDOWS].tolist()
    reference = Reference(config_file, tensors, adapter.source.folder)
    finals = reference.run(texts, lambda *_: None)

    def compared(ids: list[int], final: torch.Tensor) -> np.typing.NDArray[np.void]:
        state, prompt = model.engine.start(), max(1, length - REPLY_TOKENS)
        rows = [state.extend(Feed(ids[:prompt]), prompt), *(state.extend(Feed([token])) for token in ids[prompt:])]
        return agreement(reference.logits(final), torch.from_numpy(np.concatenate(rows)), torch.tensor(ids[1:]))

    model.use_adapter(adapter.name)
    rows = np.concatenate(list(map(compared, texts, finals)))
    model.use_adapter(None)
    kl, top1, base_kl = (float(x.mean()) for x in (rows["kl"], rows["same_top1"], compared(texts[0], finals[0])["kl"]))
    failures = disagreements(model.manifest.thresholds, rows, few=len(rows) < WINDOWS * TOKENS)
    return AdapterFigures(adapter.name, len(rows), kl, top1, base_kl), [
        f"with the adapter {adapter.name}, {one}" for one in failures
    ]
