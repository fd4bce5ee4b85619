"""Text files for calibrating and validating, and the windows of tokens cut from them."""

from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from zoo.common.base.errors import Refused
from zoo.common.base.files import user_path
from zoo.common.base.keys import digest
from zoo.common.base.units import evenly
from zoo.common.text.reading import read_documents
from zoo.common.text.rows import Document
from zoo.common.text.tokenizer import Tokenizer

CALIBRATION = Path(__file__).with_name("calibration.jsonl")
VALIDATION = Path(__file__).with_name("validation.jsonl")
MIN_TOKENS = 16
# Some templates print today's date, and the same command must give the same graphs tomorrow.
TEMPLATE_DATE = datetime(2025, 1, 1)


@dataclass(frozen=True)
class Corpus:
    file: Path
    documents: tuple[Document, ...]

    @property
    def name(self) -> str:
        return self.file.name

    @property
    def text(self) -> str:
        """Every document and every message, as paragraphs."""
        texts = ([one] if isinstance(one, str) else [message.content for message in one] for one in self.documents)
        return "\n\n".join(text for group in texts for text in group)

    @property
    def as_json(self) -> list[str | list[dict[str, str]]]:
        return [one if isinstance(one, str) else [turn.as_dict() for turn in one] for one in self.documents]

    @property
    def digest(self) -> str:
        return digest(self.as_json)


def read_corpus(given: str | Path) -> Corpus:
    if not (path := user_path(given)).is_file():
        raise Refused(f"There is no text file {given}. Check the path.")
    if not (documents := tuple(read_documents(path))):
        raise Refused(f"{path} holds no text. Give a few pages of the kind that the model will see.")
    return Corpus(path, documents)


def cut_windows(corpus: Corpus, tokenizer: Tokenizer, length: int, count: int) -> list[list[int]]:
    """Up to `count` windows of `length` tokens, spread over the corpus. Only a corpus too small gives a shorter one."""
    opening = tokenizer.opening
    room = max(1, length - len(opening))
    characters = sum(len(str(document)) for document in corpus.as_json)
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
