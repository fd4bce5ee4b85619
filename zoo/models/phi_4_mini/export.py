"""Phi-4-mini-instruct. RoPE turns three quarters of each head."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="phi_4_mini",
    source="microsoft/Phi-4-mini-instruct",
    dimensions=Dimensions(
        family="phi3",
        layers=32,
        hidden=3072,
        heads=24,
        kv_heads=8,
        head_dim=128,
        ffn=8192,
        vocab=200064,
        max_positions=131072,
        rope=Rope(kind="longrope", factor=32.0, original_context=4096, share=0.75),
        tied=True,
        sliding_window=262144,
    ),
    context_length=2048,
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=12, masked_softmax=True),
    ),
    tuned_for=("sm8650",),
    shapes={  # B is a graph's batch size, and C the context length
        "inputs_embeds": (1, "B", 3072),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (8, 1, 128, "C-B"),
        "past_value_*_in": (8, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 3072),
        "past_key_*_out": (8, 1, 128, "B"),
        "past_value_*_out": (8, 1, "B", 128),
        "logits": (1, "B", 200064),
    },
    quantization=Quantization(
        precision="w4a16",
        kv_bits=8,
    ),
    embedding="table",  # 1.1 GiB, which the compiler would need 9 GiB for
)

if __name__ == "__main__":
    run_recipe(RECIPE)
