"""transformers' own reading of a config.json."""

from pathlib import Path
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object


def transformers_config(path: Path) -> Any:
    """By its built-in class and never by one in the checkpoint."""
    from transformers import CONFIG_MAPPING

    config = read_json_object(path)
    config.pop("auto_map", None)
    try:
        return CONFIG_MAPPING[config["model_type"]].from_dict(config)
    except Exception as error:  # its validators raise several unrelated types
        cause = " ".join(str(error).split())
        raise Refused(f"transformers rejects {path}: {cause:.300}. Correct the file.") from error
