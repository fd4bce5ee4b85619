"""What a decoder reads: token ids, and any embeddings that replace some of them."""

import hashlib
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Span:
    """Embeddings, in the bundle's basis, that replace those of a feed's tokens from `start` on.

    Each array has an entry for each row, so a span can be cut anywhere.
    """

    start: int
    rows: NDArray[np.float32]
    deepstack: NDArray[np.float32] | None = None  # [rows, layers, hidden]: added after each of the first layers
    # [rows, 4]: its offset in time, height and width from the next free position, and how many positions it uses up.
    places: NDArray[np.int64] | None = None
    ahead: NDArray[np.int64] | None = None  # how many later rows it attends to

    @property
    def tokens(self) -> slice:
        return slice(self.start, self.start + len(self.rows))

    def cut(self, start: int, end: int) -> "Span":
        """Its part within those tokens, counted from the first of them."""
        kept = slice(max(0, start - self.start), max(0, end - self.start))
        arrays = {name: array[kept] for name, array in vars(self).items() if isinstance(array, np.ndarray)}
        return Span(max(0, self.start - start), **arrays)


@dataclass(frozen=True)
class Feed:
    """Tokens for a model to read."""

    ids: Sequence[int] = ()
    spans: Sequence[Span] = ()

    def __len__(self) -> int:
        return len(self.ids)

    def __add__(self, other: "Feed") -> "Feed":
        moved = (replace(span, start=span.start + len(self)) for span in other.spans)
        return Feed([*self.ids, *other.ids], [*self.spans, *moved])

    def __getitem__(self, part: slice) -> "Feed":
        start, end, _ = part.indices(len(self))
        cut = (span.cut(start, end) for span in self.spans)
        return Feed(self.ids[start:end], [span for span in cut if len(span.rows)])

    def identities(self) -> list[Hashable]:
        """Returns what identifies each position: its id, or a hash of the row that replaces it."""
        found: list[Hashable] = list(self.ids)
        for span in self.spans:
            found[span.tokens] = (hashlib.sha256(row).hexdigest() for row in span.rows)
        return found

    def positions(self) -> NDArray[np.int64]:
        """Returns each token's position in time, height and width. For text the three are equal."""
        places = np.tile(np.array([0, 0, 0, 1]), (len(self), 1))
        for span in self.spans:
            if span.places is not None:
                places[span.tokens] = span.places
        return np.asarray(places[:, :3] + (places[:, 3].cumsum() - places[:, 3])[:, None])

    def last_seen(self) -> NDArray[np.int64]:
        """Returns the last token that each attends to, which is itself unless its picture is read both ways."""
        last = np.arange(len(self))
        for span in self.spans:
            if span.ahead is not None:
                last[span.tokens] += span.ahead
        return np.minimum(last, len(self) - 1)

    def deepstack(self, layer: int, hidden: int) -> NDArray[np.float32]:
        """Returns what is added to each token after that layer."""
        added = np.zeros((len(self), hidden), np.float32)
        for span in self.spans:
            if span.deepstack is not None:
                added[span.tokens] = span.deepstack[:, layer]
        return added
