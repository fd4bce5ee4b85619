"""Llama 3.2 3B Instruct."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="llama_v3_2_3b",
    source="meta-llama/Llama-3.2-3B-Instruct",
    dimensions=Dimensions(
        family="llama",
        layers=28,
        hidden=3072,
        heads=24,
        kv_heads=8,
        head_dim=128,
        ffn=8192,
        vocab=128256,
        max_positions=131072,
        rope=Rope(theta=500_000.0, kind="llama3", factor=32.0, original_context=8192),
        eps=1e-5,
        tied=True,
    ),
    context_length=2048,
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=12, masked_softmax=True, fold_logits=True),
    ),
    tuned_for=("sm8650", "sa8775"),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (8, 1, 128, "C-B"),
        "past_value_*_in": (8, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 3072),
        "past_key_*_out": (8, 1, 128, "B"),
        "past_value_*_out": (8, 1, "B", 128),
        "logits": (1, "B", 128256),
    },
    quantization=Quantization(
        precision="w4a16",
        kv_bits=8,
        overrides=(
            # The residual stream's outliers arise in the first layers and cancel in the last.
            Override("down_proj.weight", bits=8, layers=(0, -1)),
        ),
    ),
    layout=Layout(layers=(7,) * 4, embedding_alone=True, head_alone=True),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
