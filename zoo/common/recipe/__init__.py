"""What a recipe can say, and the chip table: frozen data."""

from zoo.common.recipe.schema import (
    AnyRecipe,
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
    VocoderRecipe,
)

__all__ = [
    "AnyRecipe",
    "Dimensions",
    "Graph",
    "HifiGan",
    "Layer",
    "Layout",
    "Multipliers",
    "Override",
    "Quantization",
    "Recipe",
    "Rope",
    "VocoderRecipe",
]
