"""The families, by their `model_type`."""

from zoo.common.base.errors import Refused
from zoo.common.llm.model.families import (
    ernie,
    exaone4,
    gemma,
    gemma4,
    granite,
    lfm2,
    llama,
    mistral,
    olmo2,
    phi3,
    qwen2,
    qwen3,
    qwen3_5,
    smollm3,
)
from zoo.common.llm.model.families.family import Family
from zoo.common.llm.model.unsupported import nearest_model

FAMILIES = {
    "llama": llama.FAMILY,
    "ernie4_5": ernie.ERNIE,
    "exaone4": exaone4.FAMILY,
    "gemma": gemma.GEMMA,
    "gemma2": gemma.GEMMA_2,
    "gemma3_text": gemma.GEMMA_3,
    "gemma4_text": gemma4.FAMILY,
    "granite": granite.GRANITE,
    "granitemoehybrid": granite.GRANITE_4,
    "helium": ernie.HELIUM,
    "lfm2": lfm2.FAMILY,
    "ministral": mistral.MINISTRAL,
    "ministral3": mistral.MINISTRAL_3,
    "mistral": mistral.MISTRAL,
    "olmo2": olmo2.FAMILY,
    "phi3": phi3.FAMILY,
    "qwen2": qwen2.FAMILY,
    "qwen3": qwen3.FAMILY,
    "qwen3_5_text": qwen3_5.FAMILY,
    "smollm3": smollm3.FAMILY,
}


def find_family(model_type: object) -> Family:
    if str(model_type) not in FAMILIES:
        raise Refused(
            f"The architecture {model_type!r} (model_type in config.json) is not supported. "
            f"{nearest_model(model_type)} "
            f"Supported: {', '.join(FAMILIES)}; and embedders, rerankers, classifiers and Whisper. CONTRIBUTING.md "
            "shows how to add a family, or a recipe for any other module."
        )
    return FAMILIES[str(model_type)]
