"""What an export tries by itself when 4-bit weights lose too much."""

from dataclasses import replace

from zoo.common.llm.manifest import LlmManifest
from zoo.common.llm.options import LlmOptions
from zoo.common.llm.plan.plan import Plan

WIDER_BUDGET = "30%"


def wider(asked: LlmOptions, tried: LlmOptions, plan: Plan, failed: LlmManifest) -> tuple[LlmOptions, str] | None:
    """Returns the options to try next and what they change, unless the widths are the user's or not at fault."""
    chosen = asked.precision, asked.block_size, asked.size_budget, asked.encodings, asked.max_size, asked.min_speed
    verdicts = [verdict for verdict in failed.validations if not verdict.passed]
    lossy = all(one.missed_thresholds and not one.compiled and not one.contradictions for one in verdicts)
    if any(one is not None for one in chosen) or plan.settings.precision != "w4a16" or not lossy:
        return None
    if tried.size_budget is None and plan.settings.scheme.compensated:
        change = f"up to {WIDER_BUDGET} more bytes for the most sensitive weights (--size-budget {WIDER_BUDGET})"
        return replace(asked, size_budget=WIDER_BUDGET), change
    return replace(asked, precision="w8a16"), "8-bit weights (--precision w8a16)"
