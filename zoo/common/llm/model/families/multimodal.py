"""Checkpoints that hold a text model beside an image encoder."""

from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.llm.model.families.family import Config

# The architecture, and the text model's type where it is not stated.
MULTIMODAL = {
    "gemma3": ("Gemma3ForConditionalGeneration", "gemma3_text"),
    "mistral3": ("Mistral3ForConditionalGeneration", "mistral"),
}


def text_config(config: Config) -> dict[str, Any]:
    """The config of the text model, as it runs in there."""
    if str(config.get("model_type")) not in MULTIMODAL:
        return dict(config)
    (architecture, usual), text = MULTIMODAL[config["model_type"]], config.get("text_config")
    if config.get("architectures") not in (None, [architecture]) or not isinstance(text, dict):
        raise Refused(f"config.json must be that of a {architecture}, with a text_config. Use the one saved with it.")
    # The whole has its own head, which it ties to the embedding unless told not to.
    outer = {"architectures": None, "tie_word_embeddings": config.get("tie_word_embeddings", True)}
    text = {"model_type": usual, **text, **outer}
    if text.get("final_logit_softcapping") or (text["model_type"] == "mistral" and text.get("layer_types")):
        raise Refused(
            "config.json's text_config sets final_logit_softcapping or layer_types, which transformers heeds in a text "
            "model and not in this one. Save the text model alone, and export that."
        )
    return text
