"""ms-marco-MiniLM-L6-v2: a query and a passage in, and a logit for how well it answers out."""

from zoo.cli import run_recipe
from zoo.common.recipe import ModuleRecipe

RECIPE = ModuleRecipe(
    name="ms_marco_minilm_l6_v2",
    source="cross-encoder/ms-marco-MiniLM-L6-v2",
    kind="reranker",
    config={
        "model_type": "bert",
        "vocab_size": 30522,
        "num_hidden_layers": 6,
        "hidden_size": 384,
        "num_attention_heads": 12,
        "intermediate_size": 1536,
        "num_labels": 1,
    },
    lengths=(128, 256, 512),  # a pair runs in the shortest graph that holds it
    shapes={  # T is the length
        "input_ids": (1, "T"),
        "token_type_ids": (1, "T"),
        "attention_mask": (1, "T"),
        "logits": (1, 1),
    },
    precision="w8a16",
    kv_bits=8,
)

if __name__ == "__main__":
    run_recipe(RECIPE)
