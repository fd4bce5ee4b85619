"""LFM2 1.2B: short convolutions in ten layers, and attention in six."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layer, Quantization, Recipe, Rope, State

ROPE, ATTENDING = Rope(theta=1_000_000.0), (2, 5, 8, 10, 12, 14)

RECIPE = Recipe(
    name="lfm2_1_2b",
    source="LiquidAI/LFM2-1.2B",
    dimensions=Dimensions(
        family="lfm2",
        layers=16,
        hidden=2048,
        heads=32,
        kv_heads=8,
        head_dim=64,
        ffn=8192,
        vocab=65536,
        max_positions=128000,
        rope=ROPE,
        tied=True,
        qk_norm=True,
        state=State(kernel=3),
        pattern=tuple(Layer(rope=ROPE) if n in ATTENDING else Layer(mixer="convolution") for n in range(16)),
    ),
    context_length=4096,
    graphs=(
        Graph(128, rope="by_head", masked_softmax=True),
        Graph(1, rope="by_row", heads_per_softmax=4, masked_softmax=True, fold_logits=True),
    ),
    quantization=Quantization(precision="w4a16", kv_bits=8),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 32),
        "conv_state_*_in": (1, 2, 2048),
        "recurrent_state_*_in": (1, 1, 1, 32),
        "past_key_*_in": (8, 1, 64, "C-B"),
        "past_value_*_in": (8, 1, "C-B", 64),
        "hidden_state_*": (1, "B", 2048),
        "conv_state_*_out": (1, 2, 2048),
        "recurrent_state_*_out": (1, 1, 1, 32),
        "past_key_*_out": (8, 1, 64, "B"),
        "past_value_*_out": (8, 1, "B", 64),
        "logits": (1, "B", 65536),
    },
)

if __name__ == "__main__":
    run_recipe(RECIPE)
