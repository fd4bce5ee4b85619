"""Qwen3 0.6B."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="qwen3_0_6b",
    source="Qwen/Qwen3-0.6B",
    dimensions=Dimensions(
        family="qwen3",
        layers=28,
        hidden=1024,
        heads=16,
        kv_heads=8,
        head_dim=128,
        ffn=3072,
        vocab=151936,
        max_positions=40960,
        rope=Rope(theta=1_000_000.0),
        eps=1e-6,
        tied=True,
        qk_norm=True,
    ),
    context_length=4096,  # it thinks before it answers
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=8, masked_softmax=True, fold_logits=True),
    ),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (8, 1, 128, "C-B"),
        "past_value_*_in": (8, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 1024),
        "past_key_*_out": (8, 1, 128, "B"),
        "past_value_*_out": (8, 1, "B", 128),
        "logits": (1, "B", 151936),
    },
    quantization=Quantization(
        precision="w8a16",
        kv_bits=8,
        block_size=64,  # with --precision w4a16
        overrides=(Override("lm_head.weight", bits=8),),
    ),
    layout=Layout(layers=(17, 11), embedding_alone=True),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
