"""What a user can ask of a language model's export."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Self

from zoo.common.base.errors import Refused
from zoo.common.base.files import user_path
from zoo.common.base.options import ByteCount, Names, Numbers, Word, check_jobs
from zoo.common.pipeline.options import CommonOptions, FindRecipe
from zoo.common.recipe import Recipe
from zoo.common.text.sampling import SamplingSettings
from zoo.common.toolchains.options import ToolchainOptions

BASE = "base"  # what Genie and the server's clients call no adapter


@dataclass(frozen=True, kw_only=True)
class LlmOptions(ToolchainOptions, CommonOptions):
    runtime: Names = None
    batch_sizes: Numbers = None
    context_length: Numbers = None
    embedding: Word = None
    chunks: int | None = None
    weight_sharing: bool = True
    tune: bool | None = None
    draft: str | Path | Recipe | None = None
    draft_length: int | None = None
    lookahead: bool = False
    adapters: Names = None
    text_only: bool = False
    picture_tokens: int | None = None
    block_size: Word = None  # of LPBQ, or "channel"
    kv_bits: int | None = None
    embedding_bits: int | None = None
    effort: str = "best"
    size_budget: str | int | None = None  # it may be a share of the weights, so the planner reads it
    calibration_data: str | Path | None = None
    samples: str | Path | None = None  # pictures
    device: str = "cpu"
    encodings: str | Path | None = None
    aimet: bool = False
    max_kl: float | None = None
    temperature: float | None = None
    top_k: int | None = None
    top_p: float | None = None
    repetition_penalty: float | None = None
    toolchain: str = "local"
    jobs: int | None = None
    device_ram: ByteCount = None
    max_size: ByteCount = None
    min_speed: float | None = None
    skip_diagnosis: bool = False
    skip_estimate: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.max_kl is not None and not (isinstance(self.max_kl, int | float) and 0 < self.max_kl < math.inf):
            raise Refused(f"--max-kl is {self.max_kl!r}. Give a number over 0, such as 0.1.")
        if self.min_speed is not None and not (
            isinstance(self.min_speed, int | float) and 0 < self.min_speed < math.inf
        ):
            raise Refused(f"--min-speed is {self.min_speed!r}. Give a number of tokens a second, such as 20.")
        check_jobs(self.jobs)
        if self.lookahead and self.draft is not None:
            raise Refused("--lookahead and --draft both propose tokens. Leave one out.")
        SamplingSettings().overridden(**{field.name: getattr(self, field.name) for field in fields(SamplingSettings)})

    @property
    def speculation(self) -> str | None:
        """The option for which the model needs graphs that verify several proposed tokens in one call."""
        return "lookahead" if self.lookahead else None if self.draft is None else "draft"

    def with_recipes(self, recipe: Recipe, find: FindRecipe) -> Self:
        if self.draft is None:
            return self
        if not (wanted := recipe.draft if self.draft == "auto" else self.draft):
            raise Refused(f"{recipe.name} names no draft. Give --draft a recipe or a checkpoint with its vocabulary.")
        draft, found = find(wanted)
        if not isinstance(draft, Recipe) or draft.dimensions.headless or found.adapter:
            what = "an adapter" if found.adapter else f"a {draft.kind.replace('_', ' ')}"
            raise Refused(f"{draft.name} is {what}, and cannot be a draft. Give --draft a small language model.")
        return replace(self, draft=replace(draft, source=str(found.checkpoint or draft.source)))


def adapter_names(places: Sequence[str] | None) -> dict[str, str]:
    """Names each after its folder, or after its repository on the Hub."""
    named: dict[str, str] = {}
    for place in places or ():
        name = (
            path.resolve().name if (path := user_path(place)).exists() else place.partition("@")[0].rpartition("/")[2]
        )
        if not re.fullmatch(r"\w[\w.-]{0,99}", name, re.ASCII) or name.lower() in (BASE, *map(str.lower, named)):
            raise Refused(
                f"An adapter is named after its folder, and {name!r:.100} is taken or cannot be a name. Rename the "
                f"folder with letters, digits, _, . and -, and to something other than {BASE} and the other adapters."
            )
        named[name] = place
    return named
