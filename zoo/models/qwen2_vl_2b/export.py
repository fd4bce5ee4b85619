"""Qwen2-VL 2B Instruct. A picture keeps its shape, and its rows have positions in height and width."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Quantization, Recipe, Rope, Tower

RECIPE = Recipe(
    name="qwen2_vl_2b",
    source="Qwen/Qwen2-VL-2B-Instruct",
    dimensions=Dimensions(
        family="qwen2",
        layers=28,
        hidden=1536,
        heads=12,
        kv_heads=2,
        head_dim=128,
        ffn=8960,
        vocab=151936,
        max_positions=32768,
        rope=Rope(theta=1_000_000.0),
        eps=1e-6,
        tied=True,
        biases=("q_proj", "k_proj", "v_proj"),
    ),
    tower=Tower(
        "qwen2_vl", layers=32, hidden=1280, heads=16, ffn=5120, patch=14, merge=2, rows=256, rope_sections=(16, 24, 24)
    ),
    context_length=2048,
    graphs=(Graph(batch_size=128), Graph(batch_size=1, fold_logits=True)),
    embedding="table",
    shapes={  # B is a graph's batch size, and C the context length
        "inputs_embeds": (1, "B", 1536),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (2, 1, 128, "C-B"),
        "past_value_*_in": (2, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 1536),
        "past_key_*_out": (2, 1, 128, "B"),
        "past_value_*_out": (2, 1, "B", 128),
        "logits": (1, "B", 151936),
    },
    quantization=Quantization(precision="w4a16", kv_bits=16),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
