"""The families, by their `model_type`."""

from zoo.common.base.errors import Refused
from zoo.common.llm.model.families import gemma, granite, llama, mistral, olmo2, phi3, qwen2, qwen3, smollm3
from zoo.common.llm.model.families.family import Family

FAMILIES = {
    "llama": llama.FAMILY,
    "gemma2": gemma.GEMMA_2,
    "gemma3_text": gemma.GEMMA_3,
    "granite": granite.GRANITE,
    "granitemoehybrid": granite.GRANITE_4,
    "ministral": mistral.MINISTRAL,
    "ministral3": mistral.MINISTRAL_3,
    "mistral": mistral.MISTRAL,
    "olmo2": olmo2.FAMILY,
    "phi3": phi3.FAMILY,
    "qwen2": qwen2.FAMILY,
    "qwen3": qwen3.FAMILY,
    "smollm3": smollm3.FAMILY,
}


def find_family(model_type: object) -> Family:
    if str(model_type) not in FAMILIES:
        raise Refused(
            f"The architecture {model_type!r} (model_type in config.json) is not supported. "
            f"Supported: {', '.join(FAMILIES)}; and embedders, rerankers, classifiers and Whisper. CONTRIBUTING.md "
            "shows how to add a family, or a recipe for any other module."
        )
    return FAMILIES[str(model_type)]
