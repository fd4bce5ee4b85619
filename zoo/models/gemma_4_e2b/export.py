"""Gemma 4 E2B's text model. Its last 20 layers are twice as wide, and read the caches of layers 13 and 14."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Layer, Multipliers, Quantization, Recipe, Rope

ROPE = Rope(theta=1_000_000.0, kind="proportional", share=0.25)
EARLY = (*[Layer(512, Rope(), head_dim=256)] * 4, Layer(rope=ROPE))
LATE = (*[Layer(512, Rope(), head_dim=256, shares=13, ffn=12288)] * 4, Layer(rope=ROPE, shares=14, ffn=12288))

RECIPE = Recipe(
    name="gemma_4_e2b",
    source="google/gemma-4-E2B-it",
    dimensions=Dimensions(
        family="gemma4_text",
        layers=35,
        hidden=1536,
        heads=8,
        kv_heads=1,
        head_dim=512,
        ffn=6144,
        vocab=262144,
        max_positions=131072,
        rope=ROPE,
        eps=1e-6,
        tied=True,
        qk_norm=True,
        value_norm=True,
        sliding_window=512,
        pattern=EARLY * 3 + LATE * 4,
        activation="gelu",
        norms="around",
        multipliers=Multipliers(embedding=1536**0.5, scores=1.0),
        logit_cap=30.0,
        layer_embedding=256,
        layer_scalars=True,
    ),
    context_length=2048,
    embedding="table",
    quantization=Quantization("w4a16", block_size=64, basis="identity"),
    shapes={  # B is a graph's batch size, and C the context length
        "inputs_embeds": (1, "B", 1536),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 256),
        "swa_position_ids_*": (1, 1, "B", 128),
        "per_layer_inputs": (1, "B", 35, 256),
        "past_key_*_in": (2, 1, 256, "C-B"),
        "past_value_*_in": (2, 1, "C-B", 256),
        "hidden_state_*": (1, "B", 1536),
        "past_key_*_out": (2, 1, 256, "B"),
        "past_value_*_out": (2, 1, "B", 256),
        "logits": (1, "B", 262144),
    },
)

if __name__ == "__main__":
    run_recipe(RECIPE)
