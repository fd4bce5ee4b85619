"""The operations that the decoder is written in. One implementation calibrates in torch, the other emits ONNX."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol, TypeVar

from numpy.typing import NDArray

WEIGHT_COLUMNS = 64  # a cut elsewhere makes the compiler lay weights out anew, and no other graph shares those

T = TypeVar("T")


Role = Literal[
    "tokens", "hidden", "mask", "cos", "sin", "logits", "deepstack", "layer_embeddings", "lora",
    "keys", "values", "joined_keys", "joined_values", "conv_state", "recurrent_state",
]  # fmt: skip


@dataclass(frozen=True)
class Port:
    name: str
    shape: tuple[int, ...]
    dtype: str
    encoding: str | None  # the name of its encoding
    role: Role
    layer: int | None = None  # that it is for
    local: bool = False  # of the second RoPE table


class _Placed(Protocol):
    @property
    def role(self) -> Role | None: ...
    @property
    def layer(self) -> int | None: ...


P = TypeVar("P", bound=_Placed)


def counterparts(port: _Placed, others: Iterable[P]) -> list[P]:
    """The ports of another signature that hold the same."""
    return [other for other in others if (other.role, other.layer) == (port.role, port.layer)]


def encoding_name(name: str) -> str:
    """Results named "x/a" and "x/b" share the encoding "x", so that they can be concatenated without rounding again."""
    return name.partition("/")[0]


def first_rows_name(matrix: str) -> str:
    """Names the first rows of a matrix, where they are stored apart with more bits."""
    return f"{matrix}.first_rows"


def lora_names(matrix: str) -> tuple[str, str]:
    """Names A and B of the branch x @ A @ B, which an adapter adds to a matrix's result."""
    return f"{matrix}.lora_A", f"{matrix}.lora_B"


def uncapped_name(scores: str) -> str:
    """Names the scores before their cap. All the heads of a layer share that encoding."""
    return f"{scores.rpartition('.')[0]}.uncapped"


class Ops(Protocol[T]):
    """An operation that computes takes its result's name. One that only moves data keeps its input's encoding."""

    def lookup(self, name: str, ids: T) -> T: ...
    def linear(self, name: str, x: T) -> T: ...
    def rms_norm(self, name: str, x: T, eps: float, gain: float | None = None) -> T:
        """Without a `gain` for all channels, it has the weight of that name."""

    def add(self, name: str, a: T, b: T) -> T: ...
    def sub(self, name: str, a: T, b: T) -> T: ...
    def mul(self, name: str, a: T, b: T) -> T: ...
    def matmul(self, name: str, a: T, b: T) -> T: ...
    def sigmoid(self, name: str, x: T) -> T: ...
    def gelu(self, name: str, x: T) -> T: ...

    def softplus(self, name: str, x: T) -> T: ...

    def exp(self, name: str, x: T) -> T: ...

    def depthwise(self, name: str, x: T) -> T:
        """Convolves each channel along the tokens with its own row of that weight. Nothing is padded."""

    def vector(self, name: str) -> T:
        """The weight of that name."""

    def pattern(self, values: NDArray[Any], like: T) -> T:
        """A constant of -1, 0 and 1, to compute with another tensor."""

    def half(self, x: T) -> T:
        """The same values in fp16, as all that is computed from them then is."""

    def integer(self, name: str, x: T) -> T:
        """The way back from `half`."""

    def bounded(self, low: float, high: float) -> "Ops[T]":
        """The same operations, whose results have that range and not a calibrated one. They are cut off to it."""

    def shape(self, x: T) -> Sequence[int]: ...

    def part(self, x: T, axis: int, start: int, end: int) -> T: ...

    def rotate_blocks(self, name: str, x: T) -> T:
        """Multiplies each block of channels by the square matrix of that name. Without one, it returns x."""

    def soft_cap(self, name: str, x: T, cap: float) -> T:
        """cap * tanh(x)."""

    def residual(self, name: str, stream: T, update: T) -> T:
        """Adds an update to the residual stream, which stays integer even beside a sublayer in fp16."""

    def to_cache(self, name: str, x: T) -> T:
        """The same values in the cache's width."""

    def deepen_mask(self, name: str, mask: T) -> T:
        """The input mask, of 0 and -1, times the depth that this layer's scores need."""

    def attention_weights(self, name: str, query: T, keys: T, mask: T, cap: float | None) -> T:
        """softmax(query @ keys + mask). With a cap, the product goes through `soft_cap`."""

    def masked_weights(self, name: str, query: T, keys: T, mask: T, cap: float | None) -> T:
        """The same from the input mask itself: whatever is not 0 in it is left out of the softmax."""

    def block_diagonal(self, x: T, blocks: int) -> T:
        """The rows of x in that many blocks, each in columns of its own, with zeros elsewhere."""

    def barrier(self, x: T) -> T:
        """The same values. The compiler does not move a later split back past this, into the weights."""

    def split(self, x: T, parts: int, axis: int) -> Sequence[T]: ...
    def concat(self, parts: Sequence[T], axis: int) -> T: ...
    def reshape(self, x: T, shape: Sequence[int]) -> T: ...
    def transpose(self, x: T, order: Sequence[int]) -> T: ...
