"""A turn of a conversation, read from the dicts that users give. What a model cannot be given is refused by name."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from zoo.common.base.errors import Refused

FORM = '[{"role": "user", "content": "..."}, ...]'
TOOL_KEYS = ("tool_calls", "function_call", "tool_call_id")
TEXT_KEYS = ("role", "content", "name", "reasoning_content", "reasoning")


@dataclass(frozen=True)
class Message:
    role: str
    content: str
    reasoning: str = ""  # what an assistant thought before it answered
    name: str = ""  # of the speaker, for the templates that write one

    def as_dict(self) -> dict[str, str]:
        """Returns the message in the form that chat templates and the OpenAI protocol have."""
        optional = {"reasoning_content": self.reasoning, "name": self.name}
        return {"role": self.role, "content": self.content} | {key: text for key, text in optional.items() if text}


def read_messages(given: Any) -> tuple[Message, ...]:
    if not isinstance(given, list | tuple) or not given or not all(isinstance(one, Mapping) for one in given):
        raise Refused(f"The prompt is neither text nor messages. Give a string, or {FORM}.")
    return tuple(_message(one, f"Message {number}") for number, one in enumerate(given, start=1))


def _message(given: Mapping[str, Any], place: str) -> Message:
    # Clients send back the whole of an answer, with its empty fields.
    for key in (key for key, value in given.items() if value and key not in TEXT_KEYS):
        cause = "zoo does not support tools" if key in TOOL_KEYS else "a message has only text"
        raise Refused(f"{place} has {key!s:.60}, but {cause}. Leave it out.")
    role, name = given.get("role"), given.get("name") or ""
    reasoning = given.get("reasoning_content") or given.get("reasoning") or ""
    for key, value in {"role": role, "name": name, "reasoning_content": reasoning}.items():
        if not isinstance(value, str):
            raise Refused(f"{place} has the {key} {value!r:.60}. Give text.")
    if "content" not in given and role != "assistant":
        raise Refused(f"{place} has no content. Give {FORM}.")
    if reasoning and role != "assistant":
        raise Refused(f"{place} has reasoning_content, which only an assistant's can have. Put it in the content.")
    return Message(str(role), _text(given.get("content"), place), reasoning, name)


def _text(content: Any, place: str) -> str:
    """The content as one text, with each of its parts on a new line."""
    if content is None or isinstance(content, str):
        return content or ""
    if not isinstance(content, list | tuple):
        raise Refused(f"{place} has content of type {type(content).__name__}. Give text, or a list of text parts.")
    for part in content:
        if part_text(part) is None:
            kind = part.get("type", list(part)) if isinstance(part, Mapping) else type(part).__name__
            raise Refused(f"{place} has a part of type {kind!s:.60}, and the model reads only text. Leave it out.")
    return "\n".join(str(part_text(part)) for part in content)


def part_text(part: Any) -> str | None:
    """The text of one part of a message's content, or None if it is something else, such as an image."""
    if isinstance(part, Mapping) and part.get("type", "text") in ("text", "input_text", "output_text"):
        part = part.get("text")
    return part if isinstance(part, str) else None
