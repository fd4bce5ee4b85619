"""The vision tower of a model that reads pictures, and how a picture is prepared for it."""

import math
from dataclasses import dataclass, replace
from typing import Literal

TowerDesign = Literal["idefics3", "gemma3", "qwen2_vl", "qwen2_5_vl", "qwen3_vl", "qwen3_5"]


@dataclass(frozen=True)
class Tower:
    """A vision transformer, whose every call turns pixels into `rows` embeddings for the decoder.

    With a `side`, a picture is stretched to square tiles, and each tile is a call. Without one it keeps its shape, and
    is one call whose unused rows are masked.
    """

    design: TowerDesign
    layers: int
    hidden: int
    heads: int
    ffn: int
    patch: int  # in pixels each way
    merge: int  # how many patches each way become one row
    rows: int
    side: int = 0  # of a tile, in pixels
    longest_edge: int = 0  # to which a picture is resized before it is cut into tiles
    splits: bool = False  # else the whole picture is the only tile
    window: int = 0  # how many rows each way attend to each other, outside `full_layers`
    full_layers: tuple[int, ...] = ()
    position_side: int = 0  # of a grid of learnt positions, which is interpolated to the picture's
    deepstack: tuple[int, ...] = ()  # the layers whose results are also added after the decoder's first layers
    rope_sections: tuple[int, ...] = ()  # how many of the decoder's pairs turn with time, height and width
    # The rest comes from the checkpoint, and a recipe leaves it out.
    activation: str = "gelu_pytorch_tanh"
    eps: float = 1e-6
    rope_theta: float = 10_000.0
    token: int = 0  # the id in the place of each row
    least_pixels: int = 0
    resample: int = 3  # Pillow's filter
    mean: tuple[float, ...] = (0.5, 0.5, 0.5)
    std: tuple[float, ...] = (0.5, 0.5, 0.5)

    @property
    def patches(self) -> int:
        return self.rows * self.merge**2

    @property
    def bidirectional(self) -> bool:
        """Whether a picture's rows also attend to its later rows in the decoder, and so must share a call."""
        return self.design == "gemma3"

    @property
    def tiles_across(self) -> int:
        return math.ceil(self.longest_edge / self.side) if self.splits else 1

    @property
    def most_calls(self) -> int:
        """A picture that is cut into tiles is also shown whole."""
        return self.tiles_across**2 + (self.tiles_across > 1)

    @property
    def most_tokens(self) -> int:
        """Of one picture, with the tokens around its rows."""
        return self.most_calls * (self.rows + 2) + self.tiles_across + 1

    def within(self, tokens: int) -> "Tower":
        """Shrinks pictures to that many tokens, as far as the design allows."""
        if not self.side:
            return replace(self, rows=max(1, min(self.rows, tokens - (self.most_tokens - self.rows))))
        if self.most_tokens <= tokens or self.tiles_across == 1:
            return self
        return replace(self, longest_edge=(self.tiles_across - 1) * self.side).within(tokens)
