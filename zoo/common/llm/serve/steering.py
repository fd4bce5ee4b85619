"""Constrained decoding, by llguidance: a reply that is JSON of a schema, or calls of tools with their parameters."""

import json
import re
from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from uuid import uuid4

import numpy as np
from llguidance import LLMatcher, LLTokenizer
from numpy.typing import NDArray

from zoo.common.base.errors import Refused
from zoo.common.text.message import ToolCall
from zoo.common.text.thought import TAGS
from zoo.common.text.tokenizer import FILES, Tokenizer
from zoo.common.text.tools import Tools

Mask = NDArray[np.bool_]
Steps = Generator[Mask | None, int, None]  # yields what may come next, and is sent what came
# With free white space, a small model can go on writing it for ever.
_LAYOUT = {"x-guidance": {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}}
_CALL_START = '{"name": '


@dataclass(frozen=True)
class Wanted:
    """The grammars of one request."""

    answer: str | None = None
    call: str | None = None
    must_call: bool = False
    several_calls: bool = True


@dataclass(frozen=True)
class Grammars:
    """Of one model."""

    tokenizer: Tokenizer
    vocab: int

    @cached_property
    def _tokens(self) -> LLTokenizer:
        if not self.tokenizer.stop_tokens:
            raise Refused("This model has no token that ends a reply, so it takes no tools or JSON schema.")
        size = max(self.vocab, self.tokenizer.backend.get_vocab_size())
        return LLTokenizer(self.tokenizer.files[FILES[0]].decode(), size, self.tokenizer.stop_tokens)

    def of_answer(self, schema: dict[str, Any]) -> str:
        return self._checked(f"start: %json {json.dumps(schema | _LAYOUT)}")

    def of_call(self, tools: Tools) -> str:
        rules = []
        for number, function in enumerate(tool["function"] for tool in tools):
            head = f'{_CALL_START}{json.dumps(function["name"])}, "{self.tokenizer.call_format.arguments}": '
            schema = {"type": "object"} | (function.get("parameters") or {"properties": {}}) | _LAYOUT
            closed = {"additionalProperties": False} if "properties" in schema else {}  # or a model makes some up
            rules += [
                f'call_{number}: {json.dumps(head)} given_{number} "}}"',
                f"given_{number}: %json {json.dumps(closed | schema)}",
            ]
        return self._checked("\n".join([f"start: {' | '.join(f'call_{n}' for n in range(len(tools)))}", *rules]))

    def matcher(self, grammar: str, begun: str = "") -> LLMatcher:
        matcher = LLMatcher(self._tokens, grammar, log_level=0)
        matcher.consume_tokens(self._tokens.greedy_tokenize(begun))
        return matcher

    def _checked(self, grammar: str) -> str:
        failed, causes = LLMatcher.validate_grammar_with_warnings(grammar, self._tokens)
        if failed:
            raise Refused(f"The JSON schema cannot be enforced: {causes[0].splitlines()[0]:.300}. Simplify it.")
        return grammar


@dataclass
class Steering:
    """The `Constraint` of one reply. It also notes the calls, and where the text before them ends."""

    grammars: Grammars
    wanted: Wanted
    open_tag: str  # with which the prompt has begun a thought
    calls: list[ToolCall] = field(default_factory=list)
    text_end: int | None = None  # in characters, once a call has begun

    def __post_init__(self) -> None:
        self._tokenizer, self._said, self._steps = self.grammars.tokenizer, list[int](), self._reply()
        self._allowed = next(self._steps)

    @property
    def call_mark(self) -> str:
        """The text with which the model shows that it begins a call."""
        return self._tokenizer.call_format.opening.strip() or _CALL_START.strip()

    def allowed(self) -> Mask | None:
        return self._allowed

    def take(self, token: int) -> None:
        self._said.append(token)
        if token not in self._tokenizer.stop_tokens:
            self._allowed = self._steps.send(token)

    def _reply(self) -> Steps:
        wanted, form, begun = self.wanted, self._tokenizer.call_format, ""
        while self.open_tag and TAGS[self.open_tag] not in self._spelt():
            yield None
        start, opening = len(self._said), self._tokenizer.encode(form.opening)
        if wanted.call is None:
            yield from self._following(self.grammars.matcher(wanted.answer or ""))
        else:
            if wanted.must_call:
                self.text_end = len(self._tokenizer.decode(self._said))
                yield from self._dictating(opening)
            else:
                while self.call_mark not in (text := self._spelt(start)):
                    yield None
                shown, mark = (
                    self._tokenizer.decode(self._said),
                    self._tokenizer.decode(self._tokenizer.encode(self.call_mark)),
                )
                self.text_end = shown.rfind(mark) if mark and mark in shown else len(shown)
                begun = text[text.index(self.call_mark) + len(form.opening.strip()) :]
                if not begun and (space := form.opening.removeprefix(self.call_mark)).isspace():
                    yield from self._dictating(self._tokenizer.encode(space))
            yield from self._call(wanted.call, begun.lstrip())
            again = self._tokenizer.encode("\n" + form.opening)
            # A form with no marks, or with the brackets of a list, holds one call.
            while wanted.several_calls and re.search(r"\w", form.closing):
                yield self._only([again[0], *self._tokenizer.stop_tokens])
                yield from self._dictating(again[1:])
                yield from self._call(wanted.call, "")
        yield self._only(self._tokenizer.stop_tokens)

    def _call(self, grammar: str, begun: str) -> Steps:
        form, start = self._tokenizer.call_format, len(self._said)
        if (matcher := self.grammars.matcher(grammar, begun)).is_error():  # it ran past the mark, into no call
            matcher, begun = self.grammars.matcher(grammar), ""
        yield from self._following(matcher)
        written = json.loads(begun + b"".join(map(self._tokenizer.bytes_of, self._said[start:])).decode())
        self.calls.append(ToolCall(uuid4().hex[:9], written["name"], written[form.arguments]))
        yield from self._dictating(self._tokenizer.encode(form.closing))

    def _following(self, matcher: LLMatcher) -> Steps:
        while not matcher.is_stopped():
            mask = np.frombuffer(matcher.compute_logit_bias(), np.uint8)[: self.grammars.vocab] > 0
            if not matcher.is_stopped():
                matcher.consume_token((yield mask))
        if matcher.is_error():
            raise Refused(
                f"The JSON schema cannot be enforced: {matcher.get_error().splitlines()[0]:.300}. Simplify it."
            )

    def _dictating(self, tokens: Sequence[int]) -> Steps:
        for token in tokens:
            yield self._only([token])

    def _only(self, tokens: Sequence[int]) -> Mask:
        return np.bincount(tokens, minlength=self.grammars.vocab) > 0

    def _spelt(self, start: int = 0) -> str:
        return str(self._tokenizer.backend.decode(self._said[start:], skip_special_tokens=False))
