"""A backend only runs a named graph on named arrays. The cache, the mask, RoPE and sampling are the loop's."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, Self, runtime_checkable

from zoo.common.base.cache import Cache
from zoo.common.base.encoding import Arrays
from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.progress import Progress

# The largest chunk whose matrices the CPU backend keeps as floats while it is loaded: 3.4 GiB of them.
MAX_FLOAT_PARAMETERS = 900_000_000
# A model up to this size takes about 2 GiB on the CPU or the emulator.
RESIDENT_PARAMETERS = 420_000_000


@dataclass(frozen=True)
class BackendOptions:
    """What a backend may need beside the bundle."""

    cache: Cache = field(default_factory=Cache.at)
    progress: Progress = field(default_factory=Progress)
    repeated: bool = True  # each graph will run many times once loaded, so effort spent at loading pays
    soc: str | None = None  # which of the bundle's chips
    serial: str | None = None  # which phone
    sdk: str | Path | None = None


class Runner(Protocol):
    """Whatever --backend names."""

    name: str
    ran_on: str  # for people: never an emulator passed off as a device
    slow: bool
    compiled: bool  # it runs binaries, and not the graphs that they were made from

    def release(self) -> None:
        """Unloads every graph. A later run loads what it needs again."""


class Backend(Runner, Protocol):
    """A runner of single graphs."""

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays: ...


@runtime_checkable
class Profiles(Protocol):
    """Is too far away to be timed from here."""

    def profile(self, graph: GraphEntry) -> tuple[float, int]:
        """The seconds and the peak bytes of one call."""


class Loaded:
    """A model on a backend, which `with` releases."""

    backend: Runner

    def close(self) -> None:
        self.backend.release()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class Recording:
    """Another backend, with every call kept."""

    def __init__(self, backend: Backend) -> None:
        self.name, self.ran_on, self.slow, self.compiled = backend.name, backend.ran_on, backend.slow, backend.compiled
        self._backend = backend
        self.calls: list[tuple[GraphEntry, Arrays, Arrays]] = []

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays:
        self.calls.append((graph, inputs, self._backend.run(chunk, graph, inputs)))
        return self.calls[-1][2]

    def release(self) -> None:
        self._backend.release()
