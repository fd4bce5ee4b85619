"""A user's text file as documents: plain text, or JSON rows of text or of messages. Of a large one, a sample."""

import codecs
import json
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.units import MIB, show_size

WHOLE_BYTES = 16 * MIB  # a file up to this size is read whole, and no row may be larger
SAMPLES = 1000
PIECE_CHARACTERS = 8000  # long text is cut into pieces, so that only a sample of it needs tokenizing
CHAT_CHARACTERS = 64_000  # of a longer conversation, the start is read
FORM = '[{"role": "user", "content": "..."}, ...]'
ROW_FORMS = f'{{"text": "..."}} or {{"messages": {FORM}}}'

_SPACE = re.compile(r"\s*")
_CONTINUATION = bytes(range(0x80, 0xC0))

Messages = list[dict[str, str]]
Document = str | Messages


def read_documents(path: Path) -> list[Document]:
    with path.open("rb") as file:
        start = file.read(WHOLE_BYTES + 1)
    whole = len(start) <= WHOLE_BYTES
    text = _decoded(path, start, final=whole).removeprefix("\ufeff")
    rows = path.suffix.lower() in (".jsonl", ".ndjson", ".json") or _starts_with_a_row(path, text, whole)
    if whole:
        records = list(_records(f"{path}, line", text)) if rows else [text]
    elif rows and not _starts_with_a_row(path, text.partition("\n")[0], True):
        raise Refused(f"{path} is over {show_size(WHOLE_BYTES)}, and so must have a row to a line. 1 MB is plenty.")
    else:
        records = list(_sample(path, rows))
    return [piece for record in records for piece in _pieces(record)]


def _decoded(path: Path, content: bytes, final: bool) -> str:
    try:
        text = codecs.getincrementaldecoder("utf-8")().decode(content, final)
    except UnicodeDecodeError as error:
        raise Refused(f"{path} is not UTF-8 text ({error}). Save it as UTF-8.") from error
    if "\0" in text:
        raise Refused(f"{path} holds NUL bytes, so it is UTF-16 or not text. Save it as UTF-8.")
    return re.sub(r"\r\n?", "\n", text)


def _starts_with_a_row(path: Path, text: str, whole: bool) -> bool:
    """Prose may start with a brace too, but then more than JSON is on that line."""
    if not (opens := re.match(r'\s*(\[\s*)?\{\s*"', text)):
        return False
    try:
        end = json.JSONDecoder().raw_decode(text, len(text) - len(text.lstrip()))[1]
    except (ValueError, RecursionError):
        return bool(opens[1]) and not whole
    return not text[end:].partition("\n")[0].strip()


def _sample(path: Path, rows: bool) -> Iterator[Document]:
    size = path.stat().st_size
    with path.open("rb") as file:
        for offset in range(0, size, size // SAMPLES):
            if offset < file.tell():  # a long row has passed it
                continue
            file.seek(offset)
            if not rows:
                yield _decoded(path, file.read(PIECE_CHARACTERS).lstrip(_CONTINUATION), final=False).lstrip("\ufeff")
                continue
            lines = [file.readline(WHOLE_BYTES + 1) for _ in range(2 if offset else 1)]  # the first is only a tail
            if max(map(len, lines)) > WHOLE_BYTES:
                raise Refused(f"{path} has a row of over {show_size(WHOLE_BYTES)} near byte {offset}. Split it.")
            for record in _records(f"{path}, after byte {offset}, line", _decoded(path, lines[-1], True)):
                yield from _pieces(record)[:1]


def _records(place: str, text: str) -> Iterator[Document]:
    """JSON values one after another: a row to a line, or laid out over several, or an array of them."""
    decoder, end, text = json.JSONDecoder(), 0, text.removeprefix("\ufeff")
    while (start := _SPACE.match(text, end).end()) < len(text):  # type: ignore[union-attr]
        try:
            value, end = decoder.raw_decode(text, start)
            json.dumps(value, ensure_ascii=False).encode()  # half of an escaped emoji cannot be tokenized
        except (ValueError, RecursionError) as error:
            cause = "it is nested too deeply" if isinstance(error, RecursionError) else error
            line = text.count("\n", 0, start) + 1
            raise Refused(f"{place} {line}, is not valid JSON ({cause}). Each row must be {ROW_FORMS}.") from error
        several = isinstance(value, list) and not read_messages(value)
        for number, row in enumerate(value if several else [value], start=1):
            if (document := _document(row)) is None:
                line, item = text.count("\n", 0, start) + 1, f" item {number}," * several
                raise Refused(f"{place} {line},{item} has neither text nor messages. Each row must be {ROW_FORMS}.")
            yield document


def _document(row: Any) -> Document | None:
    if isinstance(row, dict) and row.get("messages") is None and "text" in row:
        row = "" if row["text"] is None else row["text"]
    return row if isinstance(row, str) else read_messages(row.get("messages") if isinstance(row, dict) else row)


def _pieces(document: Document) -> list[Document]:
    if isinstance(document, str):
        text = document.strip()
        return [text[start : start + PIECE_CHARACTERS] for start in range(0, len(text), PIECE_CHARACTERS)]
    kept, room = [], CHAT_CHARACTERS
    for message in document:
        if room > 0:
            kept.append(message | {"content": message["content"][:room]})
            room -= len(message["content"]) + len(message["role"]) + 1
    return [kept]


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
