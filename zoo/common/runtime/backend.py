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

# The largest chunk whose matrices the CPU backend keeps as floats while it is loaded: 3.4 GiB of them.
MAX_FLOAT_PARAMETERS = 900_000_000


class Backend(Protocol):
    name: str
    ran_on: str  # for people: never an emulator passed off as a device
    slow: bool

    def run(self, chunk: ChunkEntry, graph: GraphEntry, inputs: Arrays) -> Arrays: ...

    def release(self) -> None:
        """Unloads every graph. A later run loads what it needs again."""


def open_backend(name: str, bundle: Bundle, repeated: bool, cache: Cache, progress: Progress) -> Backend:
    """`repeated` says that each graph will run many times once loaded, so that effort spent at loading pays."""
    if name == "cpu":
        from zoo.common.runtime.cpu import CpuBackend

        return CpuBackend(bundle, repeated)
    if name == "htp":
        from zoo.common.runtime.htp import HtpBackend

        return HtpBackend(bundle, cache, progress)
    raise Refused(f"There is no backend {name!r}. Choose cpu or htp.")
