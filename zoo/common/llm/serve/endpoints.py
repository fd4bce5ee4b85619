"""A language model's endpoints."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from zoo.common.llm.run.model import Model
from zoo.common.llm.serve.jobs import Answerer
from zoo.common.llm.serve.requests import Chat, Completion, Defaults, GenerationRequest
from zoo.common.llm.serve.responses import Writer
from zoo.common.serve.endpoint import MOST_BODY_BYTES_WITH_FILES, Json, Served


def served(model: Model, defaults: Defaults) -> Served:
    card = {"id": model.manifest.name, "max_model_len": model.limits.total}
    card |= {"ran_on": model.backend.ran_on, "status": model.manifest.status}
    job = partial(_Generation, Answerer(model), defaults)
    own = Served(card, {"/v1/chat/completions": partial(job, Chat), "/v1/completions": partial(job, Completion)})
    return replace(own, most_body_bytes=MOST_BODY_BYTES_WITH_FILES) if model.manifest.vision else own


class _Generation:
    def __init__(self, answerer: Answerer, defaults: Defaults, form: type[GenerationRequest], body: bytes) -> None:
        self._answerer, self._asked = answerer, form.model_validate_json(body)
        self._tasks, self.streamed = self._asked.tasks(answerer.model, defaults), bool(self._asked.stream)

    def work(self, stop_if_abandoned: Callable[[], None]) -> Iterator[Json]:
        model, asked = self._answerer.model, self._asked
        model.before_work = stop_if_abandoned
        writer = Writer(model.manifest.name, model.tokenizer, self._tasks, asked.n or 1)
        for piece in self._answerer.answer(self._tasks):
            writer.add(piece)
            if self.streamed:
                yield writer.chunk(piece)
        if not self.streamed:
            yield writer.whole()
        elif asked.stream_options and asked.stream_options.include_usage:
            yield writer.chunk(None)
