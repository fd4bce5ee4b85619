"""A conversation as people save or pass one, brought to plain roles and texts."""

from collections.abc import Mapping
from typing import Any

Messages = list[dict[str, str]]

FORM = '[{"role": "user", "content": "..."}, ...]'


def read_messages(given: Any) -> Messages | None:
    """None if it is no conversation."""
    if not isinstance(given, list | tuple) or not given:
        return None
    messages = []
    for message in given:
        if not isinstance(message, Mapping) or not isinstance(message.get("role"), str):
            return None
        # A call of a tool comes with no text.
        if (content := _text(message.get("content", None if "tool_calls" in message else ...))) is None:
            return None
        messages.append({"role": message["role"], "content": content})
    return messages


def _text(content: Any) -> str | None:
    """Of a list of parts, those that are text."""
    if isinstance(content, list):
        parts = (part.get("text") if isinstance(part, Mapping) else part for part in content)
        return "\n".join(part for part in parts if isinstance(part, str))
    return "" if content is None else content if isinstance(content, str) else None
