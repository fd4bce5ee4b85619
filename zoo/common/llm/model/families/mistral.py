"""Mistral: Llama with an optional sliding window."""

from zoo.common.llm.model.families.family import Family

FAMILY = Family(
    "MistralForCausalLM",
    {"max_position_embeddings": 131072, "rms_norm_eps": 1e-6, "num_key_value_heads": 8, "sliding_window": 4096},
    lambda config: {"sliding_window": config["sliding_window"]},
)
