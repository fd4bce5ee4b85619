"""What `zoo check` does for a language model."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from zoo.common import pipeline
from zoo.common.cache import Cache
from zoo.common.catalogue.toy import shrink, write_random_checkpoint
from zoo.common.checkpoint.config import read_dimensions
from zoo.common.errors import ZooError
from zoo.common.kinds import Trial
from zoo.common.plan.cuts import chunks_of
from zoo.common.plan.host import ANY_HOST
from zoo.common.plan.options import Options
from zoo.common.plan.settings import differences
from zoo.common.recipe import Recipe
from zoo.common.recipe.thresholds import Thresholds
from zoo.common.runtime.backend import Access
from zoo.common.toolchains import htp
from zoo.common.units import show_size
from zoo.common.validate.revalidate import validate

# The error of 4 bits is enough to hide a small mistake, so every toy is also judged at 8.
TOY_THRESHOLDS = {4: Thresholds(0.25, 0.3, 1.4), 8: Thresholds(0.005, 0.85, 1.03)}


def plans(recipe: Recipe, chips: Sequence[str]) -> str:
    planned = [pipeline.plan(recipe, Options(soc=[chip]), ANY_HOST) for chip in chips]
    for chip, plan in zip(chips, planned, strict=True):
        # An export would cut anew and go on, but a recipe should not state a layout that cannot be used.
        if recipe.layout and [size.chunk for size in plan.chunks] != chunks_of(recipe.layout):
            raise ZooError(f"A chunk is too large on {chip}. {plan.notes[-1]}")
    largest = max(size.estimated_bytes for plan in planned for size in plan.chunks)
    return f"{len(planned)} chips, largest chunk about {show_size(largest)}"


def toy(recipe: Recipe, chip: str, scratch: Path) -> Iterator[tuple[str, Any]]:
    small = shrink(recipe)
    checkpoint = write_random_checkpoint(scratch / "checkpoint", small.dimensions)
    if impossible := differences(small.dimensions, read_dimensions(checkpoint)):
        raise ZooError(f"A {small.dimensions.family} checkpoint would have {'; '.join(impossible)}.")
    options = Options(
        checkpoint=checkpoint,
        output=scratch / "bundle",
        cache_dir=scratch / "cache",
        soc=chip,
        effort="fast",
        skip_validate=True,
        skip_estimate=True,
    )
    for precision in dict.fromkeys([small.quantization.precision, "w8a16"]):
        own = precision == small.quantization.precision
        variant = small if own else replace(small, quantization=replace(small.quantization, overrides=()))
        chosen = replace(options, precision=precision, skip_compile=not own)
        limits = TOY_THRESHOLDS[min(pipeline.plan(variant, chosen).settings.scheme.bits.values())]
        folder, backend = (
            pipeline.export(variant, chosen, thresholds=limits).folder,
            "cpu" if htp.why_unavailable() else "htp",
        )
        verdict: Any = validate(folder, backend, None, Trial(windows=2), Access(Cache.at(options.cache_dir)))
        yield f"{precision} KL {verdict.kl:.4f}", verdict
