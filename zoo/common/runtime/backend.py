"""A backend only runs a named graph on named arrays. The cache, the mask, RoPE and sampling are the loop's."""

from collections.abc import Mapping
from typing import Any, Protocol

from numpy.typing import NDArray

from zoo.common.bundle.manifest import ChunkEntry, GraphEntry
from zoo.common.bundle.reading import Bundle
from zoo.common.cache import Cache
from zoo.common.errors import Refused
from zoo.common.progress import Progress

Arrays = Mapping[str, NDArray[Any]]


class Backend(Protocol):
    name: str
    ran_on: str  # for people: never an emulator passed off as a device
    slow: bool

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays: ...

    def release(self) -> None:
        """Unloads every graph. A later run loads what it needs again."""


def open_backend(name: str, bundle: Bundle, resident: bool, cache: Cache, progress: Progress) -> Backend:
    """`resident` says that graphs will stay loaded, so that effort spent at loading pays."""
    if name == "cpu":
        from zoo.common.runtime.cpu import CpuBackend

        return CpuBackend(bundle, resident)
    if name == "htp":
        from zoo.common.runtime.htp import HtpBackend

        return HtpBackend(bundle, cache, progress)
    raise Refused(f"There is no backend {name!r}. Choose cpu or htp.")
