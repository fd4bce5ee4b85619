"""Options that would have no effect on a plan. Each is refused by name."""

from collections.abc import Iterator

from zoo.common.base.errors import Refused
from zoo.common.llm.model.weights import all_shapes
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.budget import asks_for_bytes
from zoo.common.llm.plan.settings import Settings
from zoo.common.recipe.schema import WEIGHT_BITS


def refuse_without_effect(settings: Settings, options: LlmOptions) -> None:
    """For the user's own options only: those of another part, or of a later plan, are derived from them."""
    if problem := next(_problems(settings, options), None):
        raise Refused(problem)


def _problems(settings: Settings, options: LlmOptions) -> Iterator[str]:
    scheme, shapes = settings.scheme, all_shapes(settings.dims)
    if options.precision and options.encodings is None and WEIGHT_BITS[settings.precision] not in scheme.bits.values():
        yield (
            f"--precision {settings.precision} has no effect: the recipe's overrides give every matrix another width. "
            "Leave it out, or change the overrides."
        )
    if (block := options.block_size or "").isdecimal():
        if unable := [chip.name for chip in settings.chips if not chip.lpbq]:
            yield (
                f"--block-size {block} needs Hexagon v69, which {unable[0]} lacks. "
                "Use --block-size channel, or leave that chip out of --soc."
            )
        if not any(scheme.block_for(name, shapes[name][1]) for name in scheme.bits.keys() - scheme.own_blocks.keys()):
            yield (
                f"--block-size {block} has no effect: each 4-bit matrix has a block of its own in the recipe, or "
                f"inputs that are not several whole blocks of {block}. Try a smaller one, or leave it out."
            )
    if asks_for_bytes(options.size_budget) and not settings.budget.bytes:
        yield (
            f"--size-budget {options.size_budget} has no effect: no matrix is left at 4 bits to widen, and the KV "
            "cache's width is settled or costs more than that to double. Leave it out, or add --precision w4a16."
        )
    if reason := settings.skipped.get("compile"):
        searching = ("jobs",) if settings.tuning == "search" else ()  # the search compiles too
        for name in ("jobs", "scheduler", "sdk", "sdk_python", "qairt_version"):
            if name not in searching and getattr(options, name) is not None:
                yield f"--{name.replace('_', '-')} has no effect, since nothing is compiled ({reason}). Leave it out."
