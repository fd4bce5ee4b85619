"""A language model's endpoints. Each of its adapters is served as a model of that name."""

from collections.abc import Callable, Iterator
from functools import partial

from zoo.common.llm.options import BASE
from zoo.common.llm.run.model import Model
from zoo.common.llm.serve.jobs import Answerer
from zoo.common.llm.serve.requests import Chat, Completion, Defaults, GenerationRequest
from zoo.common.llm.serve.responses import Writer
from zoo.common.serve.endpoint import MOST_BODY_BYTES, MOST_BODY_BYTES_WITH_FILES, Json, Posted, Served, card_of


def served(model: Model, defaults: Defaults) -> list[Served]:
    manifest, answerer, card = model.manifest, Answerer(model), card_of(model) | {"max_model_len": model.limits.total}
    adapters = {manifest.name: model.adapter} | {adapter.name: adapter.name for adapter in manifest.adapters}
    adapters |= {BASE: None} if model.adapter else {}

    def with_adapter(name: str) -> Served:
        job = partial(_Generation, answerer, defaults, name, adapters[name])
        endpoints = {"/v1/chat/completions": partial(job, Chat), "/v1/completions": partial(job, Completion)}
        return Served(
            card | {"id": name}, endpoints, MOST_BODY_BYTES_WITH_FILES if manifest.vision else MOST_BODY_BYTES
        )

    return list(map(with_adapter, adapters))


class _Generation:
    def __init__(
        self,
        answerer: Answerer,
        defaults: Defaults,
        name: str,
        adapter: str | None,
        form: type[GenerationRequest],
        posted: Posted,
    ) -> None:
        self._answerer, self._name, self._adapter = answerer, name, adapter
        self._asked = form.model_validate_json(posted.json)
        self._tasks, self.streamed = self._asked.tasks(answerer, defaults), bool(self._asked.stream)

    def work(self, stop_if_abandoned: Callable[[], None]) -> Iterator[Json]:
        model, asked = self._answerer.model, self._asked
        model.before_work = stop_if_abandoned
        model.use_adapter(self._adapter)
        writer = Writer(self._name, model.tokenizer, self._tasks, asked.n or 1)
        for piece in self._answerer.answer(self._tasks):
            writer.add(piece)
            if self.streamed:
                yield writer.chunk(piece)
        if not self.streamed:
            yield writer.whole()
        elif asked.stream_options and asked.stream_options.include_usage:
            yield writer.chunk(None)
