"""transformers' own reading of a config.json."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object


def _with_infinities(value: dict[str, Any]) -> Any:
    """transformers saves one as {"__float__": "Infinity"}."""
    return float(value["__float__"]) if value.get("__float__") in ("Infinity", "-Infinity", "NaN") else value


def transformers_config(path: Path) -> Any:
    """Reads a config with transformers' built-in class, and never with one in the checkpoint."""
    return config_of(read_json_object(path), path)


def config_of(settings: Mapping[str, Any], path: object) -> Any:
    from transformers import CONFIG_MAPPING

    config = json.loads(json.dumps(settings), object_hook=_with_infinities)
    config.pop("auto_map", None)
    config.pop("quantization_config", None)  # the weights are read as floats
    if config.get("model_type") == "mistral" and "layer_types" in config:  # as AutoConfig does
        config["model_type"] = "ministral"
    try:
        return CONFIG_MAPPING[config["model_type"]].from_dict(config)
    except Exception as error:  # its validators raise several unrelated types
        cause = " ".join(str(error).split())
        raise Refused(f"transformers rejects {path}: {cause:.300}. Correct the file.") from error
