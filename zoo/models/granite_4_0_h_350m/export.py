"""Granite 4.0 H 350M: Mamba-2 in 28 layers, and attention with no positions in four."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layer, Multipliers, Quantization, Recipe, State

ATTENDING = 10, 13, 17, 27

RECIPE = Recipe(
    name="granite_4_0_h_350m",
    source="ibm-granite/granite-4.0-h-350m",
    dimensions=Dimensions(
        family="granitemoehybrid",
        layers=32,
        hidden=768,
        heads=12,
        kv_heads=4,
        head_dim=64,
        ffn=2048,
        vocab=100352,
        max_positions=32768,
        tied=True,
        multipliers=Multipliers(embedding=12, scores=0.015625, residual=0.246, logits=1 / 3),
        state=State(kernel=4, heads=48, key_heads=1, key_dim=128, value_dim=32),
        pattern=tuple(Layer() if n in ATTENDING else Layer(mixer="mamba") for n in range(32)),
    ),
    context_length=4096,
    graphs=(Graph(128, masked_softmax=True), Graph(1, heads_per_softmax=3, masked_softmax=True, fold_logits=True)),
    quantization=Quantization(precision="w8a16", kv_bits=16),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "conv_state_*_in": (1, 3, 1792),
        "recurrent_state_*_in": (1, 48, 32, 128),
        "past_key_*_in": (4, 1, 64, "C-B"),
        "past_value_*_in": (4, 1, "C-B", 64),
        "hidden_state_*": (1, "B", 768),
        "conv_state_*_out": (1, 3, 1792),
        "recurrent_state_*_out": (1, 48, 32, 128),
        "past_key_*_out": (4, 1, 64, "B"),
        "past_value_*_out": (4, 1, "B", 64),
        "logits": (1, "B", 100352),
    },
)

if __name__ == "__main__":
    run_recipe(RECIPE)
