"""Llama 2 and 3.x, and models of their shape such as SmolLM2."""

from zoo.common.llm.model.families.family import Family, biases

FAMILY = Family(
    "LlamaForCausalLM",
    {"max_position_embeddings": 2048, "rms_norm_eps": 1e-6},
    lambda config: {"biases": biases(config)},
)
