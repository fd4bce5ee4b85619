"""OLMo 2: a norm after each sublayer and none before it. Queries and keys are normalized across all heads."""

from zoo.common.llm.model.families.family import Family, attention_biases

FAMILY = Family(
    "Olmo2ForCausalLM",
    {"max_position_embeddings": 2048, "rms_norm_eps": 1e-5},
    lambda config: {
        "norms": "after",
        "qk_norm": True,
        "qk_norm_across_heads": True,
        "biases": attention_biases(config),
    },
    modules={"attention_post_norm": "post_attention_layernorm", "ffn_post_norm": "post_feedforward_layernorm"},
)
