"""ERNIE 4.5's dense models and Helium: Llama whose RoPE turns neighbouring channels together."""

from zoo.common.llm.model.families.family import Family, biases

ERNIE = Family(
    "Ernie4_5ForCausalLM",
    {"max_position_embeddings": 131072, "rms_norm_eps": 1e-5, "rope_theta": 5e5, "head_dim": 128}
    | {"num_key_value_heads": 2, "tie_word_embeddings": True, "use_bias": False},
    lambda config: {"biases": biases(dict.fromkeys(("attention_bias", "mlp_bias"), config["use_bias"]))},
    interleaved=True,
)

HELIUM = Family(
    "HeliumForCausalLM",
    {"max_position_embeddings": 4096, "rms_norm_eps": 1e-8, "rope_theta": 1e5, "head_dim": 128}
    | {"num_key_value_heads": 20},
    lambda config: {"biases": tuple(name for name in biases(config) if name != "o_proj")},
    interleaved=True,
)
