"""The settings of a config that nothing reads, so that none is dropped without a word."""

import re

from zoo.common.llm.model.families.family import FULL, SLIDING, Config, Family
from zoo.common.llm.model.unsupported import FIXED_SETTINGS

QUANTIZED = ("quantization_config", "quantization")
_READ = {"model_type", "architectures", "auto_map", "transformers_weights", "tie_word_embeddings", *QUANTIZED}
_READ |= {"num_hidden_layers", "hidden_size", "num_attention_heads", "num_key_value_heads", "head_dim", "vocab_size"}
_READ |= {"intermediate_size", "hidden_act", "rms_norm_eps", "attention_bias", "mlp_bias", *FIXED_SETTINGS}
_READ |= {"max_position_embeddings", "original_max_position_embeddings"}
_READ |= {"rope_theta", "rope_scaling", "rope_parameters"}
_WITHOUT_EFFECT = re.compile(
    r"""
    _.* | .*_version | unsloth_.* | is_llama_config | transformers\.js_config  # who saved it
    | .*_token_id | tokenizer_class  # the tokenizer says these
    | do_sample | temperature | top_[kph] | (min|typical)_p | .*_penalty | num_beams | stop_strings  # for sampling
    | (min|max)_(length|new_tokens) | .*no_repeat_ngram_size | .*suppress_tokens | .*_words_ids
    | (torch_)?dtype | use_cache | cache_implementation | attn_implementation | return_dict | output_.*  # how it is run
    | initializer_range | init_method | .*dropout | .*_pdrop | pretraining_tp | gradient_checkpointing | use_bfloat16
    # transformers 4 could write these for any model.
    | id2label | label2id | is_decoder | is_encoder_decoder | add_cross_attention | tie_encoder_decoder | torchscript
    | chunk_size_feed_forward | tf_legacy_loss | early_stopping | num_beam_groups | num_return_sequences
    | remove_invalid_values | return_dict_in_generate
    | mamba_.* | time_step_.* | num_(local_)?experts(_per_tok)? | router_aux_loss_coef  # refused if in use
    """,
    re.VERBOSE,
)


def has_own_code(config: Config) -> bool:
    return isinstance(classes := config.get("auto_map"), dict) and any(name.startswith("AutoModel") for name in classes)


def unread_settings(config: Config, family: Family) -> list[str]:
    read = {*_READ, *family.defaults, *family.reads}
    # Many a config names a window, and says what its family does anyway.
    slides = "sliding_window" in read and bool(config.get("sliding_window"))
    if config.get("use_sliding_window") == slides:
        read |= {"use_sliding_window", "sliding_window"}
    if not (slides and config.get("max_window_layers")):
        read.add("max_window_layers")
    if set(config.get("layer_types") or ()) <= {SLIDING if slides else FULL}:
        read.add("layer_types")
    unread = (key for key, value in config.items() if value not in (None, "", [], {}) and key not in read)
    return [key for key in unread if not _WITHOUT_EFFECT.fullmatch(key)]
