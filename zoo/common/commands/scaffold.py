"""`zoo new`: the export module and the catalogue's entry for a language model that has none."""

import keyword
import re
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import yaml

from zoo.common.base.errors import Refused
from zoo.common.base.files import write_atomically
from zoo.common.base.host import ANY_HOST
from zoo.common.checkpoint.source import find_source, publication
from zoo.common.commands.check import is_hub_id
from zoo.common.commands.entries import Entry, Evidence
from zoo.common.commands.registry import CATALOGUE, checkout_at
from zoo.common.llm.export import EXPORTER
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.planner import make_plan
from zoo.common.llm.plan.request import PlanRequest
from zoo.common.recipe import Graph, Recipe
from zoo.common.recipe.render import render
from zoo.common.recipe.thresholds import DEFAULT_THRESHOLDS

_MODULE = '''"""The export recipe of {name}."""

from zoo.cli import run_recipe
from zoo.common.recipe import {imports}

RECIPE = {recipe}

if __name__ == "__main__":
    run_recipe(RECIPE)
'''


_CLASSES = "Dimensions|Graph|Layer|Layout|Multipliers|Override|Quantization|Recipe|Rope"


@dataclass(frozen=True)
class Added:
    files: list[Path]
    published: bool  # its source is a Hub id, as `zoo check` requires


def add_recipe(
    folder: Path, name: str, checkpoint: str, revision: str | None = None, hub_id: str | None = None
) -> Added:
    """Writes the export module and the catalogue's entry into the checkout in `folder`.

    `hub_id` is where others find a checkpoint that is read here from a folder.
    """
    registry = checkout_at(folder)
    if registry is None:
        raise Refused(f"{folder} has no {CATALOGUE} and zoo/models. Run `zoo new` at the top of a checkout of zoo.")
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name) or keyword.iskeyword(name):
        raise Refused(
            f"{name!r} cannot name a Python module. Use lower-case letters, digits and _, such as my_model_1b."
        )
    if registry.module(name).exists() or name in registry.catalogue():
        raise Refused(f"There is already a recipe called {name}. Choose another name.")
    if hub_id is not None and not is_hub_id(hub_id):
        raise Refused(f"--source is {hub_id!r}. Give the model's Hub id, such as owner/model, and not a path.")
    source = find_source(checkpoint, revision)
    if hub_id and source.revision:
        raise Refused(f"--source is for a checkpoint in a folder, and {checkpoint} is on the Hub. Leave it out.")
    first = EXPORTER.recipe_for(source)
    dims = first.dimensions
    dims = replace(dims, rope=replace(dims.rope, short_factors=(), long_factors=()))
    context = min(Recipe.context_length, dims.max_positions)
    batch_sizes = sorted({max(1, min(128, context // 4)), 1}, reverse=True)
    recipe = replace(
        first,
        name=name,
        source=source.name if source.revision else hub_id or str(source.folder),
        dimensions=dims,
        context_length=context,
        graphs=tuple(Graph(size, fold_logits=size == 1) for size in batch_sizes),
        revision=source.revision,
    )
    recipe = replace(recipe, shapes=EXPORTER.shapes(recipe))
    chips = [chip.name for chip in make_plan(PlanRequest(recipe, dims, LlmOptions(), ANY_HOST)).settings.chips]
    licence, gated = publication(source)
    entry = Entry(
        source=recipe.source,
        licence=licence,
        gated=gated,
        task="text-generation",
        chips=chips,
        thresholds=DEFAULT_THRESHOLDS[recipe.quantization.precision],
        evidence=Evidence(toy=False, cpu=False, emulator=False, device=None),
    )
    listed = entry.model_dump(exclude={"evidence": {"note", "kl"}, "other_thresholds": True})
    listed["thresholds"] = asdict(entry.thresholds)
    addition = yaml.safe_dump({name: listed}, sort_keys=False, default_flow_style=None, allow_unicode=True, width=120)
    write_atomically(registry.module(name), render_module(recipe))
    registry.module(name).with_name("__init__.py").touch()
    write_atomically(
        registry.catalogue_file, f"{registry.catalogue_file.read_text(encoding='utf-8').rstrip()}\n\n{addition}"
    )
    return Added([registry.module(name), registry.catalogue_file], is_hub_id(recipe.source))


def render_module(recipe: Recipe) -> str:
    code = render(recipe)
    imports = set(re.findall(rf"(?:^|[=(\[]|, |    )({_CLASSES})\(", code))
    return _MODULE.format(name=recipe.name, imports=", ".join(sorted(imports)), recipe=code)
