"""Joining the plans of a bundle's parts, and planning one again after measuring or compiling has changed it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import reduce
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.units import show_size
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.planner import check_device, enough_device_ram, make_plan
from zoo.common.llm.plan.request import CompilerLimits, PlanRequest
from zoo.common.recipe import Quantization


@contextmanager
def about_part(role: str, name: str) -> Iterator[None]:
    """Names the part in a refusal, so that nobody looks for the cause in the wrong model."""
    try:
        yield
    except Refused as error:
        raise Refused(f"For the {role} {name}: {error}") from error


def with_part(plan: Plan, part: Plan) -> Plan:
    """Adds a part and its costs. The parts are built one after the other, and loaded together."""
    device_bytes = plan.device_bytes + part.device_bytes
    try:
        check_device(device_bytes, plan.options.device_ram)
    except Refused as error:
        share = f"Of that, the {part.role} takes {show_size(part.device_bytes)}"
        raise Refused(f"{error} {share}. Both would fit with {enough_device_ram(device_bytes)}.") from None
    stages = plan.stage_seconds | part.stage_seconds
    return replace(
        plan,
        parts=(*plan.parts, part),
        device_bytes=device_bytes,
        host_peak_bytes=max(plan.host_peak_bytes, part.host_peak_bytes),
        host_least_bytes=max(plan.host_least_bytes, part.host_least_bytes),
        cache_bytes=plan.cache_bytes + part.cache_bytes,
        bundle_bytes=plan.bundle_bytes + part.bundle_bytes,
        stage_seconds={stage: plan.stage_seconds.get(stage, 0) + part.stage_seconds.get(stage, 0) for stage in stages},
        notes=(*plan.notes, *(f"For the {part.role}: {note}" for note in part.notes if note not in plan.notes)),
    )


def with_quantization(plan: Plan, quantization: Quantization) -> Plan:
    """Plans again with widths that are settled. A search that was due still is: the recipe's forms are for others."""
    request = replace(plan.request, recipe=replace(plan.recipe, quantization=quantization))
    tune = plan.settings.tuning == "search" or plan.options.tune
    return _planned_again(plan, request, size_budget=None, block_size=None, tune=tune)


def with_embedding_bits(plan: Plan, bits: int) -> Plan:
    return _planned_again(plan, plan.request, embedding_bits=bits)


def with_limits(plan: Plan, limits: CompilerLimits) -> Plan:
    """Plans again within what the compiler accepts. A lower limit on a chunk overrules --chunks."""
    chunks = None if limits.chunk_bytes else plan.options.chunks
    return _planned_again(plan, replace(plan.request, limits=limits), chunks=chunks)


def _planned_again(plan: Plan, request: PlanRequest, **settled: Any) -> Plan:
    # The embedding stays where it was, since the other parts have it in the same place and are already built.
    options = replace(request.options, embedding=plan.settings.embedding, **settled)
    return reduce(with_part, plan.parts, replace(make_plan(replace(request, options=options)), remarks=plan.remarks))
