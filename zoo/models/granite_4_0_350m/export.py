"""Granite 4.0 350M. It has the type of a hybrid, but only attention layers and no experts."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Multipliers, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="granite_4_0_350m",
    source="ibm-granite/granite-4.0-350m",
    dimensions=Dimensions(
        family="granitemoehybrid",
        layers=28,
        hidden=1024,
        heads=16,
        kv_heads=4,
        head_dim=64,
        ffn=2048,
        vocab=100352,
        max_positions=32768,
        rope=Rope(theta=10_000_000.0),
        tied=True,
        multipliers=Multipliers(embedding=12, scores=1 / 64, residual=0.263, logits=1 / 4),
    ),
    context_length=1024,
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=8, fold_logits=True),
    ),
    tuned_for=("sm8650",),
    quantization=Quantization(
        precision="w8a16",
        kv_bits=16,
        block_size=64,  # with --precision w4a16
        overrides=(Override("lm_head.weight", bits=8),),
    ),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
