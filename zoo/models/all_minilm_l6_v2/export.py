"""all-MiniLM-L6-v2: a text in, and an embedding of 384 numbers out."""

from zoo.cli import run_recipe
from zoo.common.recipe import ModuleRecipe

RECIPE = ModuleRecipe(
    name="all_minilm_l6_v2",
    source="sentence-transformers/all-MiniLM-L6-v2",
    kind="embedder",
    config={
        "model_type": "bert",
        "vocab_size": 30522,
        "num_hidden_layers": 6,
        "hidden_size": 384,
        "num_attention_heads": 12,
        "intermediate_size": 1536,
    },
    lengths=(128, 256),  # a text runs in the shortest graph that holds it
    shapes={  # T is the length
        "input_ids": (1, "T"),
        "token_type_ids": (1, "T"),
        "position_ids": (1, "T"),
        "attention_mask": (1, "T"),
        "pooled_output": (1, 384),
    },
    precision="w8a16",
    kv_bits=8,
)

if __name__ == "__main__":
    run_recipe(RECIPE)
