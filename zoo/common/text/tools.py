"""How a model writes a call of a tool, as its chat template shows; and a plain way for models that have none."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from zoo.common.text.message import Message, ToolCall

Tools = Sequence[dict[str, Any]]  # as the OpenAI protocol describes them
_NAME, _KEY = "zoomarkname", "zoomarkkey"
SAMPLE_TOOL = {
    "type": "function",
    "function": {"name": _NAME, "description": "", "parameters": {"type": "object", "properties": {}}},
}
SAMPLE_CALL = ToolCall("a" * 9, _NAME, {_KEY: 1})
_WRITTEN = re.compile(rf'\{{"name": "{_NAME}", "(\w+)": \{{"{_KEY}": 1\}}[^{{}}]*\}}')


@dataclass(frozen=True)
class CallFormat:
    """A call is {"name": ..., ARGUMENTS: {...}} between two marks."""

    opening: str
    closing: str
    arguments: str = "arguments"
    native: bool = True  # or else zoo writes the tools and the calls into the messages' text


PLAIN_FORMAT = CallFormat("<tool_call>\n", "\n</tool_call>", native=False)


def call_format(answer: str) -> CallFormat:
    """Reads it from an assistant's turn that has only `SAMPLE_CALL`, without the token that ends the turn."""
    if (found := _WRITTEN.search(answer)) is None:
        return PLAIN_FORMAT
    return CallFormat(answer[: found.start()].lstrip(), answer[found.end() :].rstrip(), found[1])


def in_plain_text(messages: Sequence[Message], tools: Tools) -> list[Message]:
    """For a template that knows no tools, or writes calls in another form than JSON."""

    def written(name: str, arguments: Any) -> str:
        return (
            PLAIN_FORMAT.opening
            + json.dumps({"name": name, "arguments": arguments}, ensure_ascii=False)
            + PLAIN_FORMAT.closing
        )

    plain: list[Message] = []
    for before, message in zip([None, *messages], messages, strict=False):
        if message.role == "tool":  # several results are one turn, since templates want the roles to alternate
            earlier = [plain.pop().content] if before and before.role == "tool" else []
            plain.append(
                Message("user", "\n".join([*earlier, f"<tool_response>\n{message.content}\n</tool_response>"]))
            )
        else:
            calls = (written(call.name, call.arguments) for call in message.tool_calls)
            plain.append(replace(message, content="\n".join(filter(None, [message.content, *calls])), tool_calls=()))
    if not tools:
        return plain
    listed = "\n".join(json.dumps(tool["function"], ensure_ascii=False) for tool in tools)
    offer, first = (
        f"You have these tools:\n{listed}\n\nTo call one, write:\n{written('NAME', {'PARAMETER': 'VALUE'})}",
        plain[0],
    )
    both = f"{first.content}\n\n{offer}" if first.role == "system" else f"{offer}\n\n{first.content}"
    return [replace(first, content=both, parts=first.parts and (offer, *first.parts)), *plain[1:]]
