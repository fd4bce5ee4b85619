"""A folder of export modules, and the catalogue that goes with it."""

import runpy
from dataclasses import dataclass
from pathlib import Path

from zoo.common.catalogue.entries import Entry, read_catalogue
from zoo.common.errors import Refused
from zoo.common.recipe import AnyRecipe

CATALOGUE = "recipes.yaml"


@dataclass(frozen=True)
class Shelf:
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
            raise Refused(f"{self.module(name)} must set RECIPE to a Recipe.")
        return recipe

    def catalogue(self) -> dict[str, Entry]:
        return read_catalogue(self.catalogue_file)


def checkout_at(folder: Path) -> Shelf | None:
    shelf = Shelf(folder / "zoo" / "models", folder / CATALOGUE)
    return shelf if shelf.models.is_dir() and shelf.catalogue_file.is_file() else None
