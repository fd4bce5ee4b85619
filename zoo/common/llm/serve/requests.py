"""The protocol's requests, checked and turned into tasks. A field is used, known to be harmless, or refused."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from zoo.common.base.errors import Refused
from zoo.common.llm.run.model import Model
from zoo.common.llm.run.prompts import TooLong
from zoo.common.llm.run.sampling import Sampling
from zoo.common.llm.serve.jobs import Answerer, Task
from zoo.common.llm.serve.structure import Structure
from zoo.common.serve.endpoint import Rejected
from zoo.common.text.message import Message
from zoo.common.text.picture import inline_picture
from zoo.common.text.tokenizer import Prompt, Tokenizer

MAX_CHOICES, MAX_STOPS, MAX_STOP_CHARACTERS, MAX_ALTERNATIVES = 256, 64, 1000, 20
COMPLETION_TOKENS = 16  # the protocol's default
# Fields that cannot change an answer.
_HARMLESS = {"model", "user", "metadata", "store", "service_tier", "safety_identifier", "parallel_tool_calls"}
_HARMLESS |= {"prompt_cache_key", "prompt_cache_retention", "cache_prompt", "keep_alive"}
# Fields that are not supported, each with the values that ask for nothing. Any other field may only be null.
_NEUTRAL: dict[str, tuple[Any, ...]] = {
    "add_generation_prompt": (True,),
    "best_of": (1,),
    "continue_final_message": (False,),
    "echo": (False,),
    "function_call": ("none", "auto"),
    "functions": ([],),
    "ignore_eos": (False,),
    "logit_bias": ({},),
    "min_tokens": (0,),
    "modalities": (["text"],),
    "response_format": ({"type": "text"},),
    "skip_special_tokens": (True,),
    "stop_token_ids": ([],),
    "suffix": ("",),
    "tool_choice": ("none", "auto"),
    "tools": ([],),
    "typical_p": (1,),
}
_ROLES = ("system", "developer", "user", "assistant", "tool")
_Stop = Annotated[str, StringConstraints(max_length=MAX_STOP_CHARACTERS)]
_Count = Annotated[int, Field(ge=0)]
_Alternatives = Annotated[int, Field(ge=0, le=MAX_ALTERNATIVES)]


@dataclass(frozen=True)
class Defaults:
    """The server's own options, for what a request leaves out."""

    sampling: Sampling
    system: str | None = None
    thinking: bool | None = None
    max_new_tokens: int | None = None  # without one, a chat may fill the context


class _StreamOptions(BaseModel, extra="forbid"):
    include_obfuscation: bool | None = None  # padding, which is harmless to leave out
    include_usage: bool | None = None


class GenerationRequest(BaseModel):
    model_config = ConfigDict(extra="allow", strict=True, allow_inf_nan=False)

    max_tokens: _Count | None = None
    temperature: Annotated[float, Field(ge=0)] | None = None
    top_p: Annotated[float, Field(ge=0, le=1)] | None = None
    top_k: Annotated[int, Field(ge=-1)] | None = None
    repetition_penalty: Annotated[float, Field(gt=0)] | None = None
    min_p: float | None = None
    presence_penalty: float | None = None
    frequency_penalty: float | None = None
    seed: int | None = None
    n: Annotated[int, Field(ge=1, le=MAX_CHOICES)] | None = None
    stop: _Stop | Annotated[list[_Stop], Field(max_length=MAX_STOPS)] | None = None
    stream: bool | None = None
    stream_options: _StreamOptions | None = None

    def tasks(self, answerer: Answerer, defaults: Defaults) -> list[Task]:
        self._refuse_unsupported()
        try:
            tasks = self._one_for_each_prompt(answerer, defaults)
        except Refused as error:
            raise Rejected(
                400, str(error), "context_length_exceeded" if isinstance(error, TooLong) else None
            ) from error
        if answerer.model.text_engine and any(one.sampling and one.alternatives is not None for one in tasks):
            raise Rejected(400, "A phone gives no logprobs of new tokens. Leave them out.", param="logprobs")
        return [_reseeded(task, choice) for task in tasks for choice in range(self.n or 1)]

    def _refuse_unsupported(self) -> None:
        for name, value in (self.model_extra or {}).items():
            unused = name == "functions" and getattr(self, "function_call", None) == "none"
            if name not in _HARMLESS and value not in (None, *_NEUTRAL.get(name, ())) and not unused:
                raise Rejected(
                    400, f"This server does not support {name:.60}. Leave it out.", "unsupported_parameter", name
                )

    def _one_for_each_prompt(self, answerer: Answerer, defaults: Defaults) -> list[Task]:
        raise NotImplementedError

    def _sampling(self, defaults: Defaults, most: int) -> Sampling | None:
        given: dict[str, Any] = {
            "max_new_tokens": most,
            "temperature": self.temperature,
            "top_p": None if self.top_p is None else max(self.top_p, 1e-9),  # 0 keeps the likeliest token
            "top_k": None if self.top_k is None else max(self.top_k, 0),
            **self.model_dump(include={"repetition_penalty", "min_p", "presence_penalty", "frequency_penalty"}),
            "seed": None if self.seed is None else self.seed % 2**64,
        }
        return defaults.sampling.overridden(**given) if most else None

    @property
    def _stops(self) -> list[str]:
        return list(filter(None, [self.stop] if isinstance(self.stop, str) else self.stop or ()))


