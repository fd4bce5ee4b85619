"""SmallThinker 3B Preview, a fine-tune of Qwen2.5 3B."""

from zoo.cli import run_recipe
from zoo.common.recipe import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

RECIPE = Recipe(
    name="smallthinker_3b",
    source="PowerInfer/SmallThinker-3B-Preview",
    dimensions=Dimensions(
        family="qwen2",
        layers=36,
        hidden=2048,
        heads=16,
        kv_heads=2,
        head_dim=128,
        ffn=11008,
        vocab=151936,
        max_positions=32768,
        rope=Rope(theta=1_000_000.0),
        eps=1e-6,
        tied=True,
        biases=("q_proj", "k_proj", "v_proj"),
    ),
    context_length=4096,  # it thinks before it answers
    graphs=(
        Graph(batch_size=128),
        Graph(batch_size=1),
    ),
    shapes={  # B is a graph's batch size, and C the context length
        "input_ids": (1, "B"),
        "attention_mask": (1, 1, "B", "C"),
        "position_ids_*": (1, 1, "B", 64),
        "past_key_*_in": (2, 1, 128, "C-B"),
        "past_value_*_in": (2, 1, "C-B", 128),
        "hidden_state_*": (1, "B", 2048),
        "past_key_*_out": (2, 1, 128, "B"),
        "past_value_*_out": (2, 1, "B", 128),
        "logits": (1, "B", 151936),
    },
    quantization=Quantization(
        precision="w4a16",
        # Key biases of a hundred and more leave 8 bits nothing for what differs between tokens.
        kv_bits=16,
        overrides=(
            # PowerServe found these too sensitive for integers, and keeps them in fp16.
            Override("attention", bits=16),
            Override("feed_forward", bits=16, layers=(1,)),
        ),
    ),
    layout=Layout(layers=(6,) * 6, embedding_alone=True, head_alone=True),
    draft="qwen2_5_0_5b",
)

if __name__ == "__main__":
    run_recipe(RECIPE)
