"""The options that the export of every kind of model has. The command line's flags are made from these classes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

from zoo.common.base.files import user_path
from zoo.common.base.options import ByteCount, Names, Parsed, Word
from zoo.common.recipe import AnyRecipe


@dataclass(frozen=True, kw_only=True)
class SourceOptions(Parsed):
    """Which weights to export. They decide the kind of model, so they are read first."""

    checkpoint: str | Path | None = None
    revision: str | None = None
    adapter: str | Path | None = None


FindRecipe = Callable[[AnyRecipe | str | Path], tuple[AnyRecipe, SourceOptions]]


@dataclass(frozen=True, kw_only=True)
class CommonOptions(SourceOptions):
    """None leaves a choice to the recipe, or to the planner."""

    output: str | Path | None = None
    overwrite: bool = False
    soc: Names = None  # None is sm8650; for a vocoder, no HTP binary
    precision: Word = None
    max_host_memory: ByteCount = None
    skip_compile: bool = False
    skip_validate: bool = False
    cache_dir: str | Path | None = None

    def output_folder(self, name: str) -> Path:
        return user_path(self.output or Path("build", name))

    def with_recipes(self, recipe: Any, find: FindRecipe) -> Self:
        """Replaces the name of each further model with its recipe."""
        return self
