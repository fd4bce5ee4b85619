"""Checkpoints that hold a text model beside an image encoder."""

import re
from dataclasses import dataclass, field
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.llm.model.families.family import Config
from zoo.common.recipe.tower import TowerDesign


@dataclass(frozen=True)
class Multimodal:
    architecture: str
    text_type: str  # where the config states none, or one that only this model has
    tower: TowerDesign | None  # None if only the text model can be exported
    tied: bool = False  # unless the config says otherwise
    text_defaults: Config = field(default_factory=dict)  # where they are not the family's own


_QWEN_2 = {"rope_theta": 1e6, "rms_norm_eps": 1e-5, "num_key_value_heads": 8, "max_window_layers": 80}
MULTIMODAL = {
    "gemma3": Multimodal("Gemma3ForConditionalGeneration", "gemma3_text", "gemma3", tied=True),
    "gemma4": Multimodal("Gemma4ForConditionalGeneration", "gemma4_text", None, tied=True),
    "idefics3": Multimodal("Idefics3ForConditionalGeneration", "llama", "idefics3"),
    "mistral3": Multimodal("Mistral3ForConditionalGeneration", "mistral", None, tied=True),
    "qwen2_vl": Multimodal("Qwen2VLForConditionalGeneration", "qwen2", "qwen2_vl", False, _QWEN_2),
    "qwen2_5_vl": Multimodal("Qwen2_5_VLForConditionalGeneration", "qwen2", "qwen2_5_vl", False, _QWEN_2),
    "qwen3_vl": Multimodal("Qwen3VLForConditionalGeneration", "qwen3", "qwen3_vl", False, {"rope_theta": 5e5}),
    "qwen3_5": Multimodal("Qwen3_5ForConditionalGeneration", "qwen3_5_text", "qwen3_5"),
    "smolvlm": Multimodal("SmolVLMForConditionalGeneration", "llama", "idefics3"),
}
# They lie among the text model's settings, and it reads none of them.
_NOT_THE_TEXTS = re.compile(r"(vision|perceiver)_config|pixel_shuffle_factor|use_resampler|neftune_.*|qk_layer_norms")


def text_config(config: Config) -> dict[str, Any]:
    """The config of the text model, as it runs in there."""
    if (whole := MULTIMODAL.get(kind := str(config.get("model_type")))) is None:
        return dict(config)
    qwen_2 = whole.text_type == "qwen2"  # whose text model has its settings at the top in older configs
    text = config.get("text_config") or (config if qwen_2 else None)
    if config.get("architectures") not in (None, [whole.architecture]) or not isinstance(text, dict):
        raise Refused(
            f"config.json must be that of a {whole.architecture}, with a text_config. Use the one saved with it."
        )
    # The whole has its own head.
    tied = config.get("tie_word_embeddings", whole.tied) or (qwen_2 and text.get("tie_word_embeddings", False))
    own = text.get("model_type", kind)
    text = {**whole.text_defaults, **text, "architectures": None, "tie_word_embeddings": tied}
    text["model_type"] = whole.text_type if own in (kind, f"{kind}_text") else own
    if (text.get("final_logit_softcapping") and kind != "gemma4") or (
        text["model_type"] == "mistral" and text.get("layer_types")
    ):
        raise Refused(
            "config.json's text_config sets final_logit_softcapping or layer_types, which transformers heeds in a text "
            "model and not in this one. Save the text model alone, and export that."
        )
    text |= {key: _over_one_axis(text[key]) for key in ("rope_scaling", "rope_parameters") if text.get(key)}
    return {key: value for key, value in text.items() if not _NOT_THE_TEXTS.fullmatch(key)}


def _over_one_axis(rope: Any) -> Any:
    """A text token has one position on all three axes. The tower says which pairs turn with which."""
    if not isinstance(rope, dict):
        return rope
    return {key: value for key, value in rope.items() if not key.startswith("mrope_") and value != "mrope"}
