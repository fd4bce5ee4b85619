"""What a recipe can say, and the chip table: frozen data."""

from zoo.common.recipe.schema import Dimensions, Graph, Layout, Override, Quantization, Recipe, Rope

__all__ = ["Dimensions", "Graph", "Layout", "Override", "Quantization", "Recipe", "Rope"]
