"""The families, by their `model_type`."""

from zoo.common.base.errors import Refused
from zoo.common.llm.model.families import llama, mistral, phi3, qwen2, qwen3
from zoo.common.llm.model.families.family import Family

FAMILIES = {
    "llama": llama.FAMILY,
    "mistral": mistral.FAMILY,
    "phi3": phi3.FAMILY,
    "qwen2": qwen2.FAMILY,
    "qwen3": qwen3.FAMILY,
}


def find_family(model_type: object) -> Family:
    if str(model_type) not in FAMILIES:
        raise Refused(
            f"The architecture {model_type!r} (model_type in config.json) is not supported. "
            f"Supported: {', '.join(FAMILIES)}. CONTRIBUTING.md shows how to add a family."
        )
    return FAMILIES[str(model_type)]
