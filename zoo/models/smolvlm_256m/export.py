"""SmolVLM 256M Instruct: SmolLM2-135M, which reads a picture as up to 17 tiles of 64 rows."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Quantization, Recipe, Rope, Tower

RECIPE = Recipe(
    name="smolvlm_256m",
    source="HuggingFaceTB/SmolVLM-256M-Instruct",
    dimensions=Dimensions(
        family="llama",
        layers=30,
        hidden=576,
        heads=9,
        kv_heads=3,
        head_dim=64,
        ffn=1536,
        vocab=49280,
        max_positions=8192,
        rope=Rope(theta=100_000.0),
    ),
    tower=Tower(
        "idefics3",
        layers=12,
        hidden=768,
        heads=12,
        ffn=3072,
        patch=16,
        merge=4,
        rows=64,
        side=512,
        longest_edge=2048,
        splits=True,
    ),
    context_length=4096,
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=9, masked_softmax=True, fold_logits=True),
    ),
    tuned_for=("sm8650",),
    embedding="table",
    shapes={  # B is a graph's batch size, and C the context length
        "inputs_embeds": (1, "B", 576),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 32),
        "past_key_*_in": (3, 1, 64, "C-B"),
        "past_value_*_in": (3, 1, "C-B", 64),
        "hidden_state_*": (1, "B", 576),
        "past_key_*_out": (3, 1, 64, "B"),
        "past_value_*_out": (3, 1, "B", 64),
        "logits": (1, "B", 49280),
    },
    quantization=Quantization(precision="w8a16", kv_bits=8),
)

if __name__ == "__main__":
    run_recipe(RECIPE)
