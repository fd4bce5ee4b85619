"""Gemma 3 1B, instruction-tuned."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layer, Multipliers, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="gemma_3_1b",
    source="google/gemma-3-1b-it",
    dimensions=Dimensions(
        family="gemma3_text",
        layers=26,
        hidden=1152,
        heads=4,
        kv_heads=1,
        head_dim=256,
        ffn=6912,
        vocab=262144,
        max_positions=32768,
        rope=Rope(theta=1_000_000.0),
        eps=1e-6,
        tied=True,
        qk_norm=True,
        sliding_window=512,
        pattern=(*[Layer(512, Rope())] * 5, Layer(None, Rope(theta=1_000_000.0))),
        activation="gelu",
        norms="around",
        multipliers=Multipliers(embedding=1152**0.5, scores=256**-0.5),
    ),
    context_length=2048,
    graphs=(
        Graph(batch_size=128, rope="by_head"),
        Graph(batch_size=1, optimization=2, rope="by_row", heads_per_softmax=4, fold_logits=True),
    ),
    tuned_for=("sm8650",),
    shapes={  # B is a graph's batch size, and C the context length
        "inputs_embeds": (1, "B", 1152),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 128),
        "swa_position_ids_*": (1, 1, "B", 128),
        "past_key_*_in": (1, 1, 256, "C-B"),
        "past_value_*_in": (1, 1, "C-B", 256),
        "hidden_state_*": (1, "B", 1152),
        "past_key_*_out": (1, 1, 256, "B"),
        "past_value_*_out": (1, 1, "B", 256),
        "logits": (1, "B", 262144),
    },
    quantization=Quantization(
        precision="w8a16",
        kv_bits=8,
        block_size=64,  # with --precision w4a16
        overrides=(Override("lm_head.weight", bits=8),),
    ),
    embedding="table",  # 576 MiB, which the compiler would need 4.7 GiB for
)

if __name__ == "__main__":
    run_recipe(RECIPE)
