"""SmolLM2 1.7B Instruct."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="smollm2_1_7b",
    source="HuggingFaceTB/SmolLM2-1.7B-Instruct",
    dimensions=Dimensions(
        family="llama",
        layers=24,
        hidden=2048,
        heads=32,
        kv_heads=32,
        head_dim=64,
        ffn=8192,
        vocab=49152,
        max_positions=8192,
        rope=Rope(theta=130_000.0),
        eps=1e-5,
        tied=True,
    ),
    context_length=2048,
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=4, masked_softmax=True, fold_logits=True),
    ),
    tuned_for=("sm8650", "sa8775"),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 32),
        "past_key_*_in": (32, 1, 64, "C-B"),
        "past_value_*_in": (32, 1, "C-B", 64),
        "hidden_state_*": (1, "B", 2048),
        "past_key_*_out": (32, 1, 64, "B"),
        "past_value_*_out": (32, 1, "B", 64),
        "logits": (1, "B", 49152),
    },
    quantization=Quantization(
        precision="w4a16",
        kv_bits=8,
        size_budget=0.044,
    ),
    layout=Layout(layers=(4,) * 6, embedding_alone=True, head_alone=True),
    draft="smollm2_135m",
)

if __name__ == "__main__":
    run_recipe(RECIPE)
