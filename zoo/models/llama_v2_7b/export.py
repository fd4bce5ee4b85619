"""Llama 2 7B Chat."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="llama_v2_7b",
    source="meta-llama/Llama-2-7b-chat-hf",
    dimensions=Dimensions(
        family="llama",
        layers=32,
        hidden=4096,
        heads=32,
        kv_heads=32,
        head_dim=128,
        ffn=11008,
        vocab=32000,
        max_positions=4096,
        rope=Rope(theta=10_000.0),
        eps=1e-5,
    ),
    context_length=1024,
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_head", heads_per_softmax=8, masked_softmax=True, fold_logits=True),
    ),
    tuned_for=("sm8650", "sa8775"),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (32, 1, 128, "C-B"),
        "past_value_*_in": (32, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 4096),
        "past_key_*_out": (32, 1, 128, "B"),
        "past_value_*_out": (32, 1, "B", 128),
        "logits": (1, "B", 32000),
    },
    quantization=Quantization(
        precision="w4a16",
        kv_bits=8,
        overrides=(
            # The residual stream's outliers arise in the first layers and cancel in the last.
            Override("down_proj.weight", bits=8, layers=(0, -1)),
        ),
    ),
    layout=Layout(layers=(4,) * 8, embedding_alone=True, head_alone=True),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
