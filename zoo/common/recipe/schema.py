"""The words of a recipe."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, ClassVar, Literal

from zoo.common.recipe.tower import Tower

WEIGHT_BITS = {"w4a16": 4, "w8a16": 8}
FP16 = 16  # as the width of a matrix

RopeForm = Literal["whole", "by_row", "by_head"]
BasisName = Literal["hadamard", "identity"]
Activation = Literal["silu", "gelu"]  # GELU in its tanh form
Norms = Literal["before", "around", "after"]  # each sublayer
MixerName = Literal["attention", "convolution", "delta_net", "mamba"]
EmbeddingPlace = Literal["npu", "table"]
# By a port's name. It states what the dimensions give, and `zoo check` holds it to them.
PortShapes = Mapping[str, tuple[int | str, ...]]


@dataclass(frozen=True)
class Rope:
    """Rotary position embedding. `kind` is default, linear, llama3, longrope, yarn or proportional."""

    theta: float = 10_000.0
    kind: str = "default"
    factor: float = 1.0
    original_context: int = 0
    # Turns within the original context: under the first a channel is slowed, and over the second it is not.
    low_freq_factor: float = 1.0  # YaRN's beta_slow
    high_freq_factor: float = 4.0  # and its beta_fast
    # longrope's tables come from the checkpoint; a recipe leaves them out.
    short_factors: tuple[float, ...] = ()
    long_factors: tuple[float, ...] = ()
    share: float = 1.0  # of a head's channels, that turn
    attention_factor: float | None = None  # on cos and sin; None is what `kind` and `factor` give
    truncate: bool = True  # YaRN's ramp starts and ends at whole channels


@dataclass(frozen=True)
class Layer:
    """What may differ between the layers of one model."""

    window: int | None = None  # how many tokens it attends to; None is all
    rope: Rope | None = None  # None is no positions
    mixer: MixerName = "attention"  # what lets a token see the earlier ones
    shares: int | None = None  # the earlier layer whose keys and values it reads, having none of its own
    # None is the model's own.
    head_dim: int | None = None
    kv_heads: int | None = None
    ffn: int | None = None


@dataclass(frozen=True)
class State:
    """The sizes of the layers that keep a state of a fixed size, where attention keeps a cache."""

    kernel: int  # how many tokens its convolution spans
    heads: int = 0
    key_heads: int = 0  # Mamba's groups
    key_dim: int = 0  # and its d_state
    value_dim: int = 0  # and its d_head


@dataclass(frozen=True)
class Multipliers:
    """They are folded into the weights, and cost nothing."""

    embedding: float = 1.0
    scores: float | None = None  # None is 1 / sqrt(head_dim)
    residual: float = 1.0  # of what each sublayer adds
    logits: float = 1.0


@dataclass(frozen=True)
class Lora:
    """The room that the graphs have for an adapter, whose matrices are inputs."""

    rank: int
    places: tuple[str, ...]  # the matrices of a layer that get a branch, such as "q_proj"


@dataclass(frozen=True)
class Dimensions:
    """A decoder's architecture. With a context length and a batch size it gives every input and output shape."""

    family: str
    layers: int
    hidden: int
    heads: int
    kv_heads: int
    head_dim: int
    ffn: int
    vocab: int
    max_positions: int
    rope: Rope = Rope()
    eps: float = 1e-5
    tied: bool = False
    biases: tuple[str, ...] = ()  # the projections that have one, such as "q_proj"
    qk_norm: bool = False
    sliding_window: int | None = None
    # Repeats through the model. Without one, every layer has `sliding_window` and `rope`.
    pattern: tuple[Layer, ...] = ()
    activation: Activation = "silu"
    norms: Norms = "before"
    qk_norm_across_heads: bool = False
    multipliers: Multipliers = Multipliers()
    attention_cap: float | None = None  # scores become cap * tanh(score / cap)
    logit_cap: float | None = None
    state: State | None = None
    gated_attention: bool = False  # a sigmoid of one more projection scales what the heads find
    value_norm: bool = False
    keys_as_values: bool = False  # in a layer with no window, one projection makes both
    layer_embedding: int = 0  # the width of a further embedding that each layer looks up
    layer_scalars: bool = False  # each layer ends by scaling the stream
    headless: bool = False  # the head is an identity, so the logits are the last hidden state
    tower: Tower | None = None  # whose rows it reads. The plan fills this in, from the recipe's or the checkpoint's
    lora: Lora | None = None  # the plan fills this in too, from --adapters

    @property
    def head_rows(self) -> int:
        return self.hidden if self.headless else self.vocab

    def layer(self, index: int) -> Layer:
        return self.pattern[index % len(self.pattern)] if self.pattern else Layer(self.sliding_window, self.rope)

    def of_layer(self, index: int) -> "Dimensions":
        """The dimensions of a model whose every layer is that one."""
        return self._of_pattern[index % len(self.pattern)] if self.pattern else self

    @cached_property  # the planner asks for every cut that it weighs
    def _of_pattern(self) -> list["Dimensions"]:
        def own(layer: Layer) -> dict[str, Any]:
            return {name: size for name in ("head_dim", "kv_heads", "ffn") if (size := getattr(layer, name))}

        return [replace(self, pattern=(layer,), **own(layer)) for layer in self.pattern]

    @property
    def shared_layers(self) -> set[int]:
        """The layers whose keys and values later ones read."""
        return {layer.shares for layer in self.pattern if layer.shares is not None}

    @property
    def shortest_window(self) -> int | None:
        return min(filter(None, (self.layer(index).window for index in range(self.layers))), default=None)


