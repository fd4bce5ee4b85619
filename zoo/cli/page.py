"""docs/models.md, from the catalogue."""

from zoo.common.commands.entries import Entry
from zoo.common.commands.registry import RecipeRegistry

_INTRODUCTION = """# Models

These are the models that have a recipe. Export one with `zoo export RECIPE`. A model that is not here may
[still export](checkpoints.md). `make docs` writes this page from `recipes.yaml` and the recipes.

The last column says all that has been run:

- **toy**: the architecture, shrunk and with random weights, compiles and matches transformers on the HTP emulator.
- **CPU**, **emulator**: the real weights pass the quality gate there.
- A device is named only once the real weights have run on it.

| Recipe | Source | Licence | Task | Decisions | Chips | Has run |
|---|---|---|---|---|---|---|
"""


def licence(entry: Entry) -> str:
    return f"{entry.licence}, gated" if entry.gated else entry.licence


def evidence(entry: Entry) -> str:
    shown = entry.evidence
    places = [place for place, ran in (("toy", shown.toy), ("CPU", shown.cpu), ("emulator", shown.emulator)) if ran]
    return ", ".join(filter(None, [*places, shown.device, shown.note])) or "nothing yet"


def models_page(registry: RecipeRegistry) -> str:
    rows = []
    for name, entry in registry.catalogue().items():
        cells = (
            f"`{name}`",
            entry.source,
            licence(entry),
            entry.task,
            registry.recipe(name).summary,
            ", ".join(entry.chips),
            evidence(entry),
        )
        rows.append(f"| {' | '.join(cells)} |\n")
    return _INTRODUCTION + "".join(rows)
