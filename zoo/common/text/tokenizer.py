"""A bundle's tokenizer and chat template, without transformers or torch."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any, NoReturn

import jinja2
import tokenizers
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

from zoo.common.errors import Refused

FILES = ("tokenizer.json", "tokenizer_config.json")

Messages = Sequence[Mapping[str, Any]]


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
    def has_template(self) -> bool:
        return bool(self.settings["chat_template"])

    @property
    def opening(self) -> list[int]:
        """What the tokenizer puts before any text: a BOS token, or nothing."""
        encoded = self.backend.encode("a")
        marks = encoded.special_tokens_mask
        return list(encoded.ids[: marks.index(0)]) if 0 in marks else []

    def encode(self, text: str) -> list[int]:
        """The text's own tokens, with no opening."""
        return list(self.backend.encode(text, add_special_tokens=False).ids)

    def decode(self, tokens: Sequence[int]) -> str:
        return str(self.backend.decode(list(tokens), skip_special_tokens=True))

    def encode_chat(self, messages: Messages, *, reply: bool, now: datetime | None = None) -> list[int]:
        return self.encode_rendered(self.render_chat(messages, reply=reply, now=now))

    def encode_rendered(self, text: str) -> list[int]:
        """A template writes its own opening."""
        return ([] if self.has_template else self.opening) + self.encode(text)

    def render_chat(self, messages: Messages, *, reply: bool, now: datetime | None = None) -> str:
        """A conversation through the checkpoint's template. With none, the turns are plain paragraphs."""
        if not self.has_template:
            return "\n\n".join(message["content"] for message in messages)
        special = {name: token for name, token in self.settings.items() if name.endswith("_token")}
        try:
            text = _compile(self.settings["chat_template"]).render(
                messages=messages,
                add_generation_prompt=reply,
                strftime_now=(now or datetime.now()).strftime,
                tools=None,
                documents=None,
                **special,
            )
        except (jinja2.TemplateError, TypeError, OverflowError) as error:
            raise Refused(
                f"The checkpoint's chat template failed: {error}. Correct the template or the messages' roles."
            ) from error
        return text


def refuse_unless_text(prompt: str) -> str:
    if not prompt or any(0xD800 <= ord(character) <= 0xDFFF for character in prompt):
        raise Refused("The prompt is empty or is not valid Unicode. Give some text, in UTF-8.")
    return prompt


class _GenerationTag(Extension):
    """{% generation %} marks the assistant's words for training, and renders as its contents."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> list[jinja2.nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _raise_exception(message: str) -> NoReturn:
    raise jinja2.TemplateError(message)


@cache
def _compile(template: str) -> jinja2.Template:
    # A template comes from the checkpoint, so it runs in the sandbox.
    environment = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols", _GenerationTag]
    )
    environment.filters["tojson"] = lambda value, **options: json.dumps(value, **{"ensure_ascii": False, **options})
    return environment.from_string(template, globals={"raise_exception": _raise_exception})
