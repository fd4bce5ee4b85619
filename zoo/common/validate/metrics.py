"""Sums over tokens, from which the gate's figures come."""

import math
from dataclasses import dataclass

import torch
from torch import Tensor

MAX_SQNR_DB = 150.0


@dataclass
class Agreement:
    tokens: int = 0
    predicted: int = 0  # a window's last token has nothing after it to predict
    kl: float = 0.0
    same_top1: int = 0
    loss: float = 0.0
    float_loss: float = 0.0

    def add(self, float_logits: Tensor, logits: Tensor, following: Tensor) -> None:
        expected, actual = float_logits.log_softmax(-1), logits.log_softmax(-1)
        self.tokens += len(logits)
        self.kl += float((expected.exp() * (expected - actual)).sum())
        self.same_top1 += int((expected.argmax(-1) == actual.argmax(-1)).sum())
        targets = torch.arange(len(following)), following
        self.predicted += len(following)
        self.loss -= float(actual[targets].sum())
        self.float_loss -= float(expected[targets].sum())

    def perplexity(self, loss: float) -> float:
        return math.exp(min(loss / self.predicted, 700))


@dataclass
class Noise:
    """Each token's error against its own signal, so that one huge first token cannot hide all the others'."""

    tokens: int = 0
    relative: float = 0.0

    def add(self, expected: Tensor, actual: Tensor) -> None:
        ratios = (expected - actual).square().sum(-1) / expected.square().sum(-1).clamp(min=1e-30)
        self.tokens += ratios.numel()
        self.relative += float(ratios.sum())

    @property
    def sqnr_db(self) -> float:
        return round(-10 * math.log10(self.relative / self.tokens), 2) if self.relative else MAX_SQNR_DB
