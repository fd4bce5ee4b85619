"""The one thread that runs the models, and the bounded queue before it."""

import asyncio
import threading
from collections.abc import AsyncIterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass

from zoo.common.base.host import return_freed_memory
from zoo.common.serve.endpoint import Job, Json, Media, Rejected


class _Abandoned(Exception):
    pass


@dataclass(frozen=True)
class Ticket:
    _done: Future[None]
    _pieces: asyncio.Queue[Json | Media | None]
    _abandoned: threading.Event

    async def pieces(self) -> AsyncIterator[Json | Media]:
        while piece := await self._pieces.get():
            yield piece
        if self._abandoned.is_set():
            raise Rejected(503, "The request was given up before its end. Send it again.", "abandoned")
        self._done.result()

    def abandon(self) -> None:
        """A request that waits leaves the queue, and one that runs stops at the next chunk."""
        self._abandoned.set()
        self._done.cancel()


class Worker:
    def __init__(self, queue: int) -> None:
        self._queue, self._thread = queue, ThreadPoolExecutor(1)
        self._tickets: dict[Future[None], Ticket] = {}
        self._preparing, self._one_at_a_time = 0, asyncio.Lock()

    @asynccontextmanager
    async def preparing(self) -> AsyncIterator[None]:
        """Holds a place in the queue while a request is parsed and tokenized. That takes memory, so one at a time."""
        self._tickets = {done: ticket for done, ticket in self._tickets.items() if not done.done()}
        if len(self._tickets) + self._preparing > self._queue:
            raise Rejected(429, f"The server is busy, and its queue of {self._queue} is full. Try again soon.", "busy")
        self._preparing += 1
        try:
            async with self._one_at_a_time:
                yield
        finally:
            self._preparing -= 1

    def submit(self, job: Job) -> Ticket:
        """Called on the event loop, within `preparing`."""
        loop, pieces, abandoned = asyncio.get_running_loop(), asyncio.Queue[Json | Media | None](), threading.Event()

        def stop_if_abandoned() -> None:
            if abandoned.is_set():
                raise _Abandoned

        def work() -> None:
            try:
                for piece in job.work(stop_if_abandoned):
                    loop.call_soon_threadsafe(pieces.put_nowait, piece)
            finally:
                return_freed_memory()

        done = self._thread.submit(work)
        done.add_done_callback(lambda _: loop.call_soon_threadsafe(pieces.put_nowait, None))
        self._tickets[done] = Ticket(done, pieces, abandoned)
        return self._tickets[done]

    def abandon_all(self) -> None:
        for ticket in list(self._tickets.values()):
            ticket.abandon()

    def close(self) -> None:
        self.abandon_all()
        self._thread.shutdown()
