"""Qwen2.5 0.5B Instruct."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="qwen2_5_0_5b",
    source="Qwen/Qwen2.5-0.5B-Instruct",
    dimensions=Dimensions(
        family="qwen2",
        layers=24,
        hidden=896,
        heads=14,
        kv_heads=2,
        head_dim=64,
        ffn=4864,
        vocab=151936,
        max_positions=32768,
        rope=Rope(theta=1_000_000.0),
        eps=1e-6,
        tied=True,
        biases=("q_proj", "k_proj", "v_proj"),
    ),
    context_length=2048,
    graphs=(
        Graph(batch_size=128, rope="by_head"),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=7, fold_logits=True),
    ),
    tuned_for=("sm8650", "sa8775"),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 32),
        "past_key_*_in": (2, 1, 64, "C-B"),
        "past_value_*_in": (2, 1, "C-B", 64),
        "hidden_state_*": (1, "B", 896),
        "past_key_*_out": (2, 1, 64, "B"),
        "past_value_*_out": (2, 1, "B", 64),
        "logits": (1, "B", 151936),
    },
    quantization=Quantization(
        precision="w8a16",
        # Key biases of a hundred and more leave 8 bits nothing for what differs between tokens.
        kv_bits=16,
        block_size=64,  # with --precision w4a16
        overrides=(Override("lm_head.weight", bits=8),),
    ),
    layout=Layout(layers=(14, 10), embedding_alone=True),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
