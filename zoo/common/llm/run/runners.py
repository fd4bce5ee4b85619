"""Genie has a loop of its own, so what uses it does more than a `Backend`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from zoo.common.llm.run.sampling import Sampling


@runtime_checkable
class OwnLoop(Protocol):
    """Takes tokens and gives logits, and cannot run one graph alone."""

    def logits(self, tokens: Sequence[int], first: int = 0) -> NDArray[np.float32]:
        """From the position `first` on. The tokens up to it go in as one prompt."""

    def text_faults(self) -> list[str]:
        """What its own tokenizer does otherwise than the model's."""

    def draft_caveat(self) -> str | None:
        """What comes of its own speculation, if the bundle has a config for that."""

    def next_logits(self, tokens: Sequence[int], done: int, owner: object) -> NDArray[np.float32]: ...


@dataclass(frozen=True)
class Answer:
    text: str
    profile: dict[str, float]  # Genie's own counts and rates, by its names


@runtime_checkable
class Answers(Protocol):
    """Generates by itself, from text to text."""

    @property
    def speculates(self) -> bool:
        """Whether it uses the bundle's draft."""

    def answer(self, prompt: str, opening: Sequence[int], sampling: Sampling) -> Answer: ...
