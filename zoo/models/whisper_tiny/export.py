"""Whisper tiny: an encoder of 30 seconds of sound, and a decoder that writes a token at a time."""

from zoo.cli import run_recipe
from zoo.common.recipe import ModuleRecipe

RECIPE = ModuleRecipe(
    name="whisper_tiny",
    source="openai/whisper-tiny",
    kind="transcriber",
    config={
        "model_type": "whisper",
        "vocab_size": 51865,
        "num_mel_bins": 80,
        "d_model": 384,
        "encoder_layers": 4,
        "decoder_layers": 4,
        "encoder_attention_heads": 6,
        "decoder_attention_heads": 6,
        "encoder_ffn_dim": 1536,
        "decoder_ffn_dim": 1536,
    },
    shapes={  # the encoder makes the cross keys and values of each of the decoder's layers
        "mel": (1, 80, 3000),
        "cross_key_*": (384, 1500),
        "cross_value_*": (1500, 384),
        "*_ids": (1,),
        "attention_mask": (1, 256),
        "past_key_*_in": (384, 255),
        "past_value_*_in": (255, 384),
        "past_key_*_out": (384, 1),
        "past_value_*_out": (1, 384),
        "logits": (1, 51865),
    },
    precision="w8a16",
    kv_bits=8,
)

if __name__ == "__main__":
    run_recipe(RECIPE)
