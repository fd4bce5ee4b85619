"""Which of the catalogue's thresholds an export is judged by."""

from typing import Any

from zoo.common.commands.kinds import KINDS
from zoo.common.commands.registry import RecipeRegistry
from zoo.common.llm.options import LlmOptions
from zoo.common.pipeline.options import CommonOptions
from zoo.common.recipe import AnyRecipe
from zoo.common.recipe.chips import DEFAULT_CHIP, find_chips


def catalogued_thresholds(registry: RecipeRegistry, recipe: AnyRecipe, options: CommonOptions) -> Any:
    """None leaves the defaults. A fine-tune, an adapter or other calibration text is held to the recipe's own."""
    entry, own = registry.catalogue().get(recipe.name), registry.recipe(recipe.name)
    if entry is None or (entry.task, entry.source) != (KINDS[recipe.kind].task, recipe.source):
        return None
    if not isinstance(options, LlmOptions):
        return None if options.checkpoint else entry.thresholds  # a checkpoint may be a voice, with other defaults
    precision = options.precision or recipe.precision.lower()
    measured = entry.other_thresholds.get(precision, {}).get(options.effort)
    if precision == own.precision:
        return measured or entry.thresholds
    as_measured = recipe == own and options.block_size is None and options.size_budget is None
    if not as_measured or not all(chip.lpbq for chip in find_chips(options.soc or [DEFAULT_CHIP])):
        return None
    return measured
