"""recipes.yaml."""

from collections import Counter
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError, ValidationInfo, field_validator

from zoo.common.base.errors import Refused, describe_invalid
from zoo.common.commands.kinds import KINDS
from zoo.common.recipe.thresholds import Thresholds

_THRESHOLDS = {kind.task: kind.thresholds for kind in KINDS.values()}


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Evidence(_Strict):
    """What has really been run. The last three are about the real weights."""

    toy: bool
    cpu: bool
    emulator: bool
    device: str | None  # its name
    note: str | None = None
    kl: float | None = None  # of the export with no option, at the gate


class Entry(_Strict):
    source: str
    licence: str
    gated: bool
    task: str
    chips: list[str] = Field(min_length=1)
    thresholds: Any
    evidence: Evidence
    # For the recipe's own weights at another precision, where they have been measured: by precision, then effort.
    other_thresholds: dict[str, dict[str, Thresholds]] = {}

    @field_validator("thresholds")
    @classmethod
    def _of_its_task(cls, given: Any, others: ValidationInfo) -> Any:
        if (shape := _THRESHOLDS.get(others.data.get("task", ""))) is None:
            raise ValueError(f"they depend on the task, which must be {' or '.join(_THRESHOLDS)}")
        return TypeAdapter[Any](shape).validate_python(given)


def read_catalogue(path: Path) -> dict[str, Entry]:
    try:
        content = path.read_bytes()
        _refuse_repeats(path, yaml.compose(content, yaml.SafeLoader), set())
        return TypeAdapter(dict[str, Entry]).validate_python(yaml.safe_load(content) or {})
    except yaml.YAMLError as error:
        raise Refused(f"{path} is not valid YAML: {error}") from error
    except RecursionError as error:
        raise Refused(f"{path} is nested too deeply. CONTRIBUTING.md shows an entry.") from error
    except ValidationError as error:
        raise Refused(f"{path}: {describe_invalid(error)}. CONTRIBUTING.md lists the keys.") from error


def _refuse_repeats(path: Path, node: yaml.Node | None, seen: set[yaml.Node]) -> None:
    """YAML lets a repeated key silently replace the first."""
    if isinstance(node, yaml.MappingNode) and node not in seen:  # aliases can share one a billion times
        seen.add(node)
        counts = Counter(str(key.value) for key, _ in node.value)
        for key, value in reversed(node.value):
            if counts[str(key.value)] > 1:
                raise Refused(f"{path}, line {key.start_mark.line + 1}, repeats the key {key.value}. Keep one.")
            _refuse_repeats(path, value, seen)
