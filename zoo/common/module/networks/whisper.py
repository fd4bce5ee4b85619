"""Whisper in two parts: the encoder, which also makes the decoder's cross keys and values, and one decoder step."""

from typing import Any

import torch
from torch import Tensor

from zoo.common.module.graph.simplify import MASK_DEPTH
from zoo.common.module.networks.attention import attend


class Encoder(torch.nn.Module):
    def __init__(self, whisper: Any) -> None:
        super().__init__()
        self.encoder = whisper.model.encoder
        self.cross = torch.nn.ModuleList(layer.encoder_attn for layer in whisper.model.decoder.layers)

    def forward(self, mel: Tensor) -> dict[str, Tensor]:
        rows, results = self.encoder(mel).last_hidden_state[0], dict[str, Tensor]()
        attention: Any
        for index, attention in enumerate(self.cross):
            results |= {f"cross_key_{index}": attention.k_proj(rows).T, f"cross_value_{index}": attention.v_proj(rows)}
        return results


class DecoderStep(torch.nn.Module):
    """The new token takes the last of the cache's places, and the mask has a 1 for each place that is filled."""

    def __init__(self, whisper: Any) -> None:
        super().__init__()
        self.decoder, self.head = whisper.model.decoder, whisper.proj_out

    def forward(self, input_ids: Tensor, position_ids: Tensor, attention_mask: Tensor, **held: Tensor) -> Any:
        decoder, mask, results = self.decoder, (attention_mask - 1) * MASK_DEPTH, dict[str, Tensor]()
        x = decoder.embed_tokens(input_ids) + torch.nn.functional.embedding(
            position_ids, decoder.embed_positions.weight
        )
        for index, layer in enumerate(decoder.layers):
            own, normed = layer.self_attn, layer.self_attn_layer_norm(x)
            key, value = own.k_proj(normed).T, own.v_proj(normed)
            results |= {f"past_key_{index}_out": key, f"past_value_{index}_out": value}
            keys = torch.cat([held[f"past_key_{index}_in"], key], 1)
            values = torch.cat([held[f"past_value_{index}_in"], value])
            x = x + _attention(own, normed, keys, values, mask)
            heard = held[f"cross_key_{index}"], held[f"cross_value_{index}"]
            x = x + _attention(layer.encoder_attn, layer.encoder_attn_layer_norm(x), *heard, None)
            x = x + layer.fc2(layer.activation_fn(layer.fc1(layer.final_layer_norm(x))))
        return results | {"logits": self.head(decoder.layer_norm(x))}


def _attention(layer: Any, x: Tensor, keys: Tensor, values: Tensor, mask: Tensor | None) -> Any:
    return layer.out_proj(attend(layer.q_proj(x) * layer.scaling, keys, values, layer.head_dim, mask))
