"""The protocol's requests, checked and turned into tasks. What would be ignored and change an answer is refused."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from zoo.common.base.errors import Refused
from zoo.common.llm.run.model import Model, TooLong
from zoo.common.llm.run.runners import Answers
from zoo.common.llm.run.sampling import Sampling
from zoo.common.llm.serve.jobs import Task
from zoo.common.text.reading import read_messages
from zoo.common.text.tokenizer import Prompt

MAX_CHOICES, MAX_STOPS, MAX_STOP_CHARACTERS, MAX_ALTERNATIVES = 256, 64, 1000, 20
COMPLETION_TOKENS = 16  # the protocol's default
# Each with the values that ask for nothing.
_UNSUPPORTED: dict[str, tuple[Any, ...]] = {
    "tools": ([],),
    "functions": ([],),
    "logit_bias": ({},),
    "presence_penalty": (0,),
    "frequency_penalty": (0,),
    "response_format": ({"type": "text"},),
    "suffix": ("",),
    "best_of": (1,),
    "audio": (),
}
_Stop = Annotated[str, StringConstraints(max_length=MAX_STOP_CHARACTERS)]
_Count = Annotated[int, Field(ge=0)]
_Alternatives = Annotated[int, Field(ge=0, le=MAX_ALTERNATIVES)]


class Rejected(Exception):
    def __init__(self, status: int, message: str, code: str | None = None, param: str | None = None) -> None:
        super().__init__(message)
        self.status, self.code, self.param = status, code, param


@dataclass(frozen=True)
class Defaults:
    """The server's own options, for what a request leaves out."""

    sampling: Sampling
    system: str | None
    thinking: bool | None


class _StreamOptions(BaseModel):
    include_usage: bool | None = None


class Asking(BaseModel):
    model_config = ConfigDict(extra="allow", strict=True, allow_inf_nan=False)

    max_tokens: _Count | None = None
    temperature: Annotated[float, Field(ge=0)] | None = None
    top_p: Annotated[float, Field(ge=0, le=1)] | None = None
    top_k: Annotated[int, Field(ge=-1)] | None = None
    seed: int | None = None
    n: Annotated[int, Field(ge=1, le=MAX_CHOICES)] | None = None
    stop: _Stop | Annotated[list[_Stop], Field(max_length=MAX_STOPS)] | None = None
    stream: bool | None = None
    stream_options: _StreamOptions | None = None

    def tasks(self, model: Model, defaults: Defaults) -> list[Task]:
        for name, value in (self.model_extra or {}).items():
            if name in _UNSUPPORTED and value not in (None, *_UNSUPPORTED[name]):
                raise Rejected(
                    400, f"This server does not support {name}. Leave it out.", "unsupported_parameter", name
                )
        try:
            tasks = self._one_for_each_prompt(model, defaults)
            for task in tasks:
                model.checked_tokens(task.prompt.tokens, model.prompt_room)
        except Refused as error:
            raise Rejected(
                400, str(error), "context_length_exceeded" if isinstance(error, TooLong) else None
            ) from error
        if isinstance(model.backend, Answers) and any(one.sampling and one.alternatives is not None for one in tasks):
            raise Rejected(400, "A phone gives no logprobs of new tokens. Leave them out.", param="logprobs")
        return [_reseeded(task, choice) for task in tasks for choice in range(self.n or 1)]

    def _one_for_each_prompt(self, model: Model, defaults: Defaults) -> list[Task]:
        raise NotImplementedError

    def _sampling(self, defaults: Defaults, most: int) -> Sampling | None:
        given: dict[str, Any] = {
            "max_new_tokens": most,
            "temperature": self.temperature,
            "top_p": None if self.top_p is None else max(self.top_p, 1e-9),  # 0 keeps the likeliest token
            "top_k": None if self.top_k is None else max(self.top_k, 0),
            "seed": None if self.seed is None else self.seed % 2**64,
        }
        return (
            replace(defaults.sampling, **{key: one for key, one in given.items() if one is not None}) if most else None
        )

    @property
    def _stops(self) -> list[str]:
        return list(filter(None, [self.stop] if isinstance(self.stop, str) else self.stop or ()))


class _TextPart(BaseModel):
    type: Literal["text"]
    text: str


class _Message(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[_TextPart] | None


class _TemplateOptions(BaseModel, extra="forbid"):
    enable_thinking: bool | None = None


class Chat(Asking):
    messages: Annotated[list[_Message], Field(min_length=1)]
    max_completion_tokens: _Count | None = None
    logprobs: bool | None = None
    top_logprobs: _Alternatives | None = None
    reasoning_effort: str | None = None
    chat_template_kwargs: _TemplateOptions | None = None

    def _one_for_each_prompt(self, model: Model, defaults: Defaults) -> list[Task]:
        messages = read_messages([message.model_dump() for message in self.messages]) or []
        messages = [one | {"role": one["role"].replace("developer", "system")} for one in messages]
        system = None if messages[0]["role"] == "system" else defaults.system
        thinking = self.chat_template_kwargs and self.chat_template_kwargs.enable_thinking
        if thinking is None and self.reasoning_effort and model.tokenizer.thinking_switch:
            thinking = self.reasoning_effort != "none"
        prompt = model.chat_prompt(messages, system, defaults.thinking if thinking is None else bool(thinking))
        limits = self.max_completion_tokens, self.max_tokens, defaults.sampling.max_new_tokens
        sampling = self._sampling(defaults, next(limit for limit in limits if limit is not None))
        return [Task(prompt, messages, False, sampling, self._stops, self.top_logprobs or 0 if self.logprobs else None)]


class Completion(Asking):
    prompt: str | list[int] | list[str] | list[list[int]]
    echo: bool | None = None
    logprobs: _Alternatives | None = None

    def _one_for_each_prompt(self, model: Model, defaults: Defaults) -> list[Task]:
        several = isinstance(self.prompt, list) and self.prompt and not isinstance(self.prompt[0], int)
        given: Sequence[Any] = self.prompt if several else [self.prompt]
        if len(given) * (self.n or 1) > MAX_CHOICES:
            raise Refused(f"A request may have {MAX_CHOICES} choices, its prompts times n. Send several.")
        sampling = self._sampling(defaults, COMPLETION_TOKENS if self.max_tokens is None else self.max_tokens)
        prompts = (_raw_prompt(model, one) for one in given)
        return [Task(one, one.tokens, True, sampling, self._stops, self.logprobs, bool(self.echo)) for one in prompts]


def _raw_prompt(model: Model, given: str | list[int]) -> Prompt:
    if isinstance(given, str):
        return model.tokenizer.raw_prompt(model.checked_text(given))
    tokens = model.checked_tokens(given, model.prompt_room)
    return Prompt(model.tokenizer.backend.decode(tokens, skip_special_tokens=False), [], tokens)


def _reseeded(task: Task, choice: int) -> Task:
    """So that a prompt's choices differ."""
    if task.sampling is None or task.sampling.seed is None:
        return task
    return replace(task, sampling=replace(task.sampling, seed=task.sampling.seed + choice))
