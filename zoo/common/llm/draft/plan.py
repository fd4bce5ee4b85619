"""A draft's plan, and the two plans as one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from zoo.common.base.errors import Refused
from zoo.common.base.host import Host
from zoo.common.base.units import parse_size, show_size
from zoo.common.bundle.manifest import Speed
from zoo.common.llm.draft.payoff import ASSUMED_AGREEMENT, CHECK_COST, Calls, best_length, warnings
from zoo.common.llm.manifest import DRAFT_PREFIX
from zoo.common.llm.plan.hints import memory_hints
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.planner import CompilerLimits, check_device, enough_device_ram, make_plan
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.plan.unused import refuse_without_effect
from zoo.common.llm.scheme import call_bytes
from zoo.common.pipeline.options import Options
from zoo.common.recipe.schema import Dimensions, Recipe, Size

# These options are about the model's own weights. The draft has what its recipe says.
_NOT_THE_DRAFTS: dict[str, Any] = dict.fromkeys(("checkpoint", "revision", "precision", "block_size", "kv_bits"))
_NOT_THE_DRAFTS |= dict.fromkeys(
    ("chunks", "size_budget", "encodings", "device_ram", "draft", "draft_length", "adapter")
)


@dataclass(frozen=True)
class Outlook:
    length: int  # of a round's proposals
    warnings: list[str]


def first_plan(recipe: Recipe, dims: Dimensions, draft_dims: Dimensions | None, options: Options, host: Host) -> Plan:
    """Plans a model, and its draft if it has one, from the options as the user gave them."""

    def planning(given: Options) -> Plan:
        plan, draft = make_plan(recipe, dims, given, host), given.draft
        return _with_draft(plan, draft, draft_dims, host) if draft_dims and isinstance(draft, Recipe) else plan

    plan = planning(options)
    refuse_without_effect(plan.settings, options)
    return replace(plan, memory_notes=tuple(memory_hints(plan, planning)))


def _with_draft(plan: Plan, recipe: Recipe, dims: Dimensions, host: Host) -> Plan:
    settings = plan.settings
    if dims.vocab != settings.dims.vocab:
        raise other_vocabulary(recipe.name, f"It has {dims.vocab} tokens, and the model {settings.dims.vocab}")
    options = replace(plan.options, **_NOT_THE_DRAFTS, embedding="table" if settings.table else "npu")
    options = replace(options, context_length=settings.context_lengths, batch_sizes=settings.batch_sizes)
    with about_draft(recipe.name):
        draft = make_plan(replace(recipe, draft=None), dims, options, host)
    return _paired(plan, replace(draft, prefix=DRAFT_PREFIX))


def planned_again(
    plan: Plan, recipe: Recipe, options: Options, host: Host, limits: CompilerLimits | None = None
) -> Plan:
    """The embedding stays where it was, since the draft has it in the same place and is already built."""
    options = replace(options, embedding="table" if plan.settings.table else "npu")
    again = replace(make_plan(recipe, plan.settings.dims, options, host, limits), prefix=plan.prefix)
    return _paired(again, plan.draft) if plan.draft else again


def drafted(plan: Plan, agreement: float | None, speeds: Sequence[Speed]) -> Outlook:
    """By the compiler's estimate for the first chip if there is one, and else by the bytes that each call reads."""
    assert plan.draft
    if speeds and (estimated := speeds[0].draft):
        length, speedups = estimated.length, [one.speedup for one in estimated.contexts]
    else:
        calls = [
            _calls_by_bytes(plan.settings, plan.draft.settings, length) for length in plan.settings.context_lengths
        ]
        share = ASSUMED_AGREEMENT if agreement is None else agreement
        length = plan.options.draft_length or best_length(calls, share, plan.settings.checking_batch - 1)
        speedups = [one.speedup(share, length) for one in calls]
    return Outlook(length, warnings(plan.draft.name, speedups, agreement))


def _calls_by_bytes(model: Settings, draft: Settings, context: int) -> Calls:
    """A token takes about as long as its bytes take to read."""
    token, proposal = (call_bytes(one.dims, one.scheme, Size(1, context)) for one in (model, draft))
    return Calls(token, CHECK_COST * token, proposal)


def other_vocabulary(draft: str, how: str) -> Refused:
    return Refused(f"The draft {draft} has another vocabulary. {how}. Choose a small model of the same family.")


@contextmanager
def about_draft(name: str) -> Iterator[None]:
    """So that nobody looks for the cause in the wrong model."""
    try:
        yield
    except Refused as error:
        raise Refused(f"For the draft {name}: {error}") from error


def _paired(plan: Plan, draft: Plan) -> Plan:
    """They are built one after the other, and loaded together."""
    device_bytes = plan.device_bytes + draft.device_bytes
    if plan.options.device_ram is not None:
        ram = parse_size(plan.options.device_ram, "--device-ram")
        try:
            check_device(device_bytes, ram)
        except Refused as error:
            share = f"Of that, the draft takes {show_size(draft.device_bytes)}"
            raise Refused(f"{error} {share}. Both would fit with {enough_device_ram(device_bytes)}.") from None
    seconds = Counter(plan.stage_seconds)
    seconds.update(draft.stage_seconds)
    return replace(
        plan,
        draft=draft,
        device_bytes=device_bytes,
        host_peak_bytes=max(plan.host_peak_bytes, draft.host_peak_bytes),
        host_least_bytes=max(plan.host_least_bytes, draft.host_least_bytes),
        cache_bytes=plan.cache_bytes + draft.cache_bytes,
        bundle_bytes=plan.bundle_bytes + draft.bundle_bytes,
        stage_seconds=dict(seconds),
        notes=(*plan.notes, *(f"For the draft: {note}" for note in draft.notes if note not in plan.notes)),
    )
