"""The routes, the size limit and the errors; and running them on a port."""

import asyncio
import json
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from types import FrameType

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from zoo.common.base.errors import Refused, ZooError, describe_invalid
from zoo.common.base.units import show_size
from zoo.common.serve.admission import Admission
from zoo.common.serve.endpoint import Job, Json, Rejected, Served
from zoo.common.serve.worker import Ticket, Worker

_ERROR_TYPES = {401: "authentication_error", 429: "rate_limit_error", 500: "server_error", 503: "server_error"}


class Service:
    def __init__(self, served: Served, admission: Admission, queue: int) -> None:
        self._admission, self.worker = admission, Worker(queue)
        self._card = {"object": "model", "created": int(time.time()), "owned_by": "zoo", **served.card}
        self._most_body_bytes = served.most_body_bytes
        self._watchers: set[asyncio.Task[None]] = set()
        routes = [Route("/v1/models", self._models), Route("/v1/models/{name:path}", self._models)]
        routes += [Route(path, partial(self._answer, one), methods=["POST"]) for path, one in served.endpoints.items()]
        respond = partial(_error_response, f"GET /v1/models, POST {' and POST '.join(served.endpoints)}")
        handled = Rejected, ZooError, ValidationError, HTTPException, ClientDisconnect, Exception
        app = Starlette(routes=routes, exception_handlers=dict.fromkeys(handled, respond), lifespan=self._lifespan)
        self.app = admission.for_web_pages(app)

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        yield
        await run_in_threadpool(self.worker.close)

    async def _models(self, request: Request) -> Response:
        self._admission.check(request.headers)
        if (name := request.path_params.get("name")) not in (None, self._card["id"]):
            raise Rejected(404, f"This server has only the model {self._card['id']}.", "model_not_found", "model")
        return JSONResponse(self._card if name else {"object": "list", "data": [self._card]})

    async def _answer(self, endpoint: Callable[[bytes], Job], request: Request) -> Response:
        self._admission.check(request.headers)
        body = await _body(request, self._most_body_bytes)
        async with self.worker.preparing():
            job = await run_in_threadpool(endpoint, body)
            ticket = self.worker.submit(job)
        self._watchers.add(watcher := asyncio.create_task(_abandon_when_gone(request, ticket)))
        watcher.add_done_callback(self._watchers.discard)
        first = await anext(pieces := ticket.pieces())  # until then, an error can still have its own status
        if job.streamed:
            return StreamingResponse(_events(first, pieces), media_type="text/event-stream")
        async for _ in pieces:  # so that its place in the queue is free when the client asks again
            pass
        return JSONResponse(first)


async def _body(request: Request, most: int) -> bytes:
    too_large = Rejected(413, f"The request is over {show_size(most)}. Send less.", "request_too_large")
    if int(request.headers.get("content-length", 0)) > most:
        raise too_large
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > most:
            raise too_large
    return bytes(body).removeprefix(b"\xef\xbb\xbf")


async def _abandon_when_gone(request: Request, ticket: Ticket) -> None:
    """The server also says that the client is gone once the response is complete."""
    while (await request.receive())["type"] != "http.disconnect":
        pass
    ticket.abandon()


async def _events(first: Json, rest: AsyncIterator[Json]) -> AsyncIterator[str]:
    yield f"data: {json.dumps(first)}\n\n"
    try:
        async for event in rest:
            yield f"data: {json.dumps(event)}\n\n"
    except Exception as error:  # the status has been sent
        yield f"data: {json.dumps(_described(_rejected(error)))}\n\n"
    yield "data: [DONE]\n\n"


def _rejected(error: Exception) -> Rejected:
    if isinstance(error, Rejected):
        return error
    if isinstance(error, ValidationError):
        where = error.errors()[0]["loc"]
        return Rejected(
            400, f"The request is invalid: {describe_invalid(error)}.", param=str(where[0]) if where else None
        )
    return Rejected(400 if isinstance(error, Refused | ClientDisconnect) else 500, str(error) or repr(error))


def _described(error: Rejected) -> Json:
    kind = _ERROR_TYPES.get(error.status, "invalid_request_error")
    return {"error": {"message": str(error), "type": kind, "param": error.param, "code": error.code}}


async def _error_response(routes: str, _: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        error = Rejected(error.status_code, f"{error.detail}. This server has {routes}.")
    rejected = _rejected(error)
    headers = {"Retry-After": "1"} if rejected.status == 429 else None
    return Response(json.dumps(_described(rejected)), rejected.status, headers, "application/json")


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise Refused(f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port.") from error


class Server(uvicorn.Server):
    def __init__(self, service: Service) -> None:
        super().__init__(uvicorn.Config(service.app, log_level="warning", timeout_graceful_shutdown=5))
        self._abandon_all: Callable[[], None] = service.worker.abandon_all

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Ctrl-C does not wait for the queue."""
        self._abandon_all()
        super().handle_exit(sig, frame)
