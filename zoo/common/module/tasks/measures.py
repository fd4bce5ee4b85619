"""How near a bundle's results are to the float model's, in the terms that each task's user cares about."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

import numpy as np
from numpy.typing import NDArray

from zoo.common.module.tasks.task import Pair
from zoo.common.recipe.thresholds import Limits
from zoo.common.toolchains.sample_call import MAX_SQNR_DB

TIED = 0.1  # logits this near are a tie: their probabilities are within a tenth of each other


def _stacked(pairs: Sequence[Pair]) -> tuple[NDArray[Any], NDArray[Any]]:
    expected, found = (np.array(side, np.float64) for side in zip(*pairs, strict=True))
    return expected, found


def of_embeddings(pairs: Sequence[Pair]) -> Limits:
    expected, found = (rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-30) for rows in _stacked(pairs))
    cosines = (expected * found).sum(1)
    return {"cosine": float(cosines.mean()), "worst_cosine": float(cosines.min())}


def of_scores(pairs: Sequence[Pair]) -> Limits:
    expected, found = (side.ravel() for side in _stacked(pairs))
    ahead = expected[:, None] - expected > TIED
    kept = float((found[:, None] > found)[ahead].mean()) if ahead.any() else 1.0
    return {"ranking": kept, "logit_error": float(np.abs(expected - found).max())}


def of_choices(pairs: Sequence[Pair]) -> Limits:
    """Each side has a row of logits."""
    expected, found = (rows - np.logaddexp.reduce(rows, 1, keepdims=True) for rows in _stacked(pairs))
    chosen = np.take_along_axis(expected, found.argmax(1, keepdims=True), 1)[:, 0]
    divergences = (np.exp(expected) * (expected - found)).sum(1)
    return {"top1": float((chosen >= expected.max(1) - TIED).mean()), "kl": float(divergences.mean())}


def of_labels(pairs: Sequence[Pair]) -> Limits:
    """Where several labels can hold at once, each is a choice between itself and its absence."""
    return of_choices([((0, one), (0, other)) for pair in pairs for one, other in zip(*pair, strict=True)])


def of_transcripts(pairs: Sequence[Pair]) -> Limits:
    """Case and punctuation do not count."""
    wrong, total = 0, 0
    for expected, found in ([re.findall(r"[\w']+", text.lower()) for text in pair] for pair in pairs):
        edits = SequenceMatcher(None, expected, found, autojunk=False).get_opcodes()
        wrong += sum(max(end - start, stop - begin) for edit, start, end, begin, stop in edits if edit != "equal")
        total += len(expected)
    return {"word_error_rate": wrong / max(total, 1)}


def of_arrays(pairs: Sequence[Pair]) -> Limits:
    """Each side has the outputs by name. An output's signal is what varies in it, and whole numbers are choices."""
    ratios, same = list[float](), list[float]()
    for name, first in pairs[0][0].items():
        expected, found = (np.concatenate([one[name].ravel() for one in side]) for side in zip(*pairs, strict=True))
        if first.dtype.kind != "f":
            same.append(float((expected == found).mean()))
            continue
        signal = expected.var(dtype=np.float64) if expected.size > 8 else np.square(expected, dtype=np.float64).mean()
        noise = np.square(expected - found, dtype=np.float64).mean()
        ratios.append(
            float(np.minimum(10 * np.log10(max(signal, 1e-30) / noise), MAX_SQNR_DB)) if noise else MAX_SQNR_DB
        )
    measured: Limits = {"sqnr_db": float(np.min(ratios))} if ratios else {}
    return measured | ({"top1": min(same)} if same else {})
