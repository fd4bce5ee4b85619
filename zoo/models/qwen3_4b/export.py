"""Qwen3 4B."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="qwen3_4b",
    source="Qwen/Qwen3-4B",
    dimensions=Dimensions(
        family="qwen3",
        layers=36,
        hidden=2560,
        heads=32,
        kv_heads=8,
        head_dim=128,
        ffn=9728,
        vocab=151936,
        max_positions=40960,
        rope=Rope(theta=1_000_000.0),
        eps=1e-6,
        tied=True,
        qk_norm=True,
    ),
    context_length=4096,  # it thinks before it answers
    graphs=(
        Graph(batch_size=128, rope="by_row", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=8, masked_softmax=True),
    ),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (8, 1, 128, "C-B"),
        "past_value_*_in": (8, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 2560),
        "past_key_*_out": (8, 1, 128, "B"),
        "past_value_*_out": (8, 1, "B", 128),
        "logits": (1, "B", 151936),
    },
    quantization=Quantization(
        precision="w4a16",
        kv_bits=8,
        overrides=(
            # The residual stream's outliers arise in the first layers and cancel in the last.
            Override("down_proj.weight", bits=8, layers=(0, -1)),
        ),
    ),
    layout=Layout(layers=(6,) * 6, embedding_alone=True, head_alone=True),
    draft="qwen3_0_6b",
)

if __name__ == "__main__":
    run_recipe(RECIPE)
