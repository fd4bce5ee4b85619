"""Text files for calibrating and validating, and the windows of tokens cut from them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, TypeVar

from zoo.common.cache import digest
from zoo.common.errors import Refused
from zoo.common.text.tokenizer import Messages, Tokenizer
from zoo.common.units import MIB, show_size

T = TypeVar("T")

CALIBRATION = Path(__file__).with_name("calibration.jsonl")
VALIDATION = Path(__file__).with_name("validation.jsonl")
MAX_BYTES = 1024 * MIB
MIN_TOKENS = 16
PIECE_CHARACTERS = 8000  # long text is cut into pieces, so that only a sample of it needs tokenizing
# Some templates print today's date, and the same command must give the same graphs tomorrow.
TEMPLATE_DATE = datetime(2025, 1, 1)
RECORD_FORMS = '{"text": "..."} or {"messages": [{"role": "user", "content": "..."}, ...]}'

Document = str | Messages


@dataclass(frozen=True)
class Corpus:
    file: Path
    documents: tuple[Document, ...]

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def digest(self) -> str:
        return digest(self.documents)


def read_corpus(path: Path) -> Corpus:
    """Plain text, or JSON Lines of `text` or `messages`."""
    if not path.is_file():
        raise Refused(f"There is no text file {path}. Check the path.")
    if path.stat().st_size > MAX_BYTES:
        raise Refused(f"{path} is larger than {show_size(MAX_BYTES)}. A sample of 1 MB is plenty.")
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refused(f"{path} is not UTF-8 text (see byte {error.start}). Save it as UTF-8.") from error
    if "\0" in text:
        raise Refused(f"{path} holds NUL bytes, so it is UTF-16 or not text. Save it as UTF-8.")
    if path.suffix.lower() in (".jsonl", ".ndjson", ".json") or text.lstrip().startswith('{"'):
        lines = enumerate(text.split("\n"), start=1)
        records = [_record(f"{path}, line {number},", line) for number, line in lines if line.strip()]
    else:
        records = [text]
    documents = tuple(piece for record in records for piece in _pieces(record))
    if not documents:
        raise Refused(f"{path} holds no text. Give a few pages of the kind that the model will see.")
    return Corpus(path, documents)


def _record(place: str, line: str) -> Document:
    try:
        record = json.loads(line)
        json.dumps(record, ensure_ascii=False).encode()  # half of an escaped emoji cannot be tokenized
    except ValueError as error:
        raise Refused(f"{place} is not valid JSON ({error}). Each line must be {RECORD_FORMS}.") from error
    if isinstance(record, dict):
        messages = record.get("messages")
        if isinstance(messages, list) and messages and all(map(_is_message, messages)):
            return [{"role": message["role"], "content": message["content"]} for message in messages]
        if messages is None and isinstance(record.get("text"), str):
            return str(record["text"])
    raise Refused(f"{place} has neither text nor messages in the expected form. Each line must be {RECORD_FORMS}.")


def _is_message(message: Any) -> bool:
    return isinstance(message, dict) and all(isinstance(message.get(key), str) for key in ("role", "content"))


def _pieces(document: Document) -> list[Document]:
    if not isinstance(document, str):
        return [document]
    text = document.strip()
    return [text[start : start + PIECE_CHARACTERS] for start in range(0, len(text), PIECE_CHARACTERS)]


def evenly(items: Sequence[T], count: int) -> list[T]:
    return list(items) if len(items) <= count else [items[i * len(items) // count] for i in range(count)]


def cut_windows(corpus: Corpus, tokenizer: Tokenizer, length: int, count: int) -> list[list[int]]:
    """Up to `count` windows of `length` tokens, spread over the corpus. Only a corpus too small gives a shorter one."""
    opening = tokenizer.opening
    room = max(1, length - len(opening))
    characters = sum(len(str(document)) for document in corpus.documents)
    sample = max(count, len(corpus.documents) * 16 * length * count // characters)
    windows: list[list[int]] = []
    pending: list[int] = []
    for document in evenly(corpus.documents, sample):
        if isinstance(document, str):
            pending += tokenizer.encode(document + "\n\n")
        else:
            tokens = tokenizer.encode_chat(document, reply=False, now=TEMPLATE_DATE)
            pending += tokens[len(opening) :] if tokens[: len(opening)] == opening else tokens
        filled = len(pending) // room
        windows += [opening + pending[i * room : (i + 1) * room] for i in range(filled)]
        pending = pending[filled * room :]
        # A short tail is dropped so that the next window starts where a document does, as a prompt would.
        if filled and len(pending) < room // 4:
            pending = []
    if not windows and len(pending) < MIN_TOKENS:
        raise Refused(f"{corpus.name} holds {len(pending)} tokens; at least {MIN_TOKENS} are needed. Give more text.")
    return evenly(windows, count) or [opening + pending]
