"""`zoo pick`, and the figures in `zoo list`: what each recipe would take and give, from its plan alone."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.host import ANY_HOST
from zoo.common.base.options import flag_of
from zoo.common.commands.registry import RecipeRegistry
from zoo.common.llm.model.weights import stored_parameter_count
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.planner import make_plan
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.llm.search.budgets import within_budgets
from zoo.common.llm.vision.plan import with_tower
from zoo.common.recipe import Recipe
from zoo.common.recipe.chips import DEFAULT_CHIP, find_chips

_PASSED_ON = ("soc", "context_length", "precision", "block_size", "size_budget")


@dataclass(frozen=True)
class Choice:
    recipe: str
    options: dict[str, Any]  # keywords of `zoo.export`
    command: str
    parameters: int
    context_length: int
    device_bytes: int
    decode_tokens_per_second: float


def plan_of(recipe: Recipe, options: LlmOptions) -> Plan:
    recipe, dims, _ = with_tower(recipe, recipe.dimensions, None, options)
    return make_plan(PlanRequest(recipe, dims, options, ANY_HOST))


def choices(registry: RecipeRegistry, asked: LlmOptions) -> list[Choice]:
    """The largest model comes first, since at 4 bits it nearly always answers better than a smaller one at 8."""
    chips, found = find_chips(asked.soc or [DEFAULT_CHIP]), []
    for recipe in (one for one in map(registry.recipe, registry.catalogue()) if isinstance(one, Recipe)):
        with suppress(Refused):
            plan = plan_of(recipe, options := within_budgets(asked, partial(plan_of, recipe)))
            given = {name: value for name in _PASSED_ON if (value := getattr(options, name)) is not None}
            given |= {"soc": [chip.name for chip in chips]} if asked.soc else {}
            typed = {name: one if isinstance(one, str) else ",".join(map(str, one)) for name, one in given.items()}
            command = " ".join(["zoo export", recipe.name, *(f"{flag_of(name)} {one}" for name, one in typed.items())])
            sizes = stored_parameter_count(recipe.dimensions), plan.settings.context_length, plan.device_bytes
            found.append(Choice(recipe.name, typed, command, *sizes, plan.decode_tokens_per_second))
    return sorted(found, key=lambda choice: -choice.parameters)
