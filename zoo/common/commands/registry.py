"""A folder of export modules, and the catalogue that goes with it."""

import runpy
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from zoo.common.base.errors import Refused
from zoo.common.recipe import AnyRecipe

if TYPE_CHECKING:
    from zoo.common.commands.entries import Entry

CATALOGUE = "recipes.yaml"


@dataclass(frozen=True)
class RecipeRegistry:
    models: Path
    catalogue_file: Path

    def module(self, name: str) -> Path:
        return self.models / name / "export.py"

    def recipe_names(self) -> list[str]:
        return sorted(path.parent.name for path in self.models.glob("*/export.py"))

    def recipe(self, name: str) -> AnyRecipe:
        try:
            recipe = runpy.run_path(str(self.module(name))).get("RECIPE")
        except Exception as error:  # a recipe is being written, and any mistake is possible
            raise Refused(f"{self.module(name)} does not load: {error!r}. Correct it.") from error
        if not isinstance(recipe, AnyRecipe):
            raise Refused(f"{self.module(name)} must set RECIPE to a Recipe or a ModuleRecipe.")
        return recipe

    def catalogue(self) -> dict[str, "Entry"]:
        from zoo.common.commands.entries import read_catalogue  # slow to load, and --help does not need it

        return read_catalogue(self.catalogue_file)


def checkout_at(folder: Path) -> RecipeRegistry | None:
    registry = RecipeRegistry(folder / "zoo" / "models", folder / CATALOGUE)
    return registry if registry.models.is_dir() and registry.catalogue_file.is_file() else None


def installed() -> RecipeRegistry:
    package = Path(__file__).parents[2]
    # A wheel has the catalogue inside the package, and a checkout beside it.
    in_wheel = package / CATALOGUE
    return RecipeRegistry(package / "models", in_wheel if in_wheel.exists() else package.parent / CATALOGUE)
