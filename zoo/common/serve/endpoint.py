"""What a kind of model gives the server."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from zoo.common.base.units import MIB

Json = dict[str, Any]
MOST_BODY_BYTES_WITH_FILES = 64 * MIB  # a client sends every picture of a conversation again with each turn


class Rejected(Exception):
    def __init__(self, status: int, message: str, code: str | None = None, param: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.param = status, code, param


class Job(Protocol):
    """A request that has been checked."""

    streamed: bool

    def work(self, stop_if_abandoned: Callable[[], None]) -> Iterator[Json]:
        """Runs the model on the server's one thread. Yields a stream's events, or else the whole answer."""


@dataclass(frozen=True)
class Served:
    card: Json  # what /v1/models says of it
    endpoints: Mapping[str, Callable[[bytes], Job]]  # by the path that takes a POST. Each parses a request's body
    most_body_bytes: int = 8 * MIB
