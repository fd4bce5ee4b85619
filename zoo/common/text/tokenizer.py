"""A bundle's tokenizer and chat template, without transformers or torch."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import Any
from uuid import uuid4

import tokenizers

from zoo.common.base.errors import Refused
from zoo.common.text import template
from zoo.common.text.sampling import SamplingSettings

FILES = ("tokenizer.json", "tokenizer_config.json")

_MARK = uuid4().hex  # which no text holds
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
        """As SentencePiece has, for what it cannot spell otherwise."""
        return self.backend.token_to_id("<0xFF>") is not None

    @property
    def thinking_switch(self) -> str | None:
        """The variable of the chat template, if it has one for that."""
        found = re.search(r"\benable_thinking\b|(?<=\bif )thinking\b", self.settings["chat_template"] or "")
        return found[0] if found else None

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
        return str(self.backend.decode(list(tokens), skip_special_tokens=True))

    def differing_token(self, other: "Tokenizer") -> str | None:
        """Control tokens are left out: models of one family rename their spare ones."""
        own, others = (one.backend.get_vocab(with_added_tokens=False).items() for one in (self, other))
        added = {index for one in (self, other) for index in one.backend.get_added_tokens_decoder()}
        return min((token for token, index in own ^ others if index not in added), default=None)

    def raw_prompt(self, text: str) -> Prompt:
        return Prompt(text, self.opening, self.opening + self.encode(text))

    def encode_chat(
        self, messages: Sequence[Mapping[str, str]], *, reply: bool, now: datetime | None = None
    ) -> list[int]:
        return self.chat_prompt(messages, reply=reply, now=now).tokens

    def chat_prompt(
        self,
        messages: Sequence[Mapping[str, str]],
        *,
        reply: bool,
        now: datetime | None = None,
        thinking: bool | None = None,
    ) -> Prompt:
        """Only the template writes control tokens. One that a message spells out stays text, and opens no turn."""
        ids, opening = self.controls, [] if self.has_template else self.opening
        control = _any_of(ids)
        hidden = [{**m, "content": control.sub(lambda hit: f"{_MARK}[{ids[hit[0]]}]", m["content"])} for m in messages]
        rendered = self._render(hidden, reply, now or datetime.now(), self.checked_thinking(thinking))
        if _MARK not in rendered:
            return Prompt(rendered, opening, opening + self.encode(rendered))

        def shown(text: str) -> str:
            return re.sub(rf"{_MARK}\[(\d+)\]", lambda hit: str(self.backend.id_to_token(int(hit[1]))), text)

        literal, meanings = self._literal
        marked = shown(control.sub(lambda hit: f"{_MARK}<{ids[hit[0]]}>", rendered))
        tokens = [meanings.get(token, token) for token in literal.encode(marked, add_special_tokens=False).ids]
        return Prompt(shown(rendered), opening, opening + tokens)

    def turn_closing_token(self) -> int | None:
        """The first added token that the template writes after an answer, or else before the next question."""
        added = {one.content: index for index, one in self.backend.get_added_tokens_decoder().items()}
        turns = [{"role": role, "content": f"{_MARK}{role}"} for role in ("user", "assistant", "user")]
        with suppress(Refused):  # a template that fails is reported when a prompt is made
            for count in (2, 3):
                after = self._render(turns[:count], False, datetime.now(), None).partition(f"{_MARK}assistant")[2]
                if found := _any_of(filter(str.strip, added)).search(after.partition(_MARK)[0]):
                    return int(added[found[0]])
        return None

    def _render(self, messages: list[dict[str, str]], reply: bool, now: datetime, thinking: bool | None) -> str:
        """With no template, the turns are plain paragraphs."""
        if not self.has_template:
            return "\n\n".join(message["content"] for message in messages)
        special = {name: token for name, token in self.settings.items() if name.endswith("_token")}
        variables = {"messages": messages, "add_generation_prompt": reply, "tools": None, "documents": None}
        switch = {} if thinking is None else {str(self.thinking_switch): thinking}
        return template.render(self.settings["chat_template"], variables | special | switch, now)

    @cached_property
    def _added(self) -> frozenset[int]:
        return frozenset(self.backend.get_added_tokens_decoder())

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

    @cached_property
    def _literal(self) -> tuple[tokenizers.Tokenizer, dict[int | None, int]]:
        """A copy that reads control tokens as text, and has a mark for each instead; and what those marks mean."""
        copy, added, meanings = tokenizers.Tokenizer.from_str(self.backend.to_str()), [], {}
        originals = self.backend.get_added_tokens_decoder()
        copy.add_special_tokens(list(self.controls))
        copy.encode_special_tokens = True
        for index in self.controls.values():
            traits = {name: getattr(originals[index], name) for name in ("lstrip", "rstrip", "normalized")}
            added.append(tokenizers.AddedToken(f"{_MARK}<{index}>", **traits))
        copy.add_tokens(added)
        for mark, index in zip(added, self.controls.values(), strict=True):
            meanings[copy.token_to_id(mark.content)] = index
        return copy, meanings


def _any_of(texts: Iterable[str]) -> re.Pattern[str]:
    """Matches the longest of them."""
    return re.compile("|".join(map(re.escape, sorted(texts, key=len, reverse=True))) or "(?!)")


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
