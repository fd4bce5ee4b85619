"""SmolLM2 360M Instruct."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="smollm2_360m",
    source="HuggingFaceTB/SmolLM2-360M-Instruct",
    dimensions=Dimensions(
        family="llama",
        layers=32,
        hidden=960,
        heads=15,
        kv_heads=5,
        head_dim=64,
        ffn=2560,
        vocab=49152,
        max_positions=8192,
        rope=Rope(theta=100_000.0),
        eps=1e-5,
        tied=True,
    ),
    context_length=1024,
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=3, masked_softmax=True, fold_logits=True),
    ),
    tuned_for=("sm8650", "sa8775"),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 32),
        "past_key_*_in": (5, 1, 64, "C-B"),
        "past_value_*_in": (5, 1, "C-B", 64),
        "hidden_state_*": (1, "B", 960),
        "past_key_*_out": (5, 1, 64, "B"),
        "past_value_*_out": (5, 1, "B", 64),
        "logits": (1, "B", 49152),
    },
    quantization=Quantization(
        precision="w8a16",
        kv_bits=8,
        block_size=32,  # with --precision w4a16
        overrides=(Override("lm_head.weight", bits=8),),
        size_budget=0.08,
    ),
    layout=Layout(layers=(16, 16)),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
