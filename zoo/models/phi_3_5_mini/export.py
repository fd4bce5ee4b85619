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
    quantization=Quantization(
        precision="w4a16",
        kv_bits=8,
        block_size=64,
        overrides=(
            Override("lm_head.weight", bits=8),
            # The residual stream's outliers arise in the first layers and cancel in the last.
            Override("down_proj.weight", bits=8, layers=(0, -1)),
        ),
    ),
    layout=Layout(layers=(7, 7, 6, 6, 6), embedding_alone=True),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
