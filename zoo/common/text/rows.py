"""The forms in which datasets keep a text or a conversation, each read as one document."""

import json
from collections.abc import Mapping
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.text.message import FORM, TEXT_KEYS, Message, part_text, read_messages

Document = str | tuple[Message, ...]

ROW_FORMS = f'{{"text": "..."}}, {{"messages": {FORM}}}, or in the ShareGPT, Alpaca or prompt and completion form'
_SHAREGPT_ROLES = {"human": "user", "observation": "tool"}
_SHAREGPT_ROLES |= dict.fromkeys(("gpt", "chatgpt", "bard", "bing", "model", "function_call"), "assistant")


def read_row(row: Any) -> Document | None:
    """Reads one row as a document, or returns None if it has none of the forms."""
    if not isinstance(row, dict):
        return row if isinstance(row, str) else _conversation(row)
    given = {key: value for key, value in row.items() if value is not None}  # a table's empty cells
    if "messages" in given:
        return _conversation(given["messages"], given.get("system"))
    if "text" in given:
        return given["text"] if isinstance(given["text"], str) else None
    if turns := given.get("conversations") or given.get("conversation"):
        return _conversation(turns, given.get("system"))
    if "instruction" in given:
        return _alpaca(given)
    if "prompt" in given and "completion" in given:
        return _prompt_and_completion(given["prompt"], given["completion"])
    return "" if "text" in row else None


def _prompt_and_completion(prompt: Any, completion: Any) -> Document | None:
    """As TRL trains on them: two texts are joined as they stand, and two lists of messages make a conversation."""
    if isinstance(prompt, str) and isinstance(completion, str):
        return prompt + completion
    return _conversation(prompt + completion) if isinstance(prompt, list) and isinstance(completion, list) else None


def _alpaca(row: dict[str, Any]) -> Document | None:
    asked = [row["instruction"], row.get("input") or row.get("context") or ""]
    history, answer = row.get("history") or [], row.get("output", row.get("response"))
    if not isinstance(history, list) or not all(isinstance(text, str) for text in (*asked, answer)):
        return None
    pairs = [*history, ["\n\n".join(filter(None, asked)), answer]]
    if not all(isinstance(pair, list) and len(pair) == 2 for pair in pairs):
        return None
    turns = [
        {"role": role, "content": text}
        for pair in pairs
        for role, text in zip(("user", "assistant"), pair, strict=True)
    ]
    return _conversation(turns, row.get("system"))


def _conversation(turns: Any, system: Any = None) -> tuple[Message, ...] | None:
    if not isinstance(turns, list) or not turns or not all(isinstance(turn, Mapping) for turn in turns):
        return None
    messages = list(map(_as_text, turns))
    if system and messages[0].get("role") != "system":
        messages.insert(0, {"role": "system", "content": system})
    try:
        return read_messages(messages)
    except Refused:
        return None


def _as_text(turn: Mapping[str, Any]) -> dict[str, Any]:
    """All of a turn that a language model would read. A tool's call is its JSON, and an image has no text."""
    if "from" in turn and "value" in turn:
        return {"role": _SHAREGPT_ROLES.get(str(turn["from"]).lower(), turn["from"]), "content": turn["value"]}
    message = {key: turn[key] for key in TEXT_KEYS if key in turn}
    if isinstance(content := turn.get("content"), list):
        message["content"] = [part for part in content if part_text(part) is not None]
    if calls := turn.get("tool_calls") or turn.get("function_call"):
        said = message.get("content") or []
        message["content"] = [*(said if isinstance(said, list) else [said]), json.dumps(calls, ensure_ascii=False)]
    return message
