"""SmolLM3 3B. Every fourth layer has no RoPE."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layer, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="smollm3_3b",
    source="HuggingFaceTB/SmolLM3-3B",
    dimensions=Dimensions(
        family="smollm3",
        layers=36,
        hidden=2048,
        heads=16,
        kv_heads=4,
        head_dim=128,
        ffn=11008,
        vocab=128256,
        max_positions=65536,
        rope=Rope(theta=5_000_000.0),
        eps=1e-6,
        tied=True,
        pattern=(*[Layer(None, Rope(theta=5_000_000.0))] * 3, Layer(None, None)),
    ),
    context_length=4096,  # it thinks before it answers
    graphs=(
        Graph(batch_size=128, rope="by_head", masked_softmax=True),
        Graph(batch_size=1, rope="by_row", heads_per_softmax=16, masked_softmax=True, fold_logits=True),
    ),
    shapes={  # B is a graph's batch size, and C the context length
        "inputs_embeds": (1, "B", 2048),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (4, 1, 128, "C-B"),
        "past_value_*_in": (4, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 2048),
        "past_key_*_out": (4, 1, 128, "B"),
        "past_value_*_out": (4, 1, "B", 128),
        "logits": (1, "B", 128256),
    },
    quantization=Quantization(
        precision="w4a16",
        kv_bits=8,
    ),
    embedding="table",
)

if __name__ == "__main__":
    run_recipe(RECIPE)
