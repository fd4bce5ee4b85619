"""Which of the catalogue's thresholds an export is judged by."""

from typing import Any

from zoo.common.commands.kinds import KINDS
from zoo.common.commands.registry import RecipeRegistry
from zoo.common.pipeline.options import Options, listed
from zoo.common.recipe import AnyRecipe, Recipe
from zoo.common.recipe.chips import DEFAULT_CHIP, find_chips


def catalogued_thresholds(registry: RecipeRegistry, recipe: AnyRecipe, options: Options) -> Any:
    """None leaves the defaults. A fine-tune, an adapter or other calibration text is held to the recipe's own."""
    entry, own = registry.catalogue().get(recipe.name), registry.recipe(recipe.name)
    if entry is None or (entry.task, entry.source) != (KINDS[recipe.kind].task, recipe.source):
        return None
    if options.checkpoint and not isinstance(recipe, Recipe):
        return None  # it may be a voice, which has defaults of its own
    precision = (options.precision or recipe.precision).lower()
    if precision == own.precision:
        return entry.thresholds
    as_measured = recipe == own and options.block_size is None and options.size_budget is None
    if not as_measured or not all(chip.lpbq for chip in find_chips(listed(options.soc or DEFAULT_CHIP))):
        return None
    return entry.other_thresholds.get(precision, {}).get(options.effort)
