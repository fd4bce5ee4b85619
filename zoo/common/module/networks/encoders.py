"""transformers' encoders of text and of pictures, each with one output."""

from typing import Any

import torch
from torch import Tensor

from zoo.common.module.graph.simplify import MASK_DEPTH


class TextEncoder(torch.nn.Module):
    """With a pooling it gives an embedding, and with none the logits of the model's own head."""

    def __init__(self, model: Any, pooling: str | None) -> None:
        super().__init__()
        self.model, self._pooling = model, pooling

    def forward(self, input_ids: Tensor, attention_mask: Tensor, **others: Tensor) -> Any:
        """The mask has a 1 for each token. transformers' own code for it makes operations that the HTP refuses."""
        if self._pooling:  # Genie insists on these ports, which not every model takes. An embedder's types are zeros
            input_ids = input_ids + others.pop("token_type_ids") * others.pop("position_ids")
        given = {"input_ids": input_ids, "attention_mask": (hiding := (attention_mask - 1) * MASK_DEPTH)[:, None, None]}
        if start := first_position(self.model):  # such a model would count the tokens that are not padding
            given["position_ids"] = torch.arange(start, start + input_ids.shape[1])[None]
        result = self.model(**given, **others)
        if self._pooling is None:
            return result.logits
        rows = result.last_hidden_state[0]
        if self._pooling == "cls":
            return rows[:1]
        if self._pooling == "max":
            return (rows + hiding.T).amax(0, keepdim=True)
        count = attention_mask.sum(1, keepdim=True)
        return attention_mask / (count if self._pooling == "mean" else count.sqrt()) @ rows


class PictureEncoder(torch.nn.Module):
    """A vision transformer's embedding is its class token."""

    def __init__(self, model: Any, pooling: str | None) -> None:
        super().__init__()
        self.model, self._pooling = model, pooling

    def forward(self, pixel_values: Tensor) -> Any:
        result = self.model(pixel_values=pixel_values)
        return result.logits if self._pooling is None else result.last_hidden_state[0, :1]


def first_position(model: Any) -> int:
    """RoBERTa and its kin keep the positions up to their padding token's for padding."""
    padding = getattr(getattr(model.base_model, "embeddings", None), "padding_idx", None)
    return 0 if padding is None else int(padding) + 1
