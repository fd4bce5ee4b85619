"""adapter_config.json, and which modules its settings apply to, by PEFT's rules."""

import re
from collections.abc import Collection, Iterable, Mapping
from typing import Any, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, PositiveInt, ValidationError

from zoo.common.base.errors import Refused, describe_invalid
from zoo.common.base.files import read_json_object
from zoo.common.checkpoint.formats import why_not_mlx
from zoo.common.checkpoint.patterns import first_matches
from zoo.common.checkpoint.source import ADAPTER_CONFIG, Source

T = TypeVar("T")

ENDS = ("embed_tokens", "lm_head")
# They bear on training or on loading. PEFT itself turns fan_in_fan_out off for the layers that these models have.
_WITHOUT_EFFECT = {"lora_dropout", "inference_mode", "peft_version", "runtime_config", "eva_config"}
_WITHOUT_EFFECT |= {"megatron_core", "qalora_group_size", "fan_in_fan_out"}
# The others, such as pissa and loftq, change the base's weights too, and the adapter fits only those.
_PLAIN_STARTS = (True, False, "gaussian", "eva", "orthogonal")


class BaseClass(BaseModel):
    parent_library: str = ""  # such as transformers.models.llama.modeling_llama


class Settings(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, frozen=True)

    peft_type: str = "LORA"
    task_type: str | None = None
    base_model_name_or_path: str | None = None
    revision: str | None = None
    auto_mapping: BaseClass | None = None
    r: PositiveInt = 8
    lora_alpha: float = 8
    rank_pattern: dict[str, PositiveInt] | None = None
    alpha_pattern: dict[str, float] | None = None
    use_rslora: bool = False
    use_dora: bool = False
    bias: Literal["none", "all", "lora_only"] = "none"
    lora_bias: bool = False
    ensure_weight_tying: bool = False
    init_lora_weights: bool | str = True
    target_modules: list[str] | str | None = None
    exclude_modules: list[str] | str | None = None
    modules_to_save: list[str] | None = None
    layers_to_transform: list[int] | int | None = None
    layers_pattern: list[str] | str | None = None

    def ranks(self, modules: Collection[str]) -> dict[str, int]:
        return _by_pattern("rank_pattern", self.rank_pattern or {}, modules, self.r)

    def alphas(self, modules: Collection[str]) -> dict[str, float]:
        return _by_pattern("alpha_pattern", self.alpha_pattern or {}, modules, self.lora_alpha)

    def targeted(self, modules: Collection[str]) -> set[str]:
        """Selects the matrices, by their paths in the model, that get an update."""
        targets = self.target_modules or []
        if isinstance(targets, list):
            named = _named("target_modules", targets, modules)
            found = self._in_layers(named) | named.intersection(targets)  # a whole path needs no layer's number
        elif targets.lower() == "all-linear":
            found = self._in_layers({module for module in modules if not module.endswith(ENDS)})
        else:
            found = _named("target_modules", targets, modules)
        return found - _named("exclude_modules", self.exclude_modules or [], modules)

    def saves(self, path: str) -> bool:
        """Whether the tensor or module is one that the adapter holds whole."""
        within = any(f".{name}." in f".{path}." for name in self.modules_to_save or ())
        return within or (self.bias == "all" and path.endswith(".bias"))

    def _in_layers(self, modules: set[str]) -> set[str]:
        if (layers := self.layers_to_transform) is None or layers == []:
            return modules
        if stacks := [self.layers_pattern] if isinstance(self.layers_pattern, str) else self.layers_pattern:
            modules = set(_matches("layers_pattern", (rf"(?:^|.*?\.){stack}\.\d+\..*" for stack in stacks), modules))
        numbers = set(map(str, layers if isinstance(layers, list) else [layers]))
        return {module for module in modules if (layer := re.search(r"\.(\d+)\.", module)) and layer[1] in numbers}


def read_settings(source: Source) -> Settings:
    config = read_json_object(source.config_file)
    if "peft_type" not in config and config.keys() & {"lora_parameters", "fine_tune_type"}:
        raise Refused(why_not_mlx(source.name))
    if (kind := config.get("peft_type", "LORA")) != "LORA":
        raise unsupported(source, "peft_type", kind)
    try:
        settings = Settings.model_validate(config | {"layers_pattern": config.get("layers_pattern") or None})
    except ValidationError as error:
        raise Refused(f"{source.config_file}: {describe_invalid(error)}. Correct the file.") from error
    if settings.task_type not in (None, "CAUSAL_LM"):
        raise Refused(
            f"{source.config_file} sets task_type to {settings.task_type!r:.200}, and zoo exports only models that "
            "generate text. Give an adapter for CAUSAL_LM."
        )
    for key, value in config.items():
        if value and key not in (*Settings.model_fields, *_WITHOUT_EFFECT):
            raise unsupported(source, key, value)
    if settings.init_lora_weights not in _PLAIN_STARTS:
        raise unsupported(source, "init_lora_weights", settings.init_lora_weights)
    return settings


def unsupported(source: Source, key: str, value: Any) -> Refused:
    return Refused(
        f"{source.config_file} sets {key} to {value!r:.200}, which zoo cannot merge. Merge the adapter with PEFT's "
        "merge_and_unload, save the model, and export that. If it updates only one of a tied embedding and head, give "
        "the head its own copy of the weights first, or that merge changes both."
    )


def _matches(setting: str, patterns: Iterable[str], modules: Iterable[str]) -> Mapping[str, int]:
    return first_matches(f"{setting} in {ADAPTER_CONFIG}", tuple(patterns), tuple(sorted(modules)))


def _by_pattern(setting: str, patterns: Mapping[str, T], modules: Collection[str], usual: T) -> dict[str, T]:
    """The first pattern that matches the end of a module's path wins."""
    first, values = _matches(setting, (rf"(.*\.)?({key})" for key in patterns), modules), list(patterns.values())
    return {module: values[first[module]] if module in first else usual for module in modules}


def _named(setting: str, names: list[str] | str, modules: Collection[str]) -> set[str]:
    """Matches modules by a regular expression, or by the ends of their paths."""
    if isinstance(names, str):
        return set(_matches(setting, [names], modules))
    ends = tuple(f".{name}" for name in names)
    return {module for module in modules if f".{module}".endswith(ends)}
