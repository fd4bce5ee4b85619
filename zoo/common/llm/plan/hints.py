"""What would lower an export's need of memory. Each figure comes from a plan made with the options that it names."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from zoo.common.base.errors import Refused
from zoo.common.base.units import GIB, show_size
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.planner import POLITE_MEMORY

Planning = Callable[[LlmOptions], Plan]


def memory_hints(plan: Plan, planning: Planning) -> Iterator[str]:
    """Says why the peak is over what a laptop can spare, and what would lower it, unless the user set a budget."""
    if plan.options.max_host_memory or plan.host_peak_bytes <= POLITE_MEMORY:
        return
    if plan.host_least_bytes > POLITE_MEMORY:
        least = show_size(plan.host_least_bytes)
        yield f"No cut of this model fits {show_size(POLITE_MEMORY)}: with the smallest chunks the peak is {least}."
    flags, finer = _within_least(plan, planning)
    if len(finer.chunks) > len(plan.chunks):
        yield f"With {' '.join(flags)} there would be {len(finer.chunks)} chunks, not {len(plan.chunks)}."
    if plan.host_least_bytes > POLITE_MEMORY and not plan.settings.table:
        with suppress(Refused):  # by a runtime that takes no table
            flags, tabled = _within_least(planning(replace(plan.options, embedding="table")), planning)
            if tabled.host_peak_bytes < plan.host_least_bytes:
                flags = ["--embedding table", *flags]
                yield f"With {' '.join(flags)} the peak would be {show_size(tabled.host_peak_bytes)}."


def _within_least(plan: Plan, planning: Planning) -> tuple[list[str], Plan]:
    """The plan under the smallest budget that is worth asking for, and the options that make it."""
    gib = math.ceil(max(POLITE_MEMORY, plan.host_least_bytes) / GIB * 10) / 10
    if plan.host_peak_bytes <= gib * GIB:
        return [], plan
    flags = [f"--max-host-memory {gib:g}G", *(["and no --chunks"] if plan.options.chunks else [])]
    return flags, planning(replace(plan.options, max_host_memory=int(gib * GIB), chunks=None))