@dataclass(frozen=True, order=True)
class Size:
    """The key of a graph in the plan, the manifest and the loop."""

    batch: int  # tokens a call
    context: int


def contexts_of(sizes: Iterable[Size]) -> list[int]:
    """Lists the context lengths, shortest first."""
    return sorted({size.context for size in sizes})


@dataclass(frozen=True)
class Graph:
    """The parameters of the graph for one size. Its form changes its speed, and not its ports or its weights.

    The defaults are the plain form. `zoo tune` finds the fastest.
    """

    batch_size: int
    optimization: int = 3  # the HTP compiler's level, 0 to 3
    vtcm_mb: int | None = None  # on-chip memory to use; None is all that the chip has
    rope: RopeForm = "whole"  # on all heads at once, after or before (by_row) they are transposed; or on each alone
    heads_per_softmax: int = 1  # at most this many query heads become the rows of one MatMul and one softmax
    masked_softmax: bool = False  # the mask goes into the compiler's own softmax, and is not added to the scores
    fold_logits: bool = False  # keeps a few long rows of logits in the chip's own memory
    context_length: int | None = None  # None is the recipe's, which is the longest

    def size(self, longest: int) -> Size:
        return Size(self.batch_size, self.context_length or longest)

    def plain(self) -> "Graph":
        """A level that was chosen for another form is no guide to this one."""
        bare = Graph(self.batch_size, vtcm_mb=self.vtcm_mb, context_length=self.context_length)
        return self if self == replace(bare, optimization=self.optimization) else bare


@dataclass(frozen=True)
class Override:
    """Another width for the weights whose name matches `pattern`, such as "down_proj.weight" or "*_proj.weight".

    "attention" and "feed_forward" name all the matrices of that sublayer. `bits` is 4, 8, or 16 for fp16.
    `layers` limits it to those layers; negative ones count from the end. A later override wins over an earlier one.
    At 4 bits, `block_size` gives them an LPBQ block of their own, or "channel" for one scale per output channel.
    """

    pattern: str
    bits: int
    layers: tuple[int, ...] | None = None
    block_size: int | Literal["channel"] | None = None  # None is the recipe's


@dataclass(frozen=True)
class Quantization:
    precision: str = "w8a16"
    kv_bits: int = 8
    block_size: int | None = None  # LPBQ for 4-bit weights; None is one scale per output channel
    overrides: tuple[Override, ...] = ()
    # With 4-bit weights and --effort best: the share of the weights' size that may be added to widen the worst tensors.
    size_budget: float = 0.03
    basis: BasisName = "hadamard"  # the residual stream's rotation, or "identity" for none
    online_hadamard: bool = True  # in a layer with 4-bit weights, the graph rotates the down projection's input
    common_rows: int | None = None  # of a 4-bit head, that keep 8 bits. None is a twelfth of the vocabulary
    embedding_bits: int = 8  # or 16


@dataclass(frozen=True)
class Layout:
    """Layers in each chunk. The embedding joins the first and the head the last, unless they stand alone."""

    layers: tuple[int, ...]
    embedding_alone: bool = False
    head_alone: bool = False


@dataclass(frozen=True)
class Recipe:
    name: str
    source: str
    dimensions: Dimensions
    context_length: int = 1024
    graphs: tuple[Graph, ...] = (Graph(128), Graph(1))
    quantization: Quantization = Quantization()
    layout: Layout | None = None  # None leaves the cuts to the planner
    revision: str | None = None
    tuned_for: tuple[str, ...] = ()  # the chips for which `zoo tune` chose `graphs`, at this shape and quantization
    shapes: PortShapes | None = field(default=None, compare=False)  # B is the batch size, and C the context length
    embedding: EmbeddingPlace = "npu"  # "table" looks tokens up on the CPU
    draft: str | None = None  # the recipe that `--draft auto` takes
    tower: Tower | None = None  # of a model that reads pictures

    kind: ClassVar[str] = "llm"

    @property
    def summary(self) -> str:
        drafted = f", `{self.draft}` as its draft" if self.draft else ""
        more = drafted + (", pictures" if self.tower else "")
        return f"{self.precision}, {self.quantization.kv_bits}-bit cache, context {self.context_length}{more}"

    @property
    def precision(self) -> str:
        return self.quantization.precision


@dataclass(frozen=True)
class HifiGan:
    """A vocoder's architecture: [frames, mel_bins] in, `hop` samples out for each frame."""

    mel_bins: int
    sampling_rate: int
    channels: int  # halved at each upsampling
    upsample_rates: tuple[int, ...]
    upsample_kernels: tuple[int, ...]
    resblock_kernels: tuple[int, ...]
    resblock_dilations: tuple[tuple[int, ...], ...]
    paired: bool = True  # each dilated convolution has a plain one after it; V3's have none
    slope: float = 0.1
    normalize: bool = False  # by a stored mean and scale
    speakers: int = 0  # that it tells apart, if it has several

    @property
    def hop(self) -> int:
        return math.prod(self.upsample_rates)


@dataclass(frozen=True)
class VocoderRecipe:
    name: str
    source: str
    dimensions: HifiGan
    window: int = 128  # frames of audio from each call; the graph takes these and the overlap
    precision: str = "f32"
    openvino_device: str = "CPU"
    revision: str | None = None
    shapes: PortShapes | None = field(default=None, compare=False)  # W is the window

    kind: ClassVar[str] = "vocoder"

    @property
    def summary(self) -> str:
        return f"{self.precision}, window {self.window}"
