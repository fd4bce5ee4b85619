"""How far results are from float, token by token, so that any stretch or graph can be judged apart."""

import math

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

MAX_SQNR_DB = 150.0
# A window's last token predicts nothing, and its losses stay 0.
AGREEMENT = np.dtype([(name, np.float64) for name in ("kl", "same_top1", "loss", "float_loss")])

Errors = NDArray[np.float64]


def agreement(float_logits: Tensor, logits: Tensor, following: Tensor) -> NDArray[np.void]:
    expected, actual = float_logits.log_softmax(-1), logits.log_softmax(-1)
    rows, targets = np.zeros(len(logits), AGREEMENT), (torch.arange(len(following)), following)
    rows["kl"] = (expected.exp() * (expected - actual)).sum(-1).numpy()
    rows["same_top1"] = (expected.argmax(-1) == actual.argmax(-1)).numpy()
    rows["loss"][: len(following)] = -actual[targets].numpy()
    rows["float_loss"][: len(following)] = -expected[targets].numpy()
    return rows


def perplexity(losses: NDArray[np.float64]) -> float:
    return math.exp(min(float(losses.mean()), 700))


def relative_errors(expected: Tensor, actual: Tensor) -> Errors:
    """Each token's error against its own signal, so that one huge first token cannot hide all the others'."""
    ratios = (expected - actual).square().sum(-1) / expected.square().sum(-1).clamp(min=1e-30)
    return ratios.flatten().double().cpu().numpy()


def sqnr_db(errors: Errors) -> float:
    return round(-10 * math.log10(errors.mean()), 2) if errors.any() else MAX_SQNR_DB
