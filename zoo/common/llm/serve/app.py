"""The routes, the size limit and the errors; and running them on a port."""

import asyncio
import json
import socket
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from types import FrameType
from typing import Any

import uvicorn
from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Route

from zoo.common.base.errors import Refused, ZooError, describe_invalid
from zoo.common.base.units import MIB, show_size
from zoo.common.llm.run.model import Model
from zoo.common.llm.serve.admission import Admission
from zoo.common.llm.serve.jobs import Piece
from zoo.common.llm.serve.requests import Chat, Completion, Defaults, GenerationRequest, Rejected
from zoo.common.llm.serve.responses import Writer
from zoo.common.llm.serve.worker import Ticket, Worker

MAX_BODY_BYTES = 8 * MIB
_ERROR_TYPES = {401: "authentication_error", 429: "rate_limit_error", 500: "server_error", 503: "server_error"}


class Service:
    def __init__(self, model: Model, defaults: Defaults, admission: Admission, queue: int) -> None:
        self._model, self._defaults, self._admission, self.worker = model, defaults, admission, Worker(model, queue)
        self._card = {"id": model.manifest.name, "object": "model", "created": int(time.time()), "owned_by": "zoo"}
        self._card |= {
            "max_model_len": model.room.total,
            "ran_on": model.backend.ran_on,
            "status": model.manifest.status,
        }
        self._watchers: set[asyncio.Task[None]] = set()
        routes = [
            Route("/v1/models", self._models),
            Route("/v1/models/{name:path}", self._models),
            Route("/v1/chat/completions", partial(self._answer, Chat), methods=["POST"]),
            Route("/v1/completions", partial(self._answer, Completion), methods=["POST"]),
        ]
        handled = Rejected, ZooError, ValidationError, HTTPException, ClientDisconnect, Exception
        app = Starlette(
            routes=routes, exception_handlers=dict.fromkeys(handled, _error_response), lifespan=self._lifespan
        )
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

    async def _answer(self, form: type[GenerationRequest], request: Request) -> Response:
        self._admission.check(request.headers)
        body = await _body(request)
        async with self.worker.preparing():
            asked = await run_in_threadpool(form.model_validate_json, body)
            tasks = await run_in_threadpool(asked.tasks, self._model, self._defaults)
            ticket = self.worker.submit(tasks)
        writer = Writer(self._model.manifest.name, self._model.tokenizer, tasks, asked.n or 1)
        self._watchers.add(watcher := asyncio.create_task(_abandon_when_gone(request, ticket)))
        watcher.add_done_callback(self._watchers.discard)
        pieces = ticket.pieces()
        if asked.stream:
            usage = bool(asked.stream_options and asked.stream_options.include_usage)
            first = await anext(pieces)  # until then, an error can still have its own status
            return StreamingResponse(_events(first, pieces, writer, usage), media_type="text/event-stream")
        async for piece in pieces:
            writer.add(piece)
        return JSONResponse(await run_in_threadpool(writer.whole))


async def _body(request: Request) -> bytes:
    too_large = Rejected(413, f"The request is over {show_size(MAX_BODY_BYTES)}. Send less.", "request_too_large")
    if int(request.headers.get("content-length", 0)) > MAX_BODY_BYTES:
        raise too_large
    body = bytearray()
    async for part in request.stream():
        body += part
        if len(body) > MAX_BODY_BYTES:
            raise too_large
    return bytes(body).removeprefix(b"\xef\xbb\xbf")


async def _abandon_when_gone(request: Request, ticket: Ticket) -> None:
    """The server also says that the client is gone once the response is complete."""
    while (await request.receive())["type"] != "http.disconnect":
        pass
    ticket.abandon()


async def _events(first: Piece, rest: AsyncIterator[Piece], writer: Writer, usage: bool) -> AsyncIterator[str]:
    piece: Piece | None = first
    try:
        while piece:
            writer.add(piece)
            yield f"data: {json.dumps(writer.chunk(piece))}\n\n"
            piece = await anext(rest, None)
        if usage:
            yield f"data: {json.dumps(writer.chunk(None))}\n\n"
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
    if isinstance(error, HTTPException):
        routes = "GET /v1/models, POST /v1/chat/completions and POST /v1/completions"
        return Rejected(error.status_code, f"{error.detail}. This server has {routes}.")
    return Rejected(400 if isinstance(error, Refused | ClientDisconnect) else 500, str(error) or repr(error))


def _described(error: Rejected) -> dict[str, Any]:
    kind = _ERROR_TYPES.get(error.status, "invalid_request_error")
    return {"error": {"message": str(error), "type": kind, "param": error.param, "code": error.code}}


async def _error_response(_: Request, error: Exception) -> Response:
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
