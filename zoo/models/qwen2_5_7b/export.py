"""Qwen2.5 7B Instruct."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="qwen2_5_7b",
    source="Qwen/Qwen2.5-7B-Instruct",
    dimensions=Dimensions(
        family="qwen2",
        layers=28,
        hidden=3584,
        heads=28,
        kv_heads=4,
        head_dim=128,
        ffn=18944,
        vocab=152064,
        max_positions=32768,
        rope=Rope(theta=1_000_000.0),
        eps=1e-6,
        biases=("q_proj", "k_proj", "v_proj"),
    ),
    context_length=2048,
    graphs=(
        Graph(batch_size=128, rope="by_head"),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=7, masked_softmax=True, fold_logits=True),
    ),
    tuned_for=("sm8650", "sa8775"),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (4, 1, 128, "C-B"),
        "past_value_*_in": (4, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 3584),
        "past_key_*_out": (4, 1, 128, "B"),
        "past_value_*_out": (4, 1, "B", 128),
        "logits": (1, "B", 152064),
    },
    quantization=Quantization(
        precision="w4a16",
        # Key biases of a hundred and more leave 8 bits nothing for what differs between tokens.
        kv_bits=16,
        overrides=(
            # The residual stream's outliers arise in the first layers and cancel in the last.
            Override("down_proj.weight", bits=8, layers=(0, -1)),
        ),
    ),
    layout=Layout(layers=(4,) * 7, embedding_alone=True, head_alone=True),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
