"""Qwen3.5 0.8B: a gated delta net in three layers of four, and a vision tower."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layer, Recipe, Rope, State, Tower

ROPE = Rope(theta=10_000_000.0, share=0.25)
TOWER = Tower("qwen3_5", 12, 768, 12, 3072, patch=16, merge=2, rows=256, position_side=48, rope_sections=(11, 11, 10))

RECIPE = Recipe(
    name="qwen3_5_0_8b",
    source="Qwen/Qwen3.5-0.8B",
    dimensions=Dimensions(
        family="qwen3_5_text",
        layers=24,
        hidden=1024,
        heads=8,
        kv_heads=2,
        head_dim=256,
        ffn=3584,
        vocab=248320,
        max_positions=262144,
        rope=ROPE,
        eps=1e-6,
        tied=True,
        qk_norm=True,
        gated_attention=True,
        state=State(kernel=4, heads=16, key_heads=16, key_dim=128, value_dim=128),
        pattern=(*[Layer(mixer="delta_net")] * 3, Layer(rope=ROPE)),
    ),
    tower=TOWER,
    context_length=4096,
    graphs=(Graph(128, masked_softmax=True), Graph(1, heads_per_softmax=4, masked_softmax=True, fold_logits=True)),
    embedding="table",
    shapes={  # B is a graph's batch size, and C the context length
        "inputs_embeds": (1, "B", 1024),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 128),
        "conv_state_*_in": (1, 3, 6144),
        "recurrent_state_*_in": (1, 16, 128, 128),
        "past_key_*_in": (2, 1, 256, "C-B"),
        "past_value_*_in": (2, 1, "C-B", 256),
        "hidden_state_*": (1, "B", 1024),
        "conv_state_*_out": (1, 3, 6144),
        "recurrent_state_*_out": (1, 16, 128, 128),
        "past_key_*_out": (2, 1, 256, "B"),
        "past_value_*_out": (2, 1, "B", 256),
        "logits": (1, "B", 248320),
    },
)

if __name__ == "__main__":
    run_recipe(RECIPE)
