"""A backend only runs a named graph on named arrays. The cache, the mask, RoPE and sampling are the loop's.

Genie has a loop of its own, so the two backends that use it are the exceptions: see `OwnLoop` and `Answers`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol, runtime_checkable

import numpy as np
from numpy.typing import NDArray

from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.cache import Cache
from zoo.common.progress import Progress
from zoo.common.runtime.sampling import Sampling

Arrays = Mapping[str, NDArray[Any]]

# The largest chunk whose matrices the CPU backend keeps as floats while it is loaded: 3.4 GiB of them.
MAX_FLOAT_PARAMETERS = 900_000_000
# A model up to this size takes about 2 GiB on the CPU or the emulator.
RESIDENT_PARAMETERS = 420_000_000


@dataclass(frozen=True)
class Access:
    """What a backend may need beside the bundle."""

    cache: Cache = field(default_factory=Cache.at)
    progress: Progress = field(default_factory=Progress)
    repeated: bool = True  # each graph will run many times once loaded, so effort spent at loading pays
    soc: str | None = None  # which of the bundle's chips
    serial: str | None = None  # which phone
    sdk: str | Path | None = None


class Backend(Protocol):
    name: str
    ran_on: str  # for people: never an emulator passed off as a device
    slow: bool

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays: ...

    def release(self) -> None:
        """Unloads every graph. A later run loads what it needs again."""


@runtime_checkable
class OwnLoop(Protocol):
    """Takes tokens and gives logits, and cannot run one graph alone."""

    def logits(self, tokens: Sequence[int], first: int = 0) -> NDArray[np.float32]:
        """From the position `first` on. The tokens up to it go in as one prompt."""

    def text_faults(self) -> list[str]:
        """What its own tokenizer does otherwise than the model's."""

    def next_logits(self, tokens: Sequence[int], done: int, owner: object) -> NDArray[np.float32]: ...


@dataclass(frozen=True)
class Answer:
    text: str
    profile: dict[str, float]  # Genie's own counts and rates, by its names


@runtime_checkable
class Answers(Protocol):
    """Generates by itself, from text to text."""

    def answer(self, prompt: str, opening: Sequence[int], sampling: Sampling) -> Answer: ...


@runtime_checkable
class Profiles(Protocol):
    """Is too far away to be timed from here."""

    def profile(self, graph: GraphEntry) -> tuple[float, int]:
        """The seconds and the peak bytes of one call."""


def open_backend(module: str, bundle: Bundle[Any], access: Access) -> Backend:
    """Each backend is a module here. They load large libraries, so only the one that is wanted is imported."""
    backend: Backend = import_module(f"{__package__}.{module}").open_backend(bundle, access)
    return backend


class Recording:
    """Another backend, with every call kept."""

    def __init__(self, backend: Backend) -> None:
        self.name, self.ran_on, self.slow, self._backend = backend.name, backend.ran_on, backend.slow, backend
        self.calls: list[tuple[GraphEntry, Arrays, Arrays]] = []

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        self.calls.append((graph, inputs, self._backend.run(chunk, graph, inputs)))
        return self.calls[-1][2]

    def release(self) -> None:
        self._backend.release()
