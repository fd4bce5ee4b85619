"""Planning a draft beside its model, and choosing how many tokens it proposes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from zoo.common.base.errors import Refused
from zoo.common.bundle.speed import Speed
from zoo.common.llm.draft.payoff import ASSUMED_AGREEMENT, CHECK_COST, Calls, best_length, warnings
from zoo.common.llm.model.tensors import dimensions_of
from zoo.common.llm.plan.parts import about_part, with_part
from zoo.common.llm.plan.plan import Plan
from zoo.common.llm.plan.planner import make_plan
from zoo.common.llm.plan.settings import Settings
from zoo.common.llm.scheme import call_bytes
from zoo.common.pipeline.export import source_of
from zoo.common.pipeline.options import SourceOptions
from zoo.common.recipe.schema import Recipe, Size

DRAFT = "draft"  # its role in a bundle
# These options are about the model's own weights. The draft has what its recipe says.
_NOT_THE_DRAFTS = ["checkpoint", "revision", "adapter", "precision", "block_size", "kv_bits", "size_budget"]
_NOT_THE_DRAFTS += ["encodings", "chunks", "device_ram", "max_size", "min_speed", "draft", "draft_length"]
_NOT_THE_DRAFTS += ["picture_tokens", "samples", "adapters"]


@dataclass(frozen=True)
class Outlook:
    length: int  # of a round's proposals
    warnings: list[str]


def with_draft(plan: Plan, online: bool) -> Plan:
    """Adds the draft that the options name, if any. Offline, its dimensions are those that its recipe states."""
    settings, options, batch = plan.settings, plan.options, plan.settings.verify_batch
    if options.speculation and batch < 2:
        shortest = min(settings.context_lengths)
        raise Refused(
            f"A context of {shortest} is too short for a {options.speculation}. Use a longer --context-length."
        )
    if not isinstance(recipe := options.draft, Recipe):
        if options.draft_length is not None:
            raise Refused("--draft-length is for a draft, and there is none. Add --draft, or leave it out.")
        offer = f"--draft auto would add {plan.recipe.draft} as a draft, for faster replies."
        return replace(plan, remarks=(*plan.remarks, offer)) if plan.recipe.draft and not options.lookahead else plan
    if options.draft_length not in (None, *range(1, batch)):
        raise Refused(f"--draft-length is {options.draft_length}. It must be from 1 to {batch - 1}.")
    with about_part(DRAFT, recipe.name):
        dims = dimensions_of(source_of(recipe, SourceOptions())) if online else recipe.dimensions
    if dims.vocab != settings.dims.vocab:
        raise other_vocabulary(recipe.name, f"It has {dims.vocab} tokens, and the model {settings.dims.vocab}")
    same = {"context_length": settings.context_lengths, "batch_sizes": settings.batch_sizes}
    own = replace(options, **dict.fromkeys(_NOT_THE_DRAFTS) | same, embedding=settings.embedding)  # type: ignore[arg-type]
    with about_part(DRAFT, recipe.name):
        draft = make_plan(replace(plan.request, recipe=recipe, dims=dims, options=own, role=DRAFT))
    remark = f"The draft is {draft.name}, at {draft.settings.precision}. Its tokens are checked at batch size {batch}."
    plan = replace(with_part(plan, draft), remarks=(*plan.remarks, remark))
    return replace(plan, notes=tuple(dict.fromkeys([*plan.notes, *outlook(plan, None, ()).warnings])))


def draft_of(plan: Plan) -> Plan | None:
    return next((part for part in plan.parts if part.role == DRAFT), None)


def outlook(plan: Plan, agreement: float | None, speeds: Sequence[Speed]) -> Outlook:
    """Goes by the compiler's estimate for the first chip if there is one, and else by the bytes that a call reads."""
    if (draft := draft_of(plan)) is None:
        return Outlook(plan.settings.verify_batch - 1 if plan.options.lookahead else 0, [])
    if speeds and (estimated := speeds[0].draft):
        length, speedups = estimated.length, [one.speedup for one in estimated.contexts]
    else:
        calls = [_calls_by_bytes(plan.settings, draft.settings, length) for length in plan.settings.context_lengths]
        share = ASSUMED_AGREEMENT if agreement is None else agreement
        length = plan.options.draft_length or best_length(calls, share, plan.settings.verify_batch - 1)
        speedups = [one.speedup(share, length) for one in calls]
    return Outlook(length, warnings(draft.name, speedups, agreement))


def _calls_by_bytes(model: Settings, draft: Settings, context: int) -> Calls:
    """A token takes about as long as its bytes take to read."""
    token, proposal = (call_bytes(one.dims, one.scheme, Size(1, context)) for one in (model, draft))
    return Calls(token, CHECK_COST * token, proposal)


def other_vocabulary(draft: str, how: str) -> Refused:
    return Refused(f"The draft {draft} has another vocabulary. {how}. Choose a small model of the same family.")
