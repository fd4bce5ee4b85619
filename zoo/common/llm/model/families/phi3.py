"""Phi-3, 3.5 and 4: fused projections, longrope, and RoPE on a part of each head."""

from zoo.common.llm.model.families.family import QKV, Family

FAMILY = Family(
    "Phi3ForCausalLM",
    {
        "max_position_embeddings": 4096,
        "original_max_position_embeddings": 4096,
        "rms_norm_eps": 1e-5,
        "partial_rotary_factor": 1.0,
    },
    lambda config: {"sliding_window": config.get("sliding_window")},
    reads=("sliding_window",),
    fused={"qkv_proj": QKV, "gate_up_proj": ("gate_proj", "up_proj")},
    rope_aliases={"su": "longrope", "yarn": "longrope"},  # its early releases' names
)
