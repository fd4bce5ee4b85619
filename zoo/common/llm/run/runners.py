"""A runtime has a loop and limits of its own, so what uses one does more than a `Backend`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.run.sampling import Sampling

TRIED_TEXT = "Café 北 is here"  # for a runtime's own tokenizer: spaces, and characters that may span tokens


@dataclass(frozen=True)
class TokenLimits:
    """How many tokens a runtime holds, which can be fewer than the context."""

    runtime: str
    prompt: int
    total: int


def room_in(backend: object, manifest: LlmManifest) -> TokenLimits:
    whole = TokenLimits("zoo", manifest.context_length, manifest.context_length)
    return getattr(backend, "room", whole)


def judged_length(backend: object, manifest: LlmManifest) -> int:
    """How many tokens it gives logits for. A phone's come from its graphs alone, and not through Genie."""
    return manifest.context_length if isinstance(backend, TextEngine) else room_in(backend, manifest).total


def genie_room(manifest: LlmManifest) -> TokenLimits:
    context, batches = manifest.context_length, manifest.batch_sizes
    return TokenLimits("Genie", context - max(batches), context - min(batches))


@runtime_checkable
class OwnLoop(Protocol):
    """Takes tokens and gives logits, and cannot run one graph alone."""

    def logits(self, tokens: Sequence[int], first: int = 0) -> NDArray[np.float32]:
        """From the position `first` on. The tokens up to it go in as one prompt."""

    def text_faults(self) -> list[str]:
        """What its own tokenizer does otherwise than the model's."""

    def caveat(self) -> str | None:
        """What an app should know of it, that is no fault of the bundle."""

    def next_logits(self, tokens: Sequence[int], done: int, owner: object) -> NDArray[np.float32]: ...


@dataclass(frozen=True)
class Answer:
    text: str
    profile: dict[str, float]  # Genie's own counts and rates, by its names


@runtime_checkable
class TextEngine(Protocol):
    """Generates by itself, from text to text."""

    @property
    def speculates(self) -> bool:
        """Whether it uses the bundle's draft."""

    def answer(self, prompt: str, opening: Sequence[int], sampling: Sampling) -> Answer: ...
