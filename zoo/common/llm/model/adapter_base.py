"""Whether a base is the one that its adapter was trained on. The gate cannot tell: it judges by the same merge."""

import re
from collections.abc import Mapping
from pathlib import PureWindowsPath
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.files import read_json_object, user_path
from zoo.common.checkpoint.adapter_config import Settings, read_settings
from zoo.common.checkpoint.source import HUB_ID, Source, find_source

_SIZES = ("num_hidden_layers", "hidden_size", "num_attention_heads", "num_key_value_heads", "intermediate_size")
_IN_THE_HUBS_CACHE = re.compile(r"models--([^/\\]+?)--([^/\\]+)[/\\]snapshots[/\\]")


def other_base_warnings(source: Source) -> tuple[str, ...]:
    """Warns of another base than the adapter names. The manifest keeps it, so it holds no path."""
    if source.adapter is None or _is_own(source, settings := read_settings(source.adapter)):
        return ()
    named, given = _called(settings.base_model_name_or_path or ""), source.name
    if not named:
        trained = "does not say what it was trained on"
    elif settings.revision:
        trained = f"was trained on {named} at revision {settings.revision}"
    else:
        trained = f"was trained on {'another folder called ' if named == given else ''}{named}"
    return (
        f"CHECK THE BASE. The adapter {source.adapter.name} {trained}, and is applied to {given}. Unless that has the "
        "same weights, this is not the model that was trained, and the quality gate cannot show it.",
    )


def refuse_other_base(source: Source) -> None:
    """Refuses a base of another family or size than the adapter's own, as far as that one can be found."""
    if source.adapter is None or _is_own(source, settings := read_settings(source.adapter)):
        return
    given, own = _design(read_json_object(source.config_file)), _own_design(settings)
    if key := next((key for key in own if given.get(key, own[key]) != own[key]), None):
        raise Refused(
            f"The adapter {source.adapter.name} was trained on {settings.base_model_name_or_path or 'a model'}, whose "
            f"{key} is {own[key]!r:.60}, and that of {source.name} is {given[key]!r:.60}. Give the model that it was "
            f"trained on; or, if {source.adapter.config} names the wrong one, correct that."
        )


def _is_own(source: Source, settings: Settings) -> bool:
    if not (named := settings.base_model_name_or_path):
        return False
    if user_path(named).exists():
        return user_path(named).resolve() == source.folder.resolve()
    given = source.name if source.revision else _hub_id_in(str(source.folder))
    commit, wanted = source.revision or source.folder.name, settings.revision
    at_revision = not wanted or wanted == (source.reference or "main") or commit.startswith(wanted)
    return at_revision and (_hub_id_in(named) or named).lower() == (given or "").lower()


def _hub_id_in(path: str) -> str | None:
    return f"{found[1]}/{found[2]}" if (found := _IN_THE_HUBS_CACHE.search(path)) else None


def _called(named: str) -> str:
    if HUB_ID.fullmatch(named) and not user_path(named).exists():
        return named
    return _hub_id_in(named) or PureWindowsPath(named).name or named  # which splits at either slash


def _own_design(settings: Settings) -> dict[str, Any]:
    library = settings.auto_mapping.parent_library if settings.auto_mapping else ""
    family = re.match(r"transformers\.models\.(\w+)\.", library)
    design = _design({"model_type": family and family[1], "num_hidden_layers": _listed_layers(settings)})
    if not (named := settings.base_model_name_or_path):
        return design
    try:
        own = find_source(named, None if user_path(named).exists() else settings.revision)
        return design | _design(read_json_object(own.config_file))
    except (Refused, OSError):  # it was on another machine, or is gated
        return design


def _listed_layers(settings: Settings) -> int | None:
    """For a small model, PEFT saves all-linear as the path of every matrix, and so does not target further layers."""
    paths = settings.target_modules if isinstance(settings.target_modules, list) else []
    layers = {found[1] if (found := re.match(r"model\.layers\.(\d+)\.", path)) else None for path in paths}
    return len(layers) if layers == set(map(str, range(len(layers)))) else None


def _design(config: Mapping[str, Any]) -> dict[str, Any]:
    """One text model goes by several types: inside a multimodal model or alone, and as Mistral or Ministral."""
    text = nested if isinstance(nested := config.get("text_config"), dict) else config
    family = re.sub(r"mi(ni)?stral3?$", "mistral", str(config.get("model_type") or "").removesuffix("_text"))
    stated = {"model_type": family} | {key: text.get(key) for key in _SIZES}
    return {key: value for key, value in stated.items() if value}
