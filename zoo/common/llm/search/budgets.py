"""--max-size and --min-speed: the widths with the best quality that meet them."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from zoo.common.base.errors import Refused
from zoo.common.base.units import show_size
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.plan import Plan

# Shares of the 4-bit weights' size that go to wider forms for the most sensitive. Each step more lowers the KL.
SIZE_BUDGETS = ("60%", "40%", "25%", "15%", "8%", "3%", "0")


def within_budgets(options: LlmOptions, planning: Callable[[LlmOptions], Plan]) -> LlmOptions:
    """Settles the widths that the user left open, or refuses with the nearest that can be had."""
    if options.max_size is None and options.min_speed is None:
        return options
    *finer, coarsest = _choices(options)
    if not _meets(smallest := planning(coarsest)):
        raise Refused(
            f"{smallest.name} cannot meet that budget. The nearest is {show_size(smallest.device_bytes)} on the "
            f"device, at an estimated {smallest.decode_tokens_per_second:.1f} tokens a second. "
            "A shorter --context-length helps, and `zoo pick` lists the models that fit."
        )
    return next((one for one in finer if _meets(planning(one))), coarsest)


def _choices(options: LlmOptions) -> Iterator[LlmOptions]:
    """Yields the options with each setting of the widths, best quality first."""
    if options.encodings is not None or options.precision == "w8a16":
        yield options
        return
    if (options.precision, options.block_size, options.size_budget) == (None,) * 3:
        yield replace(options, precision="w8a16")
    for share in SIZE_BUDGETS if options.size_budget is None else (options.size_budget,):
        yield replace(options, precision="w4a16", block_size=options.block_size or "channel", size_budget=share)


def _meets(plan: Plan) -> bool:
    options = plan.options
    small = options.max_size is None or plan.device_bytes <= options.max_size
    return small and (options.min_speed is None or plan.decode_tokens_per_second >= options.min_speed)
