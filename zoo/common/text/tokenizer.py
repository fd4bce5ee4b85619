"""A bundle's tokenizer and chat template, without transformers or torch."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, astuple, dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any

import tokenizers

from zoo.common.base.errors import Refused
from zoo.common.text import template
from zoo.common.text.escaping import MARK, Escaper, any_of
from zoo.common.text.message import Message, ToolCall
from zoo.common.text.sampling import SamplingSettings
from zoo.common.text.thought import ALL_TAGS, TAGS
from zoo.common.text.tools import PLAIN_FORMAT, SAMPLE_CALL, SAMPLE_TOOL, CallFormat, Tools, call_format, in_plain_text

FILES = ("tokenizer.json", "tokenizer_config.json")

_TAG = re.compile(r"[^\w\s].*\w.*[^\w\s]")  # such as <start_of_turn> or [INST]
# A byte-level vocabulary writes a byte as itself where that is printable, and else as the next character from 256 on.
_PRINTABLE = [*range(33, 127), *range(161, 173), *range(174, 256)]
_BYTES = {chr(byte): byte for byte in _PRINTABLE}
_BYTES |= {chr(256 + index): byte for index, byte in enumerate(sorted({*range(256)} - {*_PRINTABLE}))}


@dataclass(frozen=True)
class Prompt:
    text: str
    opening: list[int]  # the tokens that come before the text's own
    tokens: list[int]  # all of them


@dataclass(frozen=True)
class Tokenizer:
    backend: tokenizers.Tokenizer
    settings: dict[str, Any]
    files: dict[str, bytes]

    @classmethod
    def read(cls, folder: Path) -> "Tokenizer":
        files = {name: (folder / name).read_bytes() for name in FILES}
        return cls(tokenizers.Tokenizer.from_buffer(files[FILES[0]]), json.loads(files[FILES[1]]), files)

    @property
    def stop_tokens(self) -> list[int]:
        return list(self.settings["stop_token_ids"])

    @property
    def sampling(self) -> SamplingSettings:
        """The checkpoint's, or those that its export was given."""
        return SamplingSettings(**self.settings.get("sampling", {}))

    def with_sampling(self, **overrides: Any) -> "Tokenizer":
        """A copy with these settings, in its files too. None leaves one as it is."""
        content = settings_file(self.settings, self.sampling.overridden(**overrides))
        return replace(self, settings=json.loads(content), files=self.files | {FILES[1]: content})

    @property
    def has_template(self) -> bool:
        return bool(self.settings["chat_template"])

    @property
    def opening(self) -> list[int]:
        """What the tokenizer puts before any text: a BOS token, or nothing."""
        encoded = self.backend.encode("a")
        marks = encoded.special_tokens_mask
        return list(encoded.ids[: marks.index(0)]) if 0 in marks else []

    @property
    def has_byte_tokens(self) -> bool:
        """Tells whether it has a token for each byte, as SentencePiece has for what it cannot spell otherwise."""
        return self.backend.token_to_id("<0xFF>") is not None

    @property
    def thinking_switch(self) -> str | None:
        """The variable of the chat template, if it has one for that."""
        found = re.search(r"\benable_thinking\b|(?<=\bif )thinking\b", self.settings["chat_template"] or "")
        return found[0] if found else None

    @property
    def thought_tag(self) -> str | None:
        """The tag that opens a thought, if the template knows one."""
        source = self.settings["chat_template"] or ""
        return next((opening for opening, closing in TAGS.items() if opening in source or closing in source), None)

    def checked_thinking(self, thinking: bool | None) -> bool | None:
        if thinking is not None and not self.thinking_switch:
            raise Refused("This model's chat template has no switch for thinking. Leave it as it is.")
        return thinking

    def bytes_of(self, token: int) -> bytes:
        """What it spells, which may be a part of a character."""
        name = self.backend.id_to_token(token) or ""
        if self.is_byte_token(token):
            return bytes.fromhex(name[3:5])
        if self._byte_level and token not in self._added:
            return bytes(_BYTES.get(character, 63) for character in name)
        return str(name).replace("▁", " ").encode()

    def is_byte_token(self, token: int) -> bool:
        return bool(re.fullmatch(r"<0x[0-9A-F]{2}>", self.backend.id_to_token(token) or ""))

    def encode(self, text: str) -> list[int]:
        """The text's own tokens, with no opening."""
        return list(self.backend.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        """Special tokens are left out, apart from the tags around a thought."""
        printed = [token for token in tokens if token not in self._unprinted]
        return str(self.backend.decode(printed, skip_special_tokens=False))

    def differing_token(self, other: "Tokenizer") -> str | None:
        """Control tokens are left out: models of one family rename their spare ones."""
        own, others = (one.backend.get_vocab(with_added_tokens=False).items() for one in (self, other))
        added = {index for one in (self, other) for index in one.backend.get_added_tokens_decoder()}
        return min((token for token, index in own ^ others if index not in added), default=None)

    def raw_prompt(self, text: str) -> Prompt:
        return Prompt(text, self.opening, self.opening + self.encode(text))

    def encode_chat(self, messages: Sequence[Message], *, reply: bool, now: datetime | None = None) -> list[int]:
        return self.chat_prompt(messages, reply=reply, now=now).tokens

    def chat_prompt(
        self,
        messages: Sequence[Message],
        *,
        reply: bool,
        now: datetime | None = None,
        thinking: bool | None = None,
        check: Callable[[str], object] = len,
        with_pictures: Callable[[str], str] = str,
        tools: Tools = (),
    ) -> Prompt:
        """Only the template writes control tokens. One that a message spells out stays text, and opens no turn.

        `check` is given the prompt's text before that is tokenized, and may refuse it. `with_pictures` writes out the
        one token that the template has for each picture.
        """
        opening = [] if self.has_template else self.opening
        if (tools or any(one.tool_calls or one.tool_call_id for one in messages)) and not self.call_format.native:
            messages, tools = in_plain_text(messages, tools), ()
        hidden = list(map(self._hidden, messages))
        rendered = self._render(hidden, reply, now, self.checked_thinking(thinking), self._escaper.hidden_json(tools))
        check(text := self._escaper.shown(rendered))
        return Prompt(text, opening, opening + self._escaper.encode(with_pictures(rendered)))

    def unwritten_role(self, messages: Sequence[Message]) -> str | None:
        """The role of a message, other than a user's or an assistant's, that the template would leave out."""
        others = [
            index
            for index, message in enumerate(messages)
            if message.role not in ("user", "assistant") and not message.tool_call_id
        ]
        if not others:
            return None
        rendered = self._render([Message(one.role, f"{MARK}({index})") for index, one in enumerate(messages)], True)
        written = set(map(int, re.findall(rf"{MARK}\((\d+)\)", rendered)))
        return next((messages[index].role for index in others if index not in written), None)

    @cached_property
    def call_format(self) -> CallFormat:
        asked, calling = Message("user", MARK), Message("assistant", "", tool_calls=(SAMPLE_CALL,))
        with suppress(Refused):
            said, called = (
                self._render([asked, answer], False, tools=[SAMPLE_TOOL])
                for answer in (Message("assistant", MARK), calling)
            )
            before, after = said.split(MARK)[1:] if said.count(MARK) == 2 else ("", "")
            if before and (turn := called.partition(MARK)[2]).startswith(before.rstrip()):
                ends = any_of(filter(None, map(self.backend.id_to_token, self.stop_tokens)))
                return call_format(ends.split(turn.removeprefix(before.rstrip()).removesuffix(after))[0])
        return PLAIN_FORMAT

    def turn_closing_token(self) -> int | None:
        """The first added token that the template writes after an answer, or else before the next question."""
        added = _added_tokens(self.backend)
        for roles in (["user", "assistant"], ["user", "assistant", "user"]):
            if not (text := self._sample_text(roles, reply=False)):
                break
            after = text.partition(f"{MARK}assistant")[2].partition(MARK)[0]
            if found := any_of(filter(str.strip, added)).search(after):
                return added[found[0]]
        return None

    def _sample_text(self, roles: Sequence[str], reply: bool) -> str:
        """What the template makes of such turns. One that fails gives nothing here, and is reported for a prompt."""
        try:
            return self._render([Message(role, f"{MARK}{role}") for role in roles], reply)
        except Refused:
            return ""

    def _hidden(self, message: Message) -> Message:
        """The message with its control tokens hidden. An assistant's keeps a thought's tags, for the template."""
        hide, source = self._escaper.hidden, self.settings["chat_template"] or ""
        content, reasoning = hide(message.content, ALL_TAGS if message.role == "assistant" else ()), ""
        if "reasoning_content" in source:
            reasoning = hide(message.reasoning)
        elif message.reasoning:
            tag = self.thought_tag or "<think>"
            content = f"{tag}\n{hide(message.reasoning)}\n{TAGS[tag]}\n\n{content}"
        parts = tuple(hide(part) if isinstance(part, str) else part for part in message.parts)
        calls = tuple(ToolCall(*self._escaper.hidden_json(astuple(call))) for call in message.tool_calls)
        role = self._escaper.hidden_name(message.role)
        return Message(role, content, reasoning, hide(message.name), parts, calls, hide(message.tool_call_id))

    def _render(
        self,
        messages: list[Message],
        reply: bool,
        now: datetime | None = None,
        thinking: bool | None = None,
        tools: Tools = (),
    ) -> str:
        """Writes messages in the chat template, or with no template as plain paragraphs."""
        if not self.has_template:
            return "\n\n".join(message.content for message in messages)
        switch: dict[str, Any] = {} if thinking is None else {str(self.thinking_switch): thinking}
        switch |= {"tools": list(tools)} if tools else {}
        return self._filled([message.as_dict(self._takes_parts) for message in messages], reply, now, switch)

    def _filled(self, turns: list[dict[str, Any]], reply: bool, now: datetime | None, more: dict[str, Any]) -> str:
        special = {name: token for name, token in self.settings.items() if name.endswith("_token")}
        variables = {"messages": turns, "add_generation_prompt": reply, "tools": None, "documents": None}
        return template.render(self.settings["chat_template"], variables | special | more, now or datetime.now())

    @cached_property
    def _takes_parts(self) -> bool:
        """A multimodal model's template may loop over the content, and would then drop a plain text in silence."""

        def writes(in_parts: bool) -> bool:
            with suppress(Refused):
                return MARK in self._filled([Message("user", MARK).as_dict(in_parts)], True, None, {})
            return False

        return "image" in self.settings["chat_template"] and not writes(False) and writes(True)

    @cached_property
    def _added(self) -> frozenset[int]:
        return frozenset(self.backend.get_added_tokens_decoder())

    @cached_property
    def _unprinted(self) -> frozenset[int]:
        added = self.backend.get_added_tokens_decoder().items()
        return frozenset(index for index, token in added if token.special and token.content not in ALL_TAGS)

    @cached_property
    def _byte_level(self) -> bool:
        return "ByteLevel" in repr(self.backend.decoder)

    @cached_property
    def controls(self) -> dict[str, int]:
        """Fine-tunes often add those of their template without marking them as special."""
        return {
            token.content: index
            for index, token in self.backend.get_added_tokens_decoder().items()
            if token.special or index in self.stop_tokens or re.fullmatch(r"<\|.+\|>", token.content)
        }

    @property
    def escaped_tokens(self) -> list[str]:
        """Those that only the template may write."""
        return list(self._escaper.controls)

    @cached_property
    def _escaper(self) -> Escaper:
        """For the control tokens, and every other added token that the template writes, apart from white space."""
        added = _added_tokens(self.backend).items()
        others = {text: index for text, index in added if text not in self.controls and len(text.strip()) > 1}
        if not others or not self.has_template:
            return Escaper(self.backend, self.controls)
        # A template may put a token together from a role, and may write others only in a branch for tools.
        turns = ["user", "assistant", "user"]
        samples = (turns, ["system", *turns], ["user", "assistant", "tool"])
        written = " ".join(re.sub(rf"{MARK}[a-z]+", " ", self._sample_text(roles, True)) for roles in samples)
        source = self.settings["chat_template"]
        own = {text: at for text, at in others.items() if text in written or (_TAG.fullmatch(text) and text in source)}
        return Escaper(self.backend, self.controls | own)


def _added_tokens(backend: tokenizers.Tokenizer) -> dict[str, int]:
    return {token.content: index for index, token in backend.get_added_tokens_decoder().items()}


def settings_file(settings: Mapping[str, Any], sampling: SamplingSettings) -> bytes:
    """A bundle's tokenizer_config.json, which names the sampling unless that is the default."""
    content = {name: value for name, value in settings.items() if name != "sampling"}
    if sampling != SamplingSettings():
        content["sampling"] = asdict(sampling)
    return json.dumps(content, indent=2, ensure_ascii=False).encode()


def refuse_unless_text(prompt: Any) -> str:
    if not isinstance(prompt, str):
        raise Refused(f"The prompt is of type {type(prompt).__name__}. Give text.")
    if not prompt or re.search("[\ud800-\udfff]", prompt):
        raise Refused("The prompt is empty or is not valid Unicode. Give some text, in UTF-8.")
    return prompt
