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
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 32),
        "past_key_*_in": (4, 1, 64, "C-B"),
        "past_value_*_in": (4, 1, "C-B", 64),
        "hidden_state_*": (1, "B", 1024),
        "past_key_*_out": (4, 1, 64, "B"),
        "past_value_*_out": (4, 1, "B", 64),
        "logits": (1, "B", 100352),
    },
    quantization=Quantization(
        precision="w8a16",
        kv_bits=16,
        block_size=64,  # with --precision w4a16
        overrides=(Override("lm_head.weight", bits=8),),
    ),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
