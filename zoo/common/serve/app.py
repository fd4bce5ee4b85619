"""The routes, the size limit and the errors; and running them on a port."""

import asyncio
import json
import socket
import time
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from types import FrameType

import uvicorn
from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route
from starlette.types import Message

from zoo.common.base.errors import Refused, ZooError, describe_invalid
from zoo.common.base.units import show_size
from zoo.common.serve.admission import Admission
from zoo.common.serve.endpoint import Json, Media, Posted, Rejected, Served
from zoo.common.serve.worker import Ticket, Worker

_ERROR_TYPES = {401: "authentication_error", 429: "rate_limit_error", 500: "server_error", 503: "server_error"}


class Service:
    def __init__(self, served: Sequence[Served], admission: Admission, queue: int) -> None:
        self._admission, self.worker = admission, Worker(queue)
        common = {"object": "model", "created": int(time.time()), "owned_by": "zoo"}
        self._cards = {one.card["id"]: common | one.card for one in served}
        if len(self._cards) < len(served):
            names = ", ".join(one.card["id"] for one in served)
            raise Refused(f"Requests choose a model by its name, and two of {names} have the same. Serve them apart.")
        self._watchers: set[asyncio.Task[None]] = set()
        paths = {path: [one for one in served if path in one.endpoints] for one in served for path in one.endpoints}
        routes = [Route("/v1/models", self._models), Route("/v1/models/{name:path}", self._models)]
        routes += [Route(path, partial(self._answer, path, own), methods=["POST"]) for path, own in paths.items()]
        respond = partial(_error_response, f"GET /v1/models, POST {' and POST '.join(paths)}")
        handled = Rejected, ZooError, ValidationError, HTTPException, ClientDisconnect, Exception
        app = Starlette(routes=routes, exception_handlers=dict.fromkeys(handled, respond), lifespan=self._lifespan)
        self.app = admission.for_web_pages(app)

    @asynccontextmanager
    async def _lifespan(self, _: Starlette) -> AsyncIterator[None]:
        yield
        await run_in_threadpool(self.worker.close)

    async def _models(self, request: Request) -> Response:
        self._admission.check(request.headers)
        if (name := request.path_params.get("name")) not in (None, *self._cards):
            raise _not_found(self._cards)
        return JSONResponse(self._cards[name] if name else {"object": "list", "data": list(self._cards.values())})

    async def _answer(self, path: str, models: Sequence[Served], request: Request) -> Response:
        self._admission.check(request.headers)
        posted = await _posted(request, max(one.most_body_bytes for one in models))
        async with self.worker.preparing():
            job = await run_in_threadpool(lambda: _chosen(models, posted).endpoints[path](posted))
            ticket = self.worker.submit(job)
        self._watchers.add(watcher := asyncio.create_task(_abandon_when_gone(request, ticket)))
        watcher.add_done_callback(self._watchers.discard)
        first = await anext(pieces := ticket.pieces())  # until then, an error can still have its own status
        if job.streamed:
            return StreamingResponse(_events(first, pieces), media_type="text/event-stream")
        async for _ in pieces:  # so that its place in the queue is free when the client asks again
            pass
        return Response(first.content, media_type=first.type) if isinstance(first, Media) else JSONResponse(first)


class _Naming(BaseModel):
    model: str | None = None


def _chosen(models: Sequence[Served], posted: Posted) -> Served:
    """Where only one model takes a path, a request may call it anything."""
    name = _Naming.model_validate_json(posted.json).model if len(models) > 1 else None
    if found := next((one for one in models if name in (None, one.card["id"])), None):
        return found
    raise _not_found(one.card["id"] for one in models)


def _not_found(names: Iterable[str]) -> Rejected:
    return Rejected(404, f"There is no such model here. Choose {', '.join(names)}.", "model_not_found", "model")


async def _posted(request: Request, most: int) -> Posted:
    body = await _body(request, most)
    if not request.headers.get("content-type", "").startswith("multipart/form-data"):
        return Posted(body)

    async def again() -> Message:
        return {"type": "http.request", "body": body}

    async with Request(request.scope, again).form(max_files=1, max_fields=100) as form:
        fields, file = {name: one for name, one in form.items() if isinstance(one, str)}, form.get("file")
        return Posted(json.dumps(fields).encode(), await file.read() if isinstance(file, UploadFile) else None)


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


async def _events(first: Json | Media, rest: AsyncIterator[Json | Media]) -> AsyncIterator[str]:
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
