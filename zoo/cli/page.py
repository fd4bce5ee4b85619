"""docs/models.md, from the catalogue."""

from typing import Any

from zoo.common.base.units import show_size
from zoo.common.commands.entries import Entry
from zoo.common.commands.pick import plan_of
from zoo.common.commands.registry import RecipeRegistry
from zoo.common.llm.options import LlmOptions
from zoo.common.recipe import AnyRecipe, Recipe

_INTRODUCTION = """# Models

These are the models that have a recipe. Export one with `zoo export RECIPE`. A model that is not here may
[still export](checkpoints.md). `make docs` writes this page from `recipes.yaml` and the recipes.

Size and speed are [estimated from the bytes](planning.md#budgets), and KL is the gate's with the real weights.
The last column says all that has been run:

- **toy**: the architecture, shrunk and with random weights, compiles and matches transformers on the HTP emulator.
- **CPU**, **emulator**: the real weights pass the quality gate there.
- A device is named only once the real weights have run on it.

| Recipe | Source | Licence | Task | Decisions | On the device | Tokens a second | KL | Chips | Has run |
|---|---|---|---|---|---|---|---|---|---|
"""


def licence(entry: Entry) -> str:
    return f"{entry.licence}, gated" if entry.gated else entry.licence


def evidence(entry: Entry) -> str:
    shown = entry.evidence
    places = [place for place, ran in (("toy", shown.toy), ("CPU", shown.cpu), ("emulator", shown.emulator)) if ran]
    return ", ".join(filter(None, [*places, shown.device, shown.note])) or "nothing yet"


def figures(recipe: AnyRecipe) -> dict[str, Any]:
    """Returns the estimated size and speed of what a language model's recipe gives with no option."""
    if not isinstance(recipe, Recipe):
        return {"device_bytes": None, "decode_tokens_per_second": None}
    plan = plan_of(recipe, LlmOptions())
    return {"device_bytes": plan.device_bytes, "decode_tokens_per_second": plan.decode_tokens_per_second}


def shown_figures(recipe: AnyRecipe, entry: Entry) -> tuple[str, str, str]:
    (size, speed), kl = figures(recipe).values(), entry.evidence.kl
    return show_size(size) if size else "", f"{speed:.0f}" if speed else "", f"{kl:g}" if kl else ""


def models_page(registry: RecipeRegistry) -> str:
    rows = []
    for name, entry in registry.catalogue().items():
        cells = (
            f"`{name}`",
            entry.source,
            licence(entry),
            entry.task,
            (recipe := registry.recipe(name)).summary,
            *shown_figures(recipe, entry),
            ", ".join(entry.chips),
            evidence(entry),
        )
        rows.append(f"| {' | '.join(cells)} |\n")
    return _INTRODUCTION + "".join(rows)