class _TemplateOptions(BaseModel, extra="forbid"):
    enable_thinking: bool | None = None


class Chat(GenerationRequest, Structure):
    messages: Annotated[list[dict[str, Any]], Field(min_length=1)]
    max_completion_tokens: _Count | None = None
    logprobs: bool | None = None
    top_logprobs: _Alternatives | None = None
    reasoning_effort: str | None = None
    chat_template_kwargs: _TemplateOptions | None = None

    def _one_for_each_prompt(self, answerer: Answerer, defaults: Defaults) -> list[Task]:
        model, wanted = answerer.model, self.wanted(answerer.grammars)
        messages = [
            _with_templates_role(message) for message in model.prompter.read_messages(self.messages, inline_picture)
        ]
        if self.top_logprobs and not self.logprobs:
            raise Rejected(400, "top_logprobs needs logprobs. Set that to true.", param="top_logprobs")
        system = None if messages[0].role == "system" else defaults.system
        thinking = self._thinking(model.tokenizer, defaults)
        if thinking is None and model.tokenizer.thinking_switch and wanted and (wanted.answer or wanted.must_call):
            thinking = False  # its first token could not open a thought
        prompt = model.prompter.chat_prompt(messages, system, thinking, self.offered)
        model.checked_tokens(prompt.tokens, model.limits.prompt)
        limits = self.max_completion_tokens, self.max_tokens, defaults.max_new_tokens, model.manifest.context_length
        sampling = self._sampling(defaults, next(limit for limit in limits if limit is not None))
        alternatives = self.top_logprobs or 0 if self.logprobs else None
        return [Task(prompt, messages, False, sampling, self._stops, alternatives, wanted=wanted)]

    def _thinking(self, tokenizer: Tokenizer, defaults: Defaults) -> bool | None:
        if self.chat_template_kwargs and self.chat_template_kwargs.enable_thinking is not None:
            return self.chat_template_kwargs.enable_thinking
        if self.reasoning_effort is None:
            return defaults.thinking
        wanted = self.reasoning_effort != "none"
        if tokenizer.thinking_switch:
            return wanted
        if wanted != bool(tokenizer.thought_tag):  # it thinks always or never
            message = "This model's chat template has no switch for thinking. Leave out reasoning_effort."
            raise Rejected(400, message, "unsupported_parameter", "reasoning_effort")
        return None


def _with_templates_role(message: Message) -> Message:
    """The protocol's developer is what chat templates call system."""
    if message.role not in _ROLES:
        raise Refused(f"A message has the role {message.role!r:.60}. Use one of {', '.join(_ROLES)}.")
    return replace(message, role="system") if message.role == "developer" else message


class Completion(GenerationRequest):
    prompt: str | list[int] | list[str] | list[list[int]]
    echo: bool | None = None
    logprobs: _Alternatives | None = None

    def _one_for_each_prompt(self, answerer: Answerer, defaults: Defaults) -> list[Task]:
        model = answerer.model
        several = isinstance(self.prompt, list) and self.prompt and not isinstance(self.prompt[0], int)
        given: Sequence[Any] = self.prompt if several else [self.prompt]
        if len(given) * (self.n or 1) > MAX_CHOICES:
            raise Refused(f"A request may have {MAX_CHOICES} choices, its prompts times n. Send several.")
        usual = defaults.max_new_tokens or COMPLETION_TOKENS
        sampling = self._sampling(defaults, usual if self.max_tokens is None else self.max_tokens)
        prompts = (_raw_prompt(model, one) for one in given)
        return [Task(one, one.tokens, True, sampling, self._stops, self.logprobs, bool(self.echo)) for one in prompts]


def _raw_prompt(model: Model, given: str | list[int]) -> Prompt:
    if isinstance(given, str):
        prompt = model.tokenizer.raw_prompt(model.prompter.checked_text(given))
        model.checked_tokens(prompt.tokens, model.limits.prompt)
        return prompt
    tokens = model.checked_tokens(given, model.limits.prompt)
    return Prompt(model.tokenizer.backend.decode(tokens, skip_special_tokens=False), [], tokens)


def _reseeded(task: Task, choice: int) -> Task:
    """Moves the seed on, so that a prompt's choices differ."""
    if task.sampling is None or task.sampling.seed is None:
        return task
    return replace(task, sampling=replace(task.sampling, seed=task.sampling.seed + choice))
