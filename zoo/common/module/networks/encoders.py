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
        self._first = torch.eye(model.config.max_position_embeddings, 1)  # by position

    def forward(self, input_ids: Tensor, attention_mask: Tensor, **others: Tensor) -> Any:
        """The mask has a 1 for each token. transformers' own code for it makes operations that the HTP refuses."""
        hiding, start = (attention_mask - 1) * MASK_DEPTH, first_position(self.model)
        if self._pooling:
            # Genie insists on both ports, and pads on the left. The types are zeros, so adding them keeps a port alive.
            tables, positions = getattr(self.model, "embeddings", None), others["position_ids"]
            typed = getattr(tables, "token_type_embeddings", None) is not None
            zeros = others["token_type_ids"] if typed else others.pop("token_type_ids")
            others["position_ids"] = positions + start if typed else positions + start + zeros
            if getattr(tables, "position_embeddings", None) is None:  # padding moves no relative position
                input_ids = input_ids + others.pop("position_ids") * zeros
        elif start:  # such a model would count the tokens that are not padding
            others["position_ids"] = torch.arange(start, start + input_ids.shape[1])[None]
        result = self.model(input_ids=input_ids, attention_mask=hiding[:, None, None], **others)
        if self._pooling is None:
            return result.logits
        rows = result.last_hidden_state[0]
        if self._pooling == "cls":
            return attention_mask * torch.nn.functional.embedding(positions, self._first).flatten(1) @ rows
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
