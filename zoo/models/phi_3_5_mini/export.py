"""Phi-3.5 Mini Instruct."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="phi_3_5_mini",
    source="microsoft/Phi-3.5-mini-instruct",
    dimensions=Dimensions(
        family="phi3",
        layers=32,
        hidden=3072,
        heads=32,
        kv_heads=32,
        head_dim=96,
        ffn=8192,
        vocab=32064,
        max_positions=131072,
        rope=Rope(theta=10_000.0, kind="longrope", factor=32.0, original_context=4096),
        eps=1e-5,
        sliding_window=262144,
    ),
    context_length=2048,
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=4, masked_softmax=True, fold_logits=True),
    ),
    tuned_for=("sm8650", "sa8775"),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 48),
        "past_key_*_in": (32, 1, 96, "C-B"),
        "past_value_*_in": (32, 1, "C-B", 96),
        "hidden_state_*": (1, "B", 3072),
        "past_key_*_out": (32, 1, 96, "B"),
        "past_value_*_out": (32, 1, "B", 96),
        "logits": (1, "B", 32064),
    },
    quantization=Quantization(
        precision="w4a16",
        kv_bits=8,
        overrides=(
            # The residual stream's outliers arise in the first layers and cancel in the last.
            Override("down_proj.weight", bits=8, layers=(0, -1)),
        ),
    ),
    layout=Layout(layers=(7, 7, 6, 6, 6), embedding_alone=True),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
