"""A user's text file as documents: plain text, or JSON rows of text or of messages. Of a large one, a sample."""

import codecs
import gzip
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from io import BufferedIOBase
from pathlib import Path

from zoo.common.base.errors import Refused
from zoo.common.base.units import GIB, MIB, show_size
from zoo.common.text.rows import ROW_FORMS, Document, read_row

WHOLE_BYTES = 16 * MIB  # a file up to this size is read whole, and no row may be larger
SAMPLES = 1000
PIECE_CHARACTERS = 8000  # long text is cut into pieces, so that only a sample of it needs tokenizing
CHAT_CHARACTERS = 64_000  # of a longer conversation, the start is read
MAX_UNPACKED_BYTES = 2 * GIB

_SPACE = re.compile(r"\s*")
_CONTINUATION = bytes(range(0x80, 0xC0))
# Files that are given in place of text, by their first bytes.
_NOT_TEXT = {
    b"version https://git-lfs.github.com/spec/": "a Git LFS pointer, and not the text. Run `git lfs pull`",
    b"PAR1": "a Parquet file. Save its rows as JSON Lines",
    b"PK\x03\x04": "a ZIP archive. Unpack it, and give the text in it",
    b"\x28\xb5\x2f\xfd": "compressed with Zstandard. Unpack it",
    b"\xfd7zXZ": "compressed with xz. Unpack it",
    b"BZh9": "compressed with bzip2. Unpack it",
    b"%PDF-": "a PDF. Save its text as a text file",
}


def read_documents(path: Path) -> list[Document]:
    with path.open("rb") as stored:
        packed = stored.read(2) == b"\x1f\x8b"
    try:
        with gzip.open(path) if packed else path.open("rb") as file:
            size = file.seek(MAX_UNPACKED_BYTES + 1) if packed else path.stat().st_size
            if packed and size > MAX_UNPACKED_BYTES:
                raise Refused(f"{path} unpacks to over {show_size(MAX_UNPACKED_BYTES)}. Give a part: 1 MB is plenty.")
            file.seek(0)
            records = _read(path, file, size, Path(path.name.lower().removesuffix(".gz")).suffix)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise Refused(f"{path} is not a whole gzip file ({error}). Download it again.") from error
    return [piece for record in records for piece in _pieces(record)]


def _read(path: Path, file: BufferedIOBase, size: int, suffix: str) -> list[Document]:
    start, whole = file.read(WHOLE_BYTES + 1), size <= WHOLE_BYTES
    for signature, description in _NOT_TEXT.items():
        if start.startswith(signature):
            raise Refused(f"{path} is {description}.")
    text = _decoded(path, start, final=whole).removeprefix("\ufeff")
    rows = suffix in (".jsonl", ".ndjson", ".json") or _starts_with_a_row(path, text, whole)
    if whole:
        return list(_records(f"{path}, line", text)) if rows else [text]
    if rows and not _starts_with_a_row(path, text.partition("\n")[0], True):
        raise Refused(f"{path} is over {show_size(WHOLE_BYTES)}, and so must have a row to a line. 1 MB is plenty.")
    file.seek(0)
    return list(_sample(path, file, size, rows))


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


def _sample(path: Path, file: BufferedIOBase, size: int, rows: bool) -> Iterator[Document]:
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
        several = isinstance(value, list) and not read_row(value)
        for number, row in enumerate(value if several else [value], start=1):
            if (document := read_row(row)) is None:
                line, item = text.count("\n", 0, start) + 1, f" item {number}," if several else ""
                raise Refused(f"{place} {line},{item} has neither text nor messages. Each row must be {ROW_FORMS}.")
            yield document


def _pieces(document: Document) -> list[Document]:
    if isinstance(document, str):
        text = document.strip()
        return [text[start : start + PIECE_CHARACTERS] for start in range(0, len(text), PIECE_CHARACTERS)]
    kept, room = [], CHAT_CHARACTERS
    for message in document:
        if room > 0:
            kept.append(replace(message, content=message.content[:room], reasoning=message.reasoning[:room]))
            room -= len(message.content) + len(message.reasoning) + len(message.role) + 1
    return [tuple(kept)]
