"""What turns tokens into logits: zoo's own loop over a bundle's graphs, or a runtime such as Genie."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

import numpy as np

from zoo.common.backends.backend import Runner
from zoo.common.base.errors import Refused
from zoo.common.llm.manifest import AdapterEntry
from zoo.common.llm.model.feed import Feed
from zoo.common.llm.run.sampling import Logits, Sampling

TRIED_TEXT = "Café 北 is here"  # for a runtime's own tokenizer: spaces, and characters that may span tokens


@dataclass(frozen=True)
class TokenLimits:
    """How many tokens a runtime holds, which can be fewer than the context."""

    runtime: str
    prompt: int
    total: int


class DecodeState:
    """One sequence in an engine: the tokens that it has read, and what it keeps of them."""

    def __init__(self) -> None:
        self.held = Feed()

    def extend(self, feed: Feed, rows: int = 1) -> Logits:
        """Reads more tokens, and returns the logits after each of the last `rows`."""
        logits = self._read(whole := self.held + feed, rows)
        self.held = whole
        return logits

    def rewind(self, position: int) -> int:
        """Forgets the tokens from that position on, and returns how many it still holds."""
        self.held = self.held[:position]
        return len(self.held)

    def verify(self, feed: Feed) -> Iterator[Logits]:
        """Reads proposed tokens, and yields the logits after each exactly as reading it alone would give them."""
        return (self.extend(feed[index : index + 1])[0] for index in range(len(feed)))

    def shared_with(self, feed: Feed) -> int:
        """Counts the first tokens of a sequence that need no computing. The last always does, for its logits."""
        pairs = enumerate(zip(self.held.identities(), feed.identities()[:-1], strict=False))
        return next((index for index, (held, new) in pairs if held != new), min(len(self.held), len(feed) - 1))

    def copy_for(self, feed: Feed) -> "DecodeState | None":
        """Returns a sequence that holds a start of `feed` exactly as reading it afresh would, if it can give one."""
        return None

    def next_logits(self, feed: Feed) -> Logits:
        """Returns the logits after a whole sequence, and computes only the part that it does not hold."""
        row: Logits = self.extend(feed[self.rewind(self.shared_with(feed)) :])[0]
        return row

    def _read(self, whole: Feed, rows: int) -> Logits:
        """Computes the tokens of `whole` that come after those held."""
        raise NotImplementedError


class Engine(Protocol):
    limits: TokenLimits

    def start(self) -> DecodeState: ...


@runtime_checkable
class Switches(Protocol):
    def use_adapter(self, entry: AdapterEntry | None) -> None:
        """No cache that other weights made is used after this."""


@runtime_checkable
class RuntimeEngine(Engine, Runner, Protocol):
    """A runtime with a loop and a cache of its own. It cannot run one graph alone."""

    def text_faults(self) -> list[str]:
        """Lists what its own tokenizer does otherwise than the model's."""

    def caveat(self) -> str | None:
        """Says what an app should know of it that is no fault of the bundle."""


class SharedCache(Protocol):
    """A runtime that has one cache for all sequences, and shows only the last row of a call."""

    reader: DecodeState | None  # whose tokens the cache holds

    def last_row(self, tokens: list[int], done: int, several: bool) -> Logits:
        """Its cache holds exactly the first `done` tokens, or 0 says to start anew. `several` rows are being read."""


class RuntimeState(DecodeState):
    """A sequence in such a runtime. After a rewind, or another sequence's turn, it is read again from the start."""

    def __init__(self, runtime: SharedCache) -> None:
        super().__init__()
        self._runtime, self._cached = runtime, 0

    def _read(self, whole: Feed, rows: int) -> Logits:
        if whole.spans:
            raise Refused("This runtime takes only token ids, and no embeddings. Use --backend cpu or htp.")
        runtime, found = self._runtime, []
        done = self._cached if runtime.reader is self and self._cached == len(self.held) else 0
        for end in range(len(whole) - rows + 1, len(whole) + 1):
            runtime.reader = None  # in case the call is interrupted
            found.append(runtime.last_row(list(whole.ids[:end]), done, rows > 1))
            runtime.reader, self._cached, done = self, end, end
        return np.stack(found)


@dataclass(frozen=True)
class Answer:
    text: str
    profile: dict[str, float]  # Genie's own counts and rates, by its names


@runtime_checkable
class TextEngine(Protocol):
    """A runtime that generates by itself, from text to text, as Genie does on a phone."""

    @property
    def text_limits(self) -> TokenLimits: ...

    @property
    def speculates(self) -> bool: ...

    def answer(self, prompt: str, opening: Sequence[int], sampling: Sampling) -> Answer: ...
