"""What a kind of model gives the server."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from zoo.common.base.units import MIB

Json = dict[str, Any]
MOST_BODY_BYTES = 8 * MIB
MOST_BODY_BYTES_WITH_FILES = 64 * MIB  # a client sends every picture of a conversation again with each turn


class Rejected(Exception):
    def __init__(self, status: int, message: str, code: str | None = None, param: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.param = status, code, param


@dataclass(frozen=True)
class Posted:
    json: bytes  # of a form, its fields
    file: bytes | None = None


@dataclass(frozen=True)
class Media:
    """An answer that is not JSON."""

    content: bytes
    type: str


class Job(Protocol):
    """A request that has been checked."""

    @property
    def streamed(self) -> bool: ...

    def work(self, stop_if_abandoned: Callable[[], None]) -> Iterator[Json | Media]:
        """Runs the model on the server's one thread. Yields a stream's events, or else the whole answer."""


@dataclass(frozen=True)
class Whole:
    """A job with one answer. It is given what to call between its steps."""

    answer: Callable[[Callable[[], None]], Json | Media]
    streamed: bool = False

    def work(self, stop_if_abandoned: Callable[[], None]) -> Iterator[Json | Media]:
        yield self.answer(stop_if_abandoned)


@dataclass(frozen=True)
class Served:
    card: Json  # what /v1/models says of it
    endpoints: Mapping[str, Callable[[Posted], Job]]  # by the path that takes a POST
    most_body_bytes: int = MOST_BODY_BYTES


def card_of(model: Any) -> Json:
    return {"id": model.manifest.name, "ran_on": model.backend.ran_on, "status": model.manifest.status}
