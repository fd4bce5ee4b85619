"""What a recipe can say, and the chip table: frozen data."""

from zoo.common.recipe.module import ModulePart, ModuleRecipe
from zoo.common.recipe.schema import (
    Dimensions,
    Graph,
    HifiGan,
    Layer,
    Layout,
    Multipliers,
    Override,
    Quantization,
    Recipe,
    Rope,
    State,
    VocoderRecipe,
)
from zoo.common.recipe.tower import Tower

AnyRecipe = Recipe | VocoderRecipe | ModuleRecipe

__all__ = [
    "AnyRecipe",
    "Dimensions",
    "Graph",
    "HifiGan",
    "Layer",
    "Layout",
    "ModulePart",
    "ModuleRecipe",
    "Multipliers",
    "Override",
    "Quantization",
    "Recipe",
    "Rope",
    "State",
    "Tower",
    "VocoderRecipe",
]
