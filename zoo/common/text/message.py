"""A turn of a conversation, read from the dicts that users give. What a model cannot be given is refused by name."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.text.picture import PICTURE_TYPES, Picture

FORM = '[{"role": "user", "content": "..."}, ...]'
TEXT_KEYS = ("role", "content", "name", "reasoning_content", "reasoning")
KEYS = (*TEXT_KEYS, "tool_calls", "tool_call_id", "parsed")  # the last is what a client made of the content


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: Any  # as read from JSON

    def as_dict(self) -> dict[str, Any]:
        return {"id": self.id, "type": "function", "function": {"name": self.name, "arguments": self.arguments}}


@dataclass(frozen=True)
class Message:
    role: str
    content: str
    reasoning: str = ""  # what an assistant thought before it answered
    name: str = ""  # of the speaker, for the templates that write one
    parts: tuple[str | Picture, ...] = ()  # of one that has pictures. `content` is then its text alone
    tool_calls: tuple[ToolCall, ...] = ()
    tool_call_id: str = ""  # of the call that a tool answers

    @classmethod
    def asking(cls, text: str, pictures: Sequence[Picture] = ()) -> "Message":
        """A user's message, with any pictures before its text."""
        return cls("user", text, parts=(*pictures, text) if pictures else ())

    @property
    def pictures(self) -> list[Picture]:
        return [part for part in self.parts if isinstance(part, Picture)]

    def as_dict(self, in_parts: bool = False) -> dict[str, Any]:
        """Returns the message in the form that chat templates have. Some take the content only `in_parts`."""
        parts = [
            {"type": "text", "text": part} if isinstance(part, str) else {"type": "image"}
            for part in self.parts or [self.content]
        ]
        optional: dict[str, Any] = {"reasoning_content": self.reasoning, "name": self.name}
        optional |= {"tool_calls": [call.as_dict() for call in self.tool_calls], "tool_call_id": self.tool_call_id}
        content = parts if in_parts or self.parts else self.content
        return {"role": self.role, "content": content} | {key: text for key, text in optional.items() if text}


ReadPicture = Callable[[Mapping[str, Any], str], Picture]  # from a part of a message, and its place in words


def read_messages(given: Any, read_picture: ReadPicture | None = None) -> tuple[Message, ...]:
    """Without `read_picture`, pictures are refused."""
    if not isinstance(given, list | tuple) or not given or not all(isinstance(one, Mapping) for one in given):
        raise Refused(f"The prompt is neither text nor messages. Give a string, or {FORM}.")
    return tuple(_message(one, f"Message {number}", read_picture) for number, one in enumerate(given, start=1))


def _message(given: Mapping[str, Any], place: str, read_picture: ReadPicture | None) -> Message:
    # Clients send back the whole of an answer, with its empty fields.
    for key in (key for key, value in given.items() if value and key not in KEYS):
        raise Refused(f"{place} has {key!s:.60}, which a chat template does not take. Leave it out.")
    role, name = given.get("role"), given.get("name") or ""
    reasoning = given.get("reasoning_content") or given.get("reasoning") or ""
    for key, value in {"role": role, "name": name, "reasoning_content": reasoning}.items():
        if not isinstance(value, str):
            raise Refused(f"{place} has the {key} {value!r:.60}. Give text.")
    if "content" not in given and role != "assistant":
        raise Refused(f"{place} has no content. Give {FORM}.")
    if reasoning and role != "assistant":
        raise Refused(f"{place} has reasoning_content, which only an assistant's can have. Put it in the content.")
    parts = tuple(_parts(given.get("content"), place, read_picture))
    texts = [part for part in parts if isinstance(part, str)]
    if len(texts) < len(parts) and role != "user":
        raise Refused(f"{place} has a picture, which only a user's message can have. Move it to one.")
    calls, answered = _tool_calls(given.get("tool_calls") or (), place), str(given.get("tool_call_id") or "")
    return Message(
        str(role), "\n".join(texts), reasoning, name, parts if len(texts) < len(parts) else (), calls, answered
    )


def _tool_calls(given: Any, place: str) -> tuple[ToolCall, ...]:
    """The protocol has a call's arguments as JSON text, and templates take them as a dict."""
    try:
        calls = [(call.get("id") or "", call["function"]["name"], call["function"]["arguments"]) for call in given]
        return tuple(
            ToolCall(str(id), str(name), json.loads(one or "{}") if isinstance(one, str) else one)
            for id, name, one in calls
        )
    except (AttributeError, KeyError, TypeError, ValueError, RecursionError) as error:
        raise Refused(
            f"{place} has tool_calls, and each needs a function with a name and arguments in JSON."
        ) from error


def _parts(content: Any, place: str, read_picture: ReadPicture | None) -> Iterator[str | Picture]:
    if not isinstance(content, str | list | tuple | None):
        raise Refused(f"{place} has content of type {type(content).__name__}. Give text, or a list of text parts.")
    for part in [content] if isinstance(content, str) else content or ():
        kind = part.get("type", list(part)) if isinstance(part, Mapping) else type(part).__name__
        if (text := part_text(part)) is not None:
            yield text
        elif read_picture and isinstance(part, Mapping) and kind in PICTURE_TYPES:
            yield read_picture(part, place)
        else:
            reads = "text and pictures" if read_picture else "text"
            raise Refused(f"{place} has a part of type {kind!s:.60}, and the model reads only {reads}. Leave it out.")


def part_text(part: Any) -> str | None:
    """The text of one part of a message's content, or None if it is something else, such as an image."""
    if isinstance(part, Mapping) and part.get("type", "text") in ("text", "input_text", "output_text"):
        part = part.get("text")
    return part if isinstance(part, str) else None
